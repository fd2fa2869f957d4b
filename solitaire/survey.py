"""Solving many deals, for `solitaire survey`."""

import re
from collections import Counter
from time import process_time
from typing import Any, NamedTuple

from cardkit.play.text import counted, share_with_interval
from cardkit.safe_text import printable
from solitaire import hint, new_game, solve
from solitaire.deals import Row


class Finding(NamedTuple):
    """A line of the survey's table, or else what standard error is told of a row with no deal."""

    label: str
    verdict: str = ""
    seconds: float = 0.0
    fault: str = ""
    skipped: str = ""


def examine(rules: dict[str, Any], seconds: float | None, deal: int | Row) -> Finding:
    """Solve a seed or a row of a file. With no `seconds`, play it by fair hints instead."""
    if isinstance(deal, int):
        label, game = str(deal), new_game(deal, **rules)
    elif deal.cards is None:
        return Finding(deal.label, fault=deal.fault, skipped=deal.skipped)
    else:
        label, game = _safe_in_a_table(deal.label), new_game(deck=deal.cards, **rules)
    start = process_time()
    if seconds is None:
        while move := hint(game.view):
            game.play(move)
        verdict = "won" if game.result == "won" else "lost"
    else:
        verdict = str(solve(game, seconds))
    return Finding(label, verdict, process_time() - start)


def _safe_in_a_table(label: str) -> str:
    """Put ' before what a spreadsheet would run as a formula, or unquote and then run."""
    label = printable(" ".join(label.split()))
    return f"'{label}" if re.match(r'[=+@"]|-(?![0-9]*\.?[0-9]+$)', label) else label


def summary(verdicts: Counter[str]) -> str:
    """Tell the share proved winnable, and how far the undecided deals could move it."""
    total, wins, unknown = verdicts.total(), verdicts["winnable"], verdicts["unknown"]
    if verdicts["won"] or verdicts["lost"]:
        share = share_with_interval(verdicts["won"] / total, total)
        return f"Won by fair hints: {share} of {counted(total, 'deal')}"
    text = f"Winnable: {share_with_interval(wins / total, total)} of {counted(total, 'deal')}"
    text += f"\n{wins} winnable, {verdicts['unwinnable']} unwinnable, {unknown} unknown"
    if unknown:
        most = share_with_interval((wins + unknown) / total, total)
        text += f"\nIf every unknown deal is winnable: {most}"
    return text
