"""Slow work calls `report_progress` now and then, for the sake of whoever is waiting on it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener = ContextVar[Callable[[], None]]("listener", default=lambda: None)


def report_progress() -> None:
    _listener.get()()


@contextmanager
def on_progress(callback: Callable[[], None]) -> Iterator[None]:
    """Have work in here call the callback, which may show a sign, or cancel the work by raising."""
    token = _listener.set(callback)
    try:
        yield
    finally:
        _listener.reset(token)
