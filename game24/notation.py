"""Reading hands, entries and whole answers."""

import ast
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from cardkit import Card, Illegal, Mistake, Unreadable
from cardkit.cards import SUITS
from cardkit.mistakes import quoted
from cardkit.notation import check_distinct, find_card, find_rank, split_words
from game24.rules import Entry, Hand, Table, after, next_letter, why_not_use

MOST_OPERATORS = 8  # Enough that an answer with a card too many can be told which.
MOST_BRACKETS = 20  # Far short of where Python's parser gives up.

_SPELLINGS = str.maketrans("X×÷−–[]{}", "**/--()()")
_COURT = {"J": "11", "Q": "12", "K": "13"}
_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_OPERAND = r"[A-Z0-9]+"
_NEGATION = r"(^|[-+*/(]) *-"


def parse_hand(text: str) -> Hand:
    """Four cards, ranks or values. Those without a suit are given one.

    >>> [str(card) for card in parse_hand("3H, 3 a 12")]
    ['3H', '3D', 'AC', 'QS']
    """
    words = split_words(text)
    if len(words) != 4:
        raise Unreadable(f"a hand has four cards, not {len(words)}")
    named = [find_card(word) for word in words]
    check_distinct([card for card in named if card])
    hand: list[Card] = []
    for place, (word, card) in enumerate(zip(words, named, strict=True)):
        if card is None:
            choices = (Card(_rank(word), suit) for suit in SUITS[place:] + SUITS[:place])
            card = next(choice for choice in choices if choice not in hand + named)
        hand.append(card)
    return tuple(hand)


def _rank(word: str) -> int:
    if rank := find_rank(word) or {"1": 1, "11": 11, "12": 12, "13": 13}.get(word):
        return rank
    raise Unreadable(f"{quoted(word)} is not a card or a value from 1 to 13")


def read_entry(text: str, table: Table) -> Entry | None:
    """The entry that a line is, or None if it has more operators and so is a whole answer."""
    line = _standard(text)
    # A fraction or a negative value on the table is one operand, whatever signs it contains.
    shown = [re.escape(str(value)) for value in table.values()]
    operand = rf"[ (]*({'|'.join([*shown, _OPERAND])})[ )]*"
    parts = re.fullmatch(rf"{operand}([-+*/]){operand}", line)
    if parts is None or line.count("(") != line.count(")"):
        return None
    left, right = _letters([parts[1], parts[3]], table, is_a_an_ace=False)
    return Entry(left, parts[2], right)


def read_answer(text: str, table: Table) -> list[Entry]:
    """The entries that play a whole answer, which must use everything on the table once.

    >>> from game24.rules import lay_out
    >>> [str(entry) for entry in read_answer("3 x (4+A) + 9 = 24", lay_out([3, 4, 1, 9]))]
    ['B + C', 'A * E', 'F + D']
    """
    line = _standard(text)
    if count_operands(text) != len(table) or re.search(_NEGATION, line):
        line = _with_letters_for_signs(line, table)
    tree = _syntax_tree(line)
    operands = re.findall(_OPERAND, line)
    letters = _letters(operands, table, is_a_an_ace=not set(operands) & set("BCDEF"))
    unplayed = iter(letters)
    entries: list[Entry] = []
    for letter, value in table.items():
        if letter not in letters:
            raise Illegal(f"a whole answer uses every card, and this leaves out {value} ({letter})")

    def play(node: ast.expr) -> str:
        nonlocal table
        if not isinstance(node, ast.BinOp):
            return next(unplayed)
        entries.append(Entry(play(node.left), _OPERATORS[type(node.op)], play(node.right)))
        letter, table = next_letter(table), after(entries[-1], table)
        return letter

    play(tree)
    return entries


def count_operands(text: str) -> int:
    return len(re.findall(_OPERAND, _standard(text)))


def _with_letters_for_signs(line: str, table: Table) -> str:
    """The line with letters for the table's fractions and negatives, whose signs would mislead."""
    for letter, value in table.items():
        if not str(value).isdecimal():
            alone = rf"(^|[-+*/(] *){re.escape(str(value))}(?![0-9])"
            line = re.sub(alone, rf"\g<1>{letter}", line, count=1)
    return line


def _standard(text: str) -> str:
    """The line in capitals and Python's operators, with cards as values and no closing `= 24`."""
    line = re.sub(r"= *-?[0-9/]+$", "", text.upper().strip()).strip()
    if line.isalpha() and not set(line) <= set("ABCDEFJQKX"):  # A word, even if it has an x in it.
        raise _not_an_entry(text)
    line = re.sub(_OPERAND, _value_if_card, line.translate(_SPELLINGS))
    if "^" in line or re.search(r"\* *\*", line):
        raise Illegal("powers are not allowed; the operators are + - * /")
    if "=" in line:
        raise Unreadable("the only = allowed is in a closing = 24")
    operators = sum(map(line.count, "+-*/"))
    stray = re.search(r"[^-+*/() A-Z0-9]", line)
    if stray and re.search(r"[0-9]|\b[A-F]\b", line):
        raise Unreadable(f"{quoted(stray[0])} is not allowed; the operators are + - * /")
    if stray or not operators:
        raise _not_an_entry(text)
    if operators > MOST_OPERATORS:
        raise Illegal("that has too many operators; four cards take three")
    if line.count("(") > MOST_BRACKETS:
        raise Illegal(f"that has too many brackets; the limit is {MOST_BRACKETS} pairs")
    return line


def _value_if_card(word: re.Match[str]) -> str:
    card = find_card(word[0])
    return str(card.rank) if card and not card.is_joker else word[0]


def _not_an_entry(text: str) -> Mistake:
    return Unreadable(f"{quoted(text)} is not an entry; type one such as A + B, or help")


def _syntax_tree(line: str) -> ast.expr:
    """Python's reading of the line's shape. It sees no operand, and nothing is ever evaluated."""
    shape = re.sub(_OPERAND, " _ ", line).strip()
    if re.search(r"[_)] *[_(]", shape):
        raise Unreadable("an operator is missing between two values")
    if re.search(_NEGATION, shape):
        raise Illegal("a minus sign goes between two values, not in front of one")
    if re.search(r"(^|[-+*/(]) *([+*/)]|$)", shape):
        raise Unreadable("a value is missing beside an operator or bracket")
    try:
        return ast.parse(shape, mode="eval").body
    except SyntaxError as error:
        raise Unreadable("the brackets do not match") from error


def _letters(operands: list[str], table: Table, *, is_a_an_ace: bool) -> list[str]:
    """The letter that each operand stands for. Values get the letters that are not named."""
    spelled = _COURT | ({"A": "1"} if is_a_an_ace else {})
    operands = [spelled.get(operand, operand) for operand in operands]
    named = [operand for operand in operands if operand in tuple("ABCDEF")]
    for letter in named:
        if reason := why_not_use(letter, table):
            raise Illegal(reason)
        if named.count(letter) > 1:
            raise Illegal(f"{letter} is used twice; each card is used once")
    free = {letter: value for letter, value in table.items() if letter not in named}
    return [operand if operand in named else _take(operand, free, table) for operand in operands]


def _take(operand: str, free: dict[str, Fraction], table: Table) -> str:
    """Remove from `free`, and return, the first letter with this value."""
    for letter, value in free.items():
        if str(value) == operand:
            del free[letter]
            return letter
    shown = [str(value) for value in table.values()]
    if operand in shown:
        times = "twice" if shown.count(operand) == 1 else "too often"
        raise Illegal(f"{operand} is used {times}; each card is used once")
    if not operand.isdecimal():
        raise Unreadable(f"{quoted(operand)} is not a letter from A to F or a value")
    if operand in _joined(shown):
        raise Illegal(f"cards cannot be joined into {operand}; put an operator between them")
    raise Illegal(f"there is no {quoted(operand)} on the table")


def _joined(shown: list[str]) -> Iterator[str]:
    return ("".join(some) for size in (2, 3, 4) for some in permutations(shown, size))
