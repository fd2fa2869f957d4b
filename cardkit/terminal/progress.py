"""Signs on standard error that slow work is going on.

click's progress bar needs escape codes, and would be garbled by results printed while it runs.
"""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Self, TypeVar

import click

T = TypeVar("T")
BAR_WIDTH = 30
THINKING_DELAY = 0.25  # Work that takes less than this, in seconds, shows no sign.
LOG_DELAY = 2  # For this many seconds, a run writes no progress to a pipe or a file.


class Thinking:
    """A sign on a terminal, shown once the work that calls `on_progress` turns out to be slow."""

    def __init__(self) -> None:
        self.has_begun = False
        self._due = monotonic() + THINKING_DELAY
        self._shown = ""

    def on_progress(self) -> None:
        self.has_begun = True
        if not self._shown and monotonic() > self._due and sys.stderr.isatty():
            self._shown = "Thinking... (Ctrl-C stops)"
            click.echo(self._shown, nl=False, err=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        _wipe(self._shown)


def with_progress(results: Iterable[T], total: int | None, noun: str) -> Iterator[T]:
    """Yield the results and count them. A terminal's bar is wiped whenever the caller may print."""
    is_terminal = sys.stderr.isatty()
    logged_every = max(total // 10, 1) if total else 100
    shown, log_from = "", monotonic() + LOG_DELAY
    try:
        for done, result in enumerate(results, 1):
            _wipe(shown)
            yield result
            if is_terminal:
                shown = _bar(done, total, noun)
                click.echo(shown, nl=False, err=True)
            elif done % logged_every == 0 and monotonic() >= log_from:
                click.echo(_bar(done, total, noun), err=True)
    finally:
        _wipe(shown)


def _bar(done: int, total: int | None, noun: str) -> str:
    if total is None:
        return f"{done} {noun}"
    return f"[{'#' * (BAR_WIDTH * done // total):-<{BAR_WIDTH}}] {done}/{total} {noun}"


def _wipe(shown: str) -> None:
    if shown:
        click.echo("\r" + " " * len(shown + "^C") + "\r", nl=False, err=True)
