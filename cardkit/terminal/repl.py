"""The one loop that plays every game in a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from cardkit.play.game import AnyGame
from cardkit.play.reply import Error
from cardkit.session import Session, on_stop_signal
from cardkit.terminal.console import Console
from cardkit.terminal.progress import StoppedThinking, thinking


class _Stopped(BaseException):
    """The terminal was closed, or the process was told to end."""


def play(session: Session[AnyGame], console: Console, strict: bool) -> str | None:
    """Prompt and answer until the session ends. Returns what a `strict` one objected to."""
    console.names = session.dialogue.names
    try:
        with _raising_at_stop_signal() if console.is_terminal else nullcontext():
            console.say(session.opening())
            while not session.is_finished:
                reply = _reply(session, console.ask(session.prompt()), console)
                console.say(reply)
                if strict and any(isinstance(part, Error) for part in reply):
                    return f"line {console.line_number} is a mistake"
    except _Stopped:
        console.say(["quit", *session.send("quit")])
    except KeyboardInterrupt:
        console.say([""])
        raise
    finally:  # The time played is saved even where the terminal can no longer be written to.
        console.say(session.leave())
    if strict and not console.is_terminal and next(console.script, None):
        return f"line {console.line_number} was left unread"
    return None


@contextmanager
def _raising_at_stop_signal() -> Iterator[None]:
    """Raise `_Stopped` once at most, and only in here, so that the last save is not cut short."""

    def stop(*_: object) -> None:
        on_stop_signal(lambda *_: None)
        raise _Stopped

    on_stop_signal(stop)
    try:
        yield
    finally:
        on_stop_signal(lambda *_: None)


def _reply(session: Session[AnyGame], line: str, console: Console) -> list[str]:
    """At a terminal, Ctrl-C during slow work gives the prompt back."""
    try:
        with thinking():
            return session.send(line)
    except StoppedThinking:
        if console.is_terminal:
            return ["Stopped thinking."]
        raise
