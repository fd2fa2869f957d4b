"""Turns a chain of equal expressions, such as `(1+2+3) * 4 = 6 * 4 = 24`, into entries."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations
from typing import NamedTuple

from cardkit import Illegal, Mistake, Unreadable
from cardkit.safe_text import quoted
from game24.arithmetic import Operation, Token, Tree, is_number, is_operand, parse
from game24.events import Word
from game24.rules import NO_NEGATION, OPERATIONS, Entry, Table, after, next_letter, show_values

MOST_OPERATORS = 8  # This leaves room to tell a player which card they used too often.
MOST_BRACKETS = 20  # With the operators, this bounds the depth of the parser and of a tree.
NO_OPERATOR = "an operator is missing between two values; a ; parts two entries"
TWO_READINGS = "that has two readings; add brackets, or use the letters"


class Evaluation(NamedTuple):
    entries: list[Entry | Word]  # The only word is a `restart` before the first entry.
    table: Table  # The entries leave this table.


def evaluate(tokens: list[Token], table: Table) -> Evaluation:
    """Play one side of a chain of equals signs, and check that every other side is true."""
    played, *claims = _sides(tokens)
    found, mistakes = [], []
    for reading in _readings(played, table):
        try:
            if isinstance(tree := parse(reading), Operation):
                found.append(_checked(tree, claims, table))
        except Mistake as mistake:
            mistakes.append(mistake)
    if not found:
        raise mistakes[0] if mistakes else Unreadable(NO_OPERATOR)
    if any(other.table != found[0].table for other in found):
        raise Unreadable(TWO_READINGS)
    return found[0]


def fewest_values(tokens: list[Token], table: Table) -> int:
    """How many values a chain uses, if the table's fractions count as one each."""
    return min(map(_count_values, _readings(_sides(tokens)[0], table)))


def _count_values(tokens: list[Token]) -> int:
    return sum(map(is_operand, tokens))


def _sides(tokens: list[Token]) -> list[list[Token]]:
    """What stands between the equals signs. The side to be played comes first.

    That is the first one written, unless the chain opens with its result: `24 = ...`, `E = ...`.
    """
    written = [side.split() for side in " ".join(tokens).split("=")]
    if any(side.count("(") > MOST_BRACKETS for side in written):
        raise Illegal(f"that has too many brackets; the limit is {MOST_BRACKETS} pairs")
    if any(sum(token in OPERATIONS for token in side) > MOST_OPERATORS for side in written):
        raise Illegal("that has too many operators; four cards take three")
    if _count_values(written[0]) == 1:
        written.sort(key=_count_values, reverse=True)
    return written


def _readings(tokens: list[Token], table: Table) -> Iterator[list[Token]]:
    """Each way to read the tokens. If 8/3 is on the table, `8/3` is that value or a division."""
    fractions = [str(abs(value)) for value in table.values() if value.denominator > 1]
    for place in range(len(tokens)):
        if (fraction := "".join(tokens[place : place + 3])) in fractions:
            for rest in _readings(tokens[place + 3 :], table):
                yield [*tokens[:place], fraction, *rest]
    yield tokens


def _checked(tree: Tree, claims: list[list[Token]], table: Table) -> Evaluation:
    """Play a tree as entries. The claims are the chain's other sides, which must equal it."""
    written = _operands(tree)
    # A is an ace among three or more operands that are all cards, and otherwise the first letter.
    are_cards = all(operand == "A" or operand.isdecimal() for operand in written)
    ace = {"A": Fraction(1)} if are_cards and len(written) > 2 else {}
    letters = iter(_letters([str(ace.get(operand, operand)) for operand in written], table))
    entries, tables = [], [table]

    def play(node: Tree) -> str:
        if not isinstance(node, Operation):
            return next(letters)
        entries.append(Entry(play(node.left), node.operator, play(node.right)))
        tables.append(after(entries[-1], tables[-1]))
        return next_letter(tables[-2])

    result = play(tree)
    known = {letter: value for each in tables for letter, value in each.items()}
    for claim in claims:
        if _value(parse(claim), known | ace) != known[result]:
            worked = show_values(entries[-1], known)
            raise Illegal(f"{worked} is {known[result]}, not {quoted(''.join(claim))}")
    return Evaluation([*entries], tables[-1])


def _operands(tree: Tree) -> list[Token]:
    """The letters and numbers in a tree, from the left."""
    return _operands(tree.left) + _operands(tree.right) if isinstance(tree, Operation) else [tree]


def _value(tree: Tree, known: Table) -> Fraction:
    """What a claim comes to. It uses up no card, so it may hold any number."""
    if isinstance(tree, Operation):
        pair = {"left": _value(tree.left, known), "right": _value(tree.right, known)}
        return OPERATIONS[tree.operator](pair, "left", "right")
    if is_number(tree):
        return Fraction(tree)
    if tree not in known:
        raise Illegal(f"{tree} is not on the table, and is not what that makes")
    return known[tree]


def _letters(written: list[Token], table: Table) -> list[str]:
    """The letter that each operand stands for. Values get the letters that are not named."""
    named = [operand for operand in written if not is_number(operand)]
    for letter in named:
        if named.count(letter) > 1:
            raise Illegal(f"{letter} is used twice; each card is used once")
    free = {letter: value for letter, value in table.items() if letter not in named}
    return [operand if operand in named else _take(operand, free, table) for operand in written]


def _take(number: Token, free: Table, table: Table) -> str:
    """Remove from `free`, and return, the first letter with this value."""
    wanted = Fraction(number)
    for letter, value in free.items():
        if value == wanted:
            del free[letter]
            return letter
    if copies := list(table.values()).count(wanted):
        times = "twice" if copies == 1 else "too often"
        raise Illegal(f"{wanted} is used {times}; each card is used once")
    if wanted < 0 and -wanted in table.values():
        raise Illegal(NO_NEGATION)
    shown = [str(value) for value in table.values()]
    if any(number == "".join(some) for size in (2, 3, 4) for some in permutations(shown, size)):
        raise Illegal(f"cards cannot be joined into {number}; put an operator between them")
    advice = "; a decimal must be exact" if "." in number else ""
    raise Illegal(f"there is no {quoted(number)} on the table{advice}")
