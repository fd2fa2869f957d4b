"""Signs on standard error that slow work is going on.

click's progress bar needs escape codes, and would be garbled by results printed while it runs.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

import click

from cardkit.play.progress import on_progress

T = TypeVar("T")
BAR_WIDTH = 30
THINKING_DELAY = 0.25  # Work that takes less than this, in seconds, shows no sign.
LOG_DELAY = 2  # For this many seconds, a run writes no progress to a pipe or a file.


class StoppedThinking(KeyboardInterrupt):
    """Ctrl-C came during slow work, and not at some other time."""


@contextmanager
def thinking() -> Iterator[None]:
    """Show a sign on a terminal, once the work in here turns out to be slow."""
    has_begun, due, shown = False, monotonic() + THINKING_DELAY, ""

    def show_when_due() -> None:
        nonlocal has_begun, shown
        has_begun = True
        if not shown and monotonic() > due and sys.stderr.isatty():
            shown = "Thinking... (Ctrl-C stops)"
            click.echo(shown, nl=False, err=True)

    try:
        with on_progress(show_when_due):
            yield
    except KeyboardInterrupt as interrupt:
        raise StoppedThinking if has_begun else interrupt from None
    finally:
        _wipe(shown)


def with_progress(results: Iterable[T], total: int | None, noun: str) -> Iterator[T]:
    """Yield the results and count them. A terminal's bar is wiped whenever the caller may print."""
    is_terminal = sys.stderr.isatty()
    logged_every = max(total // 10, 1) if total else 100
    shown, log_from = "", monotonic() + LOG_DELAY
    try:
        for done, result in enumerate(results, 1):
            _wipe(shown)
            yield result
            bar = f"{done} {noun}"
            if total is not None:
                bar = f"[{'#' * (BAR_WIDTH * done // total):-<{BAR_WIDTH}}] {done}/{total} {noun}"
            if is_terminal:
                shown = bar
                click.echo(bar, nl=False, err=True)
            elif done % logged_every == 0 and monotonic() >= log_from:
                click.echo(bar, err=True)
    finally:
        _wipe(shown)


def _wipe(shown: str) -> None:
    if shown:
        click.echo("\r" + " " * len(shown + "^C") + "\r", nl=False, err=True)
