"""The one loop that plays every game in a terminal."""

from cardkit.play.game import AnyGame
from cardkit.play.reply import Error
from cardkit.session import Session
from cardkit.terminal.console import Console
from cardkit.terminal.progress import Thinking


def play(session: Session[AnyGame], console: Console, strict: bool) -> str | None:
    """Prompt and answer until the session ends. Returns what a `strict` one objected to."""
    objection, console.names = None, session.dialogue.names
    console.say(session.opening())
    try:
        while not (session.is_finished or objection):
            reply = _reply(session, console.ask(session.prompt()), console)
            console.say(reply)
            if strict and any(isinstance(part, Error) for part in reply):
                objection = f"line {console.line_number} is a mistake"
    except KeyboardInterrupt:
        console.say(["", *session.leave()])
        raise
    console.say(session.leave())
    if strict and not (objection or console.is_terminal) and console.next_scripted_line():
        return f"line {console.line_number} was left unread"
    return objection


def _reply(session: Session[AnyGame], line: str, console: Console) -> list[str]:
    """At a terminal, Ctrl-C during slow work gives the prompt back."""
    thinking = Thinking()
    try:
        with thinking:
            return session.send(line, thinking.on_progress)
    except KeyboardInterrupt:
        if console.is_terminal and thinking.has_begun:
            return ["Stopped thinking."]
        raise
