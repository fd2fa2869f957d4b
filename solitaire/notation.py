"""Reading moves. A move may name its card by where it lies, so reading needs the board."""

from cardkit import Card, Illegal, Unreadable
from cardkit.notation import find_card, join_cards, parse_card
from cardkit.safe_text import quoted
from solitaire.board import PILES, Board, top
from solitaire.rules import FLIP, Move, Rules, why_not, why_not_build, why_not_lift

DISCARD_WORDS = ("discard", "d", "discard pile")
TO_WORDS = ("to", "on", "onto")


def parse_written_move(text: str) -> Move:
    """A move just as `str` writes it, which needs no board."""
    match text.split():
        case ["1", card]:
            return Move(parse_card(card))
        case ["2", card, pile]:
            return Move(parse_card(card), parse_pile_number(pile))
        case ["3"]:
            return FLIP
    raise Unreadable(f"{quoted(text)} is not a move")


def parse_move(text: str, board: Board, rules: Rules) -> Move:
    """A move in any of its one-line forms, in lower case. A word that fits no form is refused."""
    match _phrases(text):
        case ["3" | "flip"]:
            return FLIP
        case [source] | ["move", source] if _is_one_card(source):
            return _wherever_it_goes(parse_source(source, board)[0], board, rules)
        case ["1", source] | ["1", "move", source] if not source.startswith("to "):
            return Move(parse_source(source, board)[0])
        case ["2", source, target] | ["2", "move", source, target] | ["move", "2", source, target]:
            return parse_pile_move(parse_source(source, board), target, board)
        case [source, target] | ["move", source, target] if _is_pile_move(source, target):
            return parse_pile_move(parse_source(source, board), target, board)
        case ["2", *_]:
            raise Unreadable("option 2 takes a card and a pile, as in 2 6S 2")
        case ["3", *_]:
            raise Unreadable("3 flips the deck, and takes nothing after it")
    raise Unreadable(f"{quoted(text)} is not a move; type 1, 2, 3, one or two cards, or help")


def _phrases(text: str) -> list[str]:
    """The parts of a line. `from`, `to` and `pile` stay with the place that they name.

    >>> _phrases("move six of spades onto pile 2")
    ['move', 'six of spades', 'to pile 2']
    """
    words = text.replace(" on to ", " to ").split()
    # With more to come, `2 d` is option 2 and the discard, not the two of diamonds.
    option = words.index("d") if text.startswith(("2 d ", "move 2 d ")) else 0
    items = words[:option] + join_cards(words[option:])
    phrases: list[str] = []
    unfinished = ""
    for before, item, following in zip(["", *items], items, [*items[1:], ""], strict=False):
        ends_target = len(phrases) > 1 and not (unfinished or following)
        if item == "pile" and (before in DISCARD_WORDS or ends_target):
            continue  # It says nothing in `discard pile` or `6s to 7d pile`.
        if item in ("from", "pile", *TO_WORDS) and following:
            unfinished += "to " if item in TO_WORDS else f"{item} "
        else:
            phrases.append(unfinished + item)
            unfinished = ""
    return phrases


def _is_one_card(phrase: str) -> bool:
    return phrase in DISCARD_WORDS or find_card(phrase) is not None


def _is_pile_move(source: str, target: str) -> bool:
    """A bare number in front is an option. It is a pile only if `to` follows it."""
    if source.isdecimal():
        return target.startswith("to ")
    return _is_one_card(source) or source.startswith(("from ", "pile "))


def parse_source(text: str, board: Board) -> list[Card]:
    """The cards that a card, a pile number or `discard` may stand for, the uppermost first."""
    text = text.removeprefix("from ").removeprefix("pile ")
    if text in DISCARD_WORDS:
        if not board.discard:
            raise Illegal("the discard pile is empty")
        return [board.discard.peek()]
    if text.isdecimal():
        index = parse_pile_number(text)
        if not board.piles[index].cards:
            raise Illegal(f"pile {index + 1} is empty")
        return board.piles[index].face_up()
    card = find_card(text)
    if card is None:
        raise Unreadable(f"{quoted(text)} is not a card, a pile number or discard")
    if reason := why_not_lift(card, board):
        raise Illegal(reason)
    return [card]


def parse_pile_move(cards: list[Card], target: str, board: Board) -> Move:
    """The move of whichever of the cards fits the target: a pile number, or a pile's top card."""
    target = target.removeprefix("to ").removeprefix("pile ")
    index = parse_pile_number(target) if target.isdecimal() else _pile_topped_by(target, board)
    onto = top(board.piles[index].cards)
    if len(cards) == 1 or cards[0] == onto:
        return Move(cards[0], index)
    for card in cards:
        if why_not_build(card, onto) is None:
            return Move(card, index)
    need = f"can go on {onto}" if onto else "is a king, to start an empty pile"
    raise Illegal(f"no card from {cards[-1]} to {cards[0]} {need}")


def parse_pile_number(digits: str) -> int:
    """The index of the pile with this number."""
    if not 1 <= int(digits) <= PILES:
        raise Illegal(f"there is no pile {quoted(digits)}; the piles are 1 to {PILES}")
    return int(digits) - 1


def _pile_topped_by(text: str, board: Board) -> int:
    card = find_card(text)
    if card is None:
        raise Unreadable(f"{quoted(text)} is not a pile number or a card")
    for index, pile in enumerate(board.piles):
        if top(pile.cards) == card:
            return index
    raise Illegal(f"{card} is not on top of one of the {PILES} piles")


def _wherever_it_goes(card: Card, board: Board, rules: Rules) -> Move:
    for pile in (None, *range(PILES)):
        if why_not(Move(card, pile), board, rules) is None:
            return Move(card, pile)
    raise Illegal(f"{card} cannot go up, and no pile takes it")
