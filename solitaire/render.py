"""Solitaire as text."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from operator import attrgetter

from cardkit import DECK, Card, bubble_sort, format_cards, format_deck, merge_sort
from cardkit.play.text import counted, listed, on_the_clock
from solitaire.board import Board, Pile, top
from solitaire.game import Solitaire
from solitaire.rules import FLIP, SCORINGS, Rules, after

TITLE = " " * 26 + "CARDKIT's SOLITAIRE GAME"
OPTIONS = """\
Options: 1) Move card to Sort Pile  2) Move card(s) in Piles or Discard
         3) Flip Cards"""
BOARD_MANUAL = "\n  back        take back the cards that you named last at Turned:"
_SORT_PILES = {"H": "Heart Pile", "D": "Diamond Pile", "S": "Spade Pile", "C": "Clubs Pile"}


def listings(shuffled_deck: Sequence[Card]) -> Iterator[str]:
    """The four listings of the deck that open a game."""
    rank = attrgetter("rank")
    for heading, cards in (
        ("Deck by suit:", DECK),
        ("Deck in increasing order:", bubble_sort(DECK, key=rank)),
        ("Deck in decreasing order:", merge_sort(DECK, key=rank, reverse=True)),
        ("Shuffled deck:", shuffled_deck),
    ):
        yield heading
        yield format_deck(cards)


def grid(board: Board, rules: Rules) -> str:
    sort_piles = (f"{name}: {top(board.sort_piles[s]) or 'O'}" for s, name in _SORT_PILES.items())
    first, *others = zip_longest(*map(_column, board.piles), fillvalue="")
    lines = [
        TITLE,
        "   ".join(sort_piles),
        " ".join(f"Pile {number}:{cell:>3}" for number, cell in enumerate(first, 1)),
        *(" ".join(f"{cell:>10}" for cell in row).rstrip() for row in others),
        f"Deck: {'?' if board.deck else 'O'}   Discard: {top(board.discard) or 'O'}   "
        f"Cards in deck: {len(board.deck)}   "
        f"Pass: {board.pass_number} of {rules.passes or 'unlimited'}   Score: {rules.score(board)}",
    ]
    return "\n".join(lines)


def notes(game: Solitaire) -> str:
    under = format_cards(islice(game.board.discard, 1, 3)) or "none"
    return f"Under the discard: {under}   {progress(game)}"


def progress(game: Solitaire) -> str:
    return f"Moves: {game.state.now.moves}   Time: {on_the_clock(game.seconds)}"


def _column(pile: Pile) -> list[str]:
    cells = ["?"] * pile.face_down + [str(card) for card in reversed(pile.face_up())]
    return cells or ["O"]


def pile(board: Board, index: int) -> str:
    """What a pile holds, from its bottom."""
    face_down, cards = board.piles[index].face_down, board.piles[index].face_up()[::-1]
    hidden = f"{face_down} face down, then " if face_down else ""
    return f"Pile {index + 1}: {hidden}{format_cards(cards) or 'empty'}."


def cards_passed(board: Board, flips: int, rules: Rules) -> Iterator[str]:
    """The cards that several flips from this board show, but for the one that ends on top."""
    shown: list[Card] = []
    for _ in range(flips):
        count = min(rules.draw, len(board.deck) or len(board.discard))
        board = after(FLIP, board, rules)
        shown += list(islice(board.discard, count))[::-1]
    if passed := [card for card in dict.fromkeys(shown) if card != shown[-1]]:
        yield listed("Flipped past:", passed)


def cards_to_name(board: Board) -> str:
    """The line that asks for the unknown cards that have come face up."""
    wanted = board.to_name()
    piles = [str(number) for number, each in enumerate(board.piles, 1) if top(each.cards) in wanted]
    discards, parts = len(wanted) - len(piles), []
    if piles:
        tops = "card of pile" if len(piles) == 1 else "cards of piles"
        parts.append(f"the top {tops} {', '.join(piles)}")
    if discards == 1:
        parts.append("the top discard")
    elif discards:
        parts.append(f"the {discards} cards that were flipped, the top one last")
    return f"Name {', and then '.join(parts)}."


def shuffles(board: Board, verdicts: Counter[bool | None]) -> Iterator[str]:
    """What can be said of a board in place of a verdict, while cards are unknown."""
    cards = f"the {len(board.unknown_cards())} unknown cards"
    won = f"{verdicts[True]} of {verdicts.total()} shuffles"
    yield f"{won} of {cards} can be won, seeing every card."
    if verdicts[None]:
        yield f"Another {verdicts[None]} got no verdict."


def scoring(name: str) -> str:
    at_the_deal, a_card = SCORINGS[name]
    start = f"{at_the_deal}, and " if at_the_deal else ""
    return f"{start}{a_card} for each card"


def manual(rules: Rules) -> str:
    """The text of `help`, which describes the rules in force."""
    passes = "any number of passes" if rules.passes is None else counted(rules.passes, "pass")
    return f"""\
Build each sort pile up from ace to king. The seven piles build down in
alternating colours, and only a king starts an empty one. ? is face down.
A flip turns {counted(rules.draw, "card")}, and you have {passes} through the deck.
The score is {scoring(rules.scoring)} on the sort piles.
  AC          send a card to its sort pile, or else to a pile that takes it
  6S 7D       move a card, with any that are on it, onto another
  1 AC        a card (or a pile number, or discard) to its sort pile
  2 6S 2      a card (or a pile number, or discard) to pile 2
  3, f        flip the deck, or start the next pass; f 7 flips seven times
  1, 2        the same, asked step by step; back cancels
  pile 3      say what a pile holds; pile alone lists the discards
  auto, a     send up cards that are not needed, or finish; auto all: every card
  hint        the best move on what can be seen
  peek        a move that wins, from the face-down cards; solve shows them all
  undo, u     take back a move, or several: undo 5; also redo and restart
  retry       go back to just before the move that lost the game
  export      print the position, for --board to take up"""
