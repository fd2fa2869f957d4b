"""Reads lines of entries. A line has clauses, such as `4*5=20` and `20+4=24`."""

import re
from contextlib import suppress
from itertools import pairwise

from cardkit import Illegal, Mistake, Unreadable
from cardkit.safe_text import quoted
from game24.arithmetic import Token, is_operand, tokenize
from game24.evaluation import NO_OPERATOR, TWO_READINGS, Evaluation, evaluate, fewest_values
from game24.events import Word
from game24.rules import OPERATIONS, RESULT, TARGET, Entry, Table, after

MOST_EQUALS = 12  # This is enough for three entries, each worked out at length.


def read_line(text: str, table: Table, dealt: Table) -> list[Entry | Word]:
    """The entries of a line, after `restart` if they start again from the four cards."""
    if entry := read_entry(text, table):  # This spares a program's entries the slower parser.
        return [entry]
    tokens = _tokens(text)
    try:
        return _on_either_table(text, tokens, table, dealt).entries
    except Mistake:
        # A whole answer may end in `= 24` even if it is wrong: that is for the game to judge.
        answer, claim = tokens[:-2], tokens[-2:]
        if claim != ["=", str(TARGET)] or len(_clauses(answer)) != 1 or "=" in answer:
            raise
        evaluation = _on_either_table(text, answer, table, dealt)
        if RESULT not in evaluation.table:
            raise
        return evaluation.entries


def read_entry(text: str, table: Table) -> Entry | None:
    """Read a letter, an operator and another letter, such as `B + C`. Other lines give None."""
    match text.upper().split():
        case [a, operator, b] if operator in OPERATIONS and a != b and a in table and b in table:
            entry = Entry(a, operator, b)
            after(entry, table)  # This refuses a division by zero.
            return entry
    return None


def _tokens(text: str) -> list[Token]:
    try:
        tokens = tokenize(text)
    except Unreadable:
        if any(character.isdecimal() or character in OPERATIONS for character in text):
            raise
        tokens = []
    if not any(token in (*OPERATIONS, "(") for token in tokens):
        raise Unreadable(f"{quoted(text)} is not an entry; try one such as A + B, or help")
    if tokens.count("=") > MOST_EQUALS:
        raise Unreadable(f"that has too many equals signs; the limit is {MOST_EQUALS}")
    while tokens[-1] == ";":
        tokens.pop()
    return tokens


def _on_either_table(text: str, tokens: list[Token], table: Table, dealt: Table) -> Evaluation:
    """In mid-try, a line goes on from the table, or else restarts as a whole answer."""
    clauses, afresh = _clauses(tokens), None
    with suppress(Mistake):
        if table != dealt and RESULT in (whole := _play(clauses, dealt)).table:
            afresh = Evaluation([Word.RESTART, *whole.entries], whole.table)
    # A line that could also use the four cards means the table's 8/3 only if written unspaced.
    fractions = [str(value) for value in table.values() if value.denominator > 1]
    if afresh and not all(fraction in text.replace("÷", "/") for fraction in fractions):
        return afresh
    try:
        going_on = _play(clauses, table)
    except Mistake:
        if afresh:
            return afresh
        if len(clauses) >= len(table) or fewest_values(clauses[0], table) >= len(dealt):
            _play(clauses, dealt)  # The line is too long for the table, so give the cards' reason.
        raise
    if afresh is None or afresh.table == going_on.table:
        return going_on
    # With 1/2 on the table, 8*6/1/2 has two readings. The four cards are assumed only if they
    # win, so that no chance is lost to a guess.
    if afresh.table[RESULT] != TARGET:
        raise Unreadable(TWO_READINGS)
    return afresh


def _clauses(tokens: list[Token]) -> list[list[Token]]:
    """Cut a line after each `;`, and where a value follows a value, as it does after a comma."""
    clauses: list[list[Token]] = []
    for before, token in pairwise([";", *tokens]):
        if token != ";" and (before == ";" or (is_operand(before) and is_operand(token))):
            clauses.append([])
        if clauses:
            clauses[-1].append(token)
    return clauses


def _play(clauses: list[list[Token]], table: Table) -> Evaluation:
    """Play each clause in turn. Only a line that finishes the try may leave anything unsaid."""
    evaluations: list[Evaluation] = []
    for clause in clauses:
        evaluations += _evaluations([token for token in clause if token != ";"], table)
        table = evaluations[-1].table
    if RESULT not in table:
        if not all("=" in clause or ";" in clause for clause in clauses[:-1]):
            raise Unreadable(NO_OPERATOR)
        if len(evaluations[-1].entries) > 1:
            letter, value = next(iter(table.items()))
            raise Illegal(f"a whole answer uses every card, and this leaves out {value} ({letter})")
    return Evaluation([entry for evaluation in evaluations for entry in evaluation.entries], table)


def _evaluations(tokens: list[Token], table: Table) -> list[Evaluation]:
    """A clause is one chain of equals signs, unless a comma stood before a bracket or a minus sign.

    Only the values tell `1+2=3, (3+3)*4=24` from `(1+2)*(3+5) = 3(3+5) = 24`.
    """
    if RESULT in table:
        raise Illegal("that goes on after every card is used")
    # A clause may end where a bracket or a minus sign follows `=` and a lone value.
    shape = "".join("n" if is_operand(token) else token for token in tokens)
    for end in [result.end() for result in re.finditer(r"=-?n(/n)?(?=[(-])", shape)]:
        try:
            first = evaluate(tokens[:end], table)
        except Mistake:
            continue
        try:
            return [first, *_evaluations(tokens[end:], first.table)]
        except Mistake:
            with suppress(Mistake):
                return [evaluate(tokens, table)]
            raise
    return [evaluate(tokens, table)]
