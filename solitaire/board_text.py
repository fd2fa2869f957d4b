"""Reading a position from text: the form that `export` prints, or another program's."""

import re
from collections import Counter
from typing import Any
from unicodedata import normalize

from cardkit import DECK, Card, Illegal, Unreadable, parse_card
from cardkit.cards import SUIT_NAMES, SUITS
from cardkit.mistakes import within
from cardkit.notation import THE_REST, check_distinct, parse_places, split_places
from cardkit.play.input_lines import BYTE_ORDER_MARK
from cardkit.safe_text import quoted
from solitaire.board import PILES, TALON, UNKNOWNS, deal
from solitaire.foreign import Entries, foreign_entries
from solitaire.rules import Rules, checked_rules, why_not_build
from solitaire.view import PileView, View, view_of

SIZE_LIMIT = 20_000  # A board's text has at most so many characters.
NOTHING_KNOWN = "\n".join(f"Pile {number}:" + " ?" * number for number in range(1, PILES + 1))

_HEADING = r"\W*(pile ?[1-7]|sort ?pile|discard|deck|draw|pass|scoring)(?:s| pile)?\b ?:?(.*)"


def parse_board(text: str, **overruling: Any) -> View:
    """The position that a text describes, under the rules that it states and those given here."""
    entries = _entries(text)
    stated, pass_number = _rules(entries)
    rules = checked_rules(**stated | overruling)
    if rules.passes is not None and pass_number > rules.passes:
        with within(entries["pass"][0]):
            raise Illegal(f"pass {pass_number} comes after the last, which is pass {rules.passes}")
    table = _Table(entries)
    sort_piles = table.sort_piles()
    piles = tuple(table.pile(index) for index in range(PILES))
    discard, deck = table.talon()
    return View(piles, sort_piles, discard, deck, pass_number, rules, tuple(table.known_face_down))


def board_of_deck(text: str, rules: Rules) -> str | None:
    """The board that a deck deals if its gaps are unknown and the rest known, if it has gaps."""
    places = parse_places(text) if re.search(r"[?…]|\.\.\.", text) else []
    if None not in places:
        return None
    board = deal([card or unknown for card, unknown in zip(places, UNKNOWNS, strict=True)])
    return str(view_of(board._replace(unseen=frozenset()), rules))


def stated_rules(text: str) -> dict[str, Any]:
    """The rules that a board's own lines give, by their names in `Rules`."""
    return _rules(_entries(text))[0]


def _entries(text: str) -> Entries:
    if len(text) > SIZE_LIMIT:
        raise Unreadable(f"a board holds at most {SIZE_LIMIT:,} characters")
    text = normalize("NFKC", text).replace(BYTE_ORDER_MARK, "")
    if entries := foreign_entries(text):
        return entries
    entries = {}
    for number, line in enumerate(text.splitlines(), 1):
        words = " ".join(line.replace(",", " ").split())
        if not words or words.startswith("#"):
            continue
        found = re.fullmatch(_HEADING, words, re.IGNORECASE | re.ASCII)
        with within(f"line {number}"):
            if found is None:
                begun = quoted(words.partition(":")[0])
                raise Unreadable(f"{begun} is not a heading like Pile 7, Sort piles or Discard")
            heading = found[1].lower().replace(" ", "")
            if heading in entries:
                raise Illegal(f"{found[1]} is given again, after {entries[heading][0]}")
        is_empty = found[2].strip().upper() == "O"  # The screen draws an empty place so.
        entries[heading] = f"line {number}", "" if is_empty else found[2]
    return entries


def _rules(entries: Entries) -> tuple[dict[str, Any], int]:
    """The rules that the entries state, and the number of the pass."""
    stated: dict[str, Any] = {}
    pass_number = 1
    for heading in ("draw", "pass", "scoring"):
        source, text = entries.get(heading, ("", ""))
        text = text.strip(' "').lower()
        if not text:
            continue
        with within(source):
            if heading != "pass":
                stated[heading] = _number_or_word(text)
            elif found := re.fullmatch(r"([1-9][0-9]{0,8})(?: ?(?:of|/) ?(\w+))?", text):
                pass_number = int(found[1])
                if found[2]:
                    stated["passes"] = _number_or_word(found[2])
            else:
                raise Unreadable(f"{quoted(text)} is not a pass such as 1 of 3")
            checked_rules(**stated)
    return stated, pass_number


def _number_or_word(text: str) -> int | str:
    return int(text) if re.fullmatch("[0-9]{1,100}", text) else text


class _Table:
    """Reads the places of a board one by one, and sees that no card lies in two of them."""

    def __init__(self, entries: Entries) -> None:
        self.known_face_down: list[tuple[int, int, Card]] = []
        self._entries = entries
        self._source_of: dict[Card, str] = {}
        self._cards_left = len(DECK)

    def sort_piles(self) -> tuple[tuple[Card, ...], ...]:
        source, text = self._entries.get("sortpile", ("", ""))
        with within(source):
            tops = [parse_card(item) for item in split_places(text) if item.upper() != "O"]
            check_distinct(tops)
            for suit, count in Counter(card.suit for card in tops).items():
                if count > 1:
                    raise Illegal(f"{count} {SUIT_NAMES[suit]} are named; give only the top one")
        heights = {card.suit: card.rank for card in tops}
        cards = [card for card in DECK if card.rank <= heights.get(card.suit, 0)]
        self._source_of = dict.fromkeys(cards, "on its sort pile")
        self._cards_left -= len(cards)
        return tuple(tuple(card for card in cards if card.suit == suit) for suit in SUITS)

    def pile(self, index: int) -> PileView:
        if f"pile{index + 1}" not in self._entries:
            raise Illegal(f"the board has no pile {index + 1}; an empty one is `Pile {index + 1}:`")
        source, text = self._entries[f"pile{index + 1}"]
        face_down, run = 0, list[Card]()
        with within(source):
            for at, part in enumerate(re.split("<([^<>]+)>", text)):
                is_in_brackets = at % 2 == 1
                for card in self._take(split_places(part), source):
                    if card and not is_in_brackets:
                        if run and (reason := why_not_build(card, run[-1])):
                            raise Illegal(reason)
                        run.append(card)
                        continue
                    if run:
                        raise Illegal(f"a face-down card cannot lie on {run[-1]}, which is face up")
                    if card:
                        self.known_face_down.append((index, face_down, card))
                    face_down += 1
            # A pile that ends in ? has just turned that card over, and the player will name it.
            if not run and (index, face_down - 1) in (each[:2] for each in self.known_face_down):
                raise Illegal("the top card of a pile cannot be face down")
            if face_down > (index if run else index + 1):
                raise Illegal(f"pile {index + 1} has too many face-down cards; the most is {index}")
        return PileView(face_down, tuple(run))

    def talon(self) -> tuple[tuple[Card | None, ...], tuple[Card | None, ...]]:
        """The discard pile and the deck, which hold all the cards that are left."""
        size = self._cards_left
        if size < 0:
            raise Illegal(f"the piles and the sort piles hold {len(DECK) - size} cards, not 52")
        if size > TALON:
            raise Illegal(f"{size} cards are left for a deck of at most {TALON}; is a ? missing?")
        source, text = self._entries.get("discard", ("", ""))
        with within(source):
            discard = self._take(split_places(text), source)
            if self._cards_left < 0:
                raise Illegal(f"the discard has {len(discard)} cards, and only {size} are left")
        source, text = self._entries.get("deck", ("", THE_REST))
        items, room = split_places(text), self._cards_left
        is_open = items[-1:] == [THE_REST]
        with within(source):
            deck = self._take(items[:-1] if is_open else items, source)
            if len(deck) > room or (len(deck) < room and not is_open):
                raise Illegal(f"the deck has {len(deck)} cards, but {room} are left for it")
        return tuple(discard), (*deck, *[None] * self._cards_left)

    def _take(self, items: list[str], source: str) -> list[Card | None]:
        """The cards that these items name, with None for each `?`."""
        if THE_REST in items:
            raise Unreadable(f"{THE_REST} can only end the deck; write ? for each unknown card")
        cards = [None if item == "?" else parse_card(item) for item in items]
        for card in filter(None, cards):
            if card.is_joker:
                raise Illegal("solitaire has no jokers")
            if card in self._source_of:
                raise Illegal(f"{card} is given twice; it is also {self._source_of[card]}")
            self._source_of[card] = f"in {source}"
        self._cards_left -= len(cards)
        return cards
