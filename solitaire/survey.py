"""Solving many deals, for `solitaire survey`."""

from collections import Counter
from time import process_time
from typing import NamedTuple

from cardkit import Mistake, parse_deck
from cardkit.play.typed import tidy
from cardkit.play.words import counted, share_with_interval
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules
from solitaire.solving.solver import solve_within

Deal = tuple[int, str | None]  # A line's number and text, or a seed and None.
_SPREADSHEET = str.maketrans(';"', "  ")  # Marks that an export puts between and around cards.


class Finding(NamedTuple):
    number: int
    verdict: str = ""
    seconds: float = 0.0
    fault: str = ""  # Why the line is not a deck.


def examine(rules: Rules, seconds: float, source: Deal) -> Finding:
    number, line = source
    try:
        cards = (
            shuffled_deck(number)
            if line is None
            else parse_deck(tidy(line.translate(_SPREADSHEET)))
        )
    except Mistake as mistake:
        return Finding(number, fault=str(mistake))
    start = process_time()
    verdict = solve_within(deal(cards), rules, seconds)
    return Finding(number, str(verdict), process_time() - start)


def summary(verdicts: Counter[str]) -> str:
    """The share proved winnable, and how far the undecided deals could move it.

    >>> print(summary(Counter(winnable=80, unwinnable=18, unknown=2)))
    Winnable: 80.0% (71.1 to 86.7) of 100 deals
    80 winnable, 18 unwinnable, 2 unknown
    If every unknown deal is winnable: 82.0% (73.3 to 88.3)
    """
    total, wins, unknown = verdicts.total(), verdicts["winnable"], verdicts["unknown"]
    if not total:
        return "No deals were solved."
    text = (
        f"Winnable: {share_with_interval(wins / total, total)} of {counted(total, 'deal')}\n"
        f"{wins} winnable, {verdicts['unwinnable']} unwinnable, {unknown} unknown"
    )
    if unknown:
        most = share_with_interval((wins + unknown) / total, total)
        text += f"\nIf every unknown deal is winnable: {most}"
    return text
