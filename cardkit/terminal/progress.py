"""A progress bar on standard error. Unlike click's, it needs no escape codes, and a log sees it."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")
BAR = 30


def with_progress(results: Iterable[T], total: int | None, noun: str) -> Iterator[T]:
    """The same results, counted. A terminal's bar is wiped whenever the caller might print."""
    is_terminal = sys.stderr.isatty()
    logged_every = max(total // 10, 1) if total else 100
    shown = ""
    try:
        for done, result in enumerate(results, 1):
            _wipe(shown)
            yield result
            if is_terminal:
                shown = _bar(done, total, noun)
                click.echo(shown, nl=False, err=True)
            elif done % logged_every == 0:
                click.echo(_bar(done, total, noun), err=True)
    finally:
        _wipe(shown + "^C" if shown else "")


def _bar(done: int, total: int | None, noun: str) -> str:
    if total is None:
        return f"{done} {noun}"
    return f"[{'#' * (BAR * done // total):-<{BAR}}] {done}/{total} {noun}"


def _wipe(shown: str) -> None:
    if shown:
        click.echo("\r" + " " * len(shown) + "\r", nl=False, err=True)
