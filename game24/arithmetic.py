"""A tokenizer and a recursive-descent parser for arithmetic as people write it."""

# ruff: noqa: RUF001  (Players type signs that look alike, so this module names them.)

import re
from collections import deque
from typing import NamedTuple

from cardkit import Illegal, Unreadable
from cardkit.notation import find_card, find_rank
from cardkit.safe_text import quoted
from game24.rules import CARD_LETTERS, NO_NEGATION, OPERATIONS, RESULT

MOST_DIGITS = 20  # No exact decimal that four cards make is this long.
NO_POWERS = "powers are not allowed; the operators are + - * /"

# A token is a sign, a capital letter, or a number as `Fraction` reads it. A card is its number.
Token = str

# Each sign's standard spelling comes first.
_SPELLINGS = ["+➕", "-−–—‐‑➖", "*x×·⋅∙•∗✕✖", "/:÷∕⁄∶➗", "([{【", ")]}】", "=", ";.。"]
SIGNS = {spelling: spellings[0] for spellings in _SPELLINGS for spelling in spellings}
_NAMES = {name.lower(): name for name in (*CARD_LETTERS, "E", "F", RESULT)} | {"answer": RESULT}
_LABELS = ("answer", "result", "solution")  # A line may begin "Answer:".
_FULL_WIDTH = 0xFEE0  # East Asian keyboards type ASCII characters with codes this much higher.
_PLAIN = {code + _FULL_WIDTH: chr(code) for code in range(ord("!"), ord("~") + 1)}
_PLAIN |= {ord("\N{IDEOGRAPHIC COMMA}"): ",", ord("\N{VARIATION SELECTOR-16}"): ""}
_PIECE = r"[0-9]*\.[0-9]+|six|[0-9a-wyz]+[♥♦♣♠]?|[^\s,]"  # Any other x is a times sign.


class Operation(NamedTuple):
    left: "Tree"
    operator: str
    right: "Tree"


Tree = Token | Operation


def tokenize(text: str) -> list[Token]:
    """The tokens of a line, each in its one standard spelling.

    >>> tokenize("Answer: [a + KH] x 1.5")
    ['(', 'A', '+', '13', ')', '*', '1.5']
    """
    line = text.translate(_PLAIN).lower()
    label, _, rest = line.partition(":")
    pieces = re.findall(_PIECE, rest if label.strip() in _LABELS else line)
    return [_token(piece) for piece in pieces]


def _token(piece: str) -> Token:
    if known := SIGNS.get(piece) or _NAMES.get(piece):
        return known
    if piece.isascii() and piece.replace(".", "").isdecimal() and len(piece) <= MOST_DIGITS:
        return piece
    card = find_card(piece)
    if rank := card.rank if card else find_rank(piece):
        return str(rank)
    if piece == "^":
        raise Illegal(NO_POWERS)
    if piece[-1].isalnum():
        raise Unreadable(f"{quoted(piece)} is not a letter from A to F or a value")
    raise Unreadable(f"{quoted(piece)} is not allowed; the operators are + - * /")


def is_operand(token: Token) -> bool:
    return token not in SIGNS


def is_number(token: Token) -> bool:
    return token[-1].isdecimal()


def parse(tokens: list[Token]) -> Tree:
    """The tree of one expression. A value beside a bracket multiplies it."""
    return _sum(deque([*tokens, ";"]), end=";")


def _sum(unread: deque[Token], end: Token) -> Tree:
    tree = _product(unread)
    while unread[0] in ("+", "-"):
        tree = Operation(tree, unread.popleft(), _product(unread))
    if unread.popleft() != end:
        raise Unreadable("the brackets do not match")
    return tree


def _product(unread: deque[Token]) -> Tree:
    tree, operator = _factor(unread), ""
    while unread[0] in ("*", "/", "(") or is_operand(unread[0]):
        is_written = unread[0] in OPERATIONS
        if operator == "/" and not is_written:  # People disagree on what 8/2(2+2) makes.
            raise Unreadable("after a /, a product with no * has two readings; write the *")
        operator = unread.popleft() if is_written else "*"
        if operator == unread[0] == "*":
            raise Illegal(NO_POWERS)
        tree = Operation(tree, operator, _factor(unread))
    return tree


def _factor(unread: deque[Token]) -> Tree:
    token = unread.popleft()
    if token == "(":
        return _sum(unread, end=")")
    if token == "-":
        if not is_number(unread[0]):
            raise Illegal(NO_NEGATION)
        return token + unread.popleft()
    if not is_operand(token):
        raise Unreadable("a value is missing beside an operator or bracket")
    return token
