"""Solving many deals, for `solitaire survey`."""

from collections import Counter
from time import process_time
from typing import NamedTuple

from cardkit.play.words import counted, share_with_interval
from cardkit.shuffle import shuffled_deck
from solitaire import Rules, Solitaire, solve
from solitaire.deals import Row


class Finding(NamedTuple):
    label: str
    verdict: str = ""
    seconds: float = 0.0
    fault: str = ""  # Why the row is no deal.


def examine(rules: Rules, seconds: float, deal: int | Row) -> Finding:
    """The verdict on a seed, or on a row of a file."""
    label, cards, fault = Row(str(deal), shuffled_deck(deal)) if isinstance(deal, int) else deal
    if cards is None:
        return Finding(label, fault=fault)
    start = process_time()
    verdict = solve(Solitaire(0, cards, rules), seconds)
    return Finding(label, str(verdict), process_time() - start)


def summary(verdicts: Counter[str]) -> str:
    """The share proved winnable, and how far the undecided deals could move it.

    >>> print(summary(Counter(winnable=80, unwinnable=18, unknown=2)))
    Winnable: 80.0% (71.1 to 86.7) of 100 deals
    80 winnable, 18 unwinnable, 2 unknown
    If every unknown deal is winnable: 82.0% (73.3 to 88.3)
    """
    total, wins, unknown = verdicts.total(), verdicts["winnable"], verdicts["unknown"]
    text = (
        f"Winnable: {share_with_interval(wins / total, total)} of {counted(total, 'deal')}\n"
        f"{wins} winnable, {verdicts['unwinnable']} unwinnable, {unknown} unknown"
    )
    if unknown:
        most = share_with_interval((wins + unknown) / total, total)
        text += f"\nIf every unknown deal is winnable: {most}"
    return text
