"""The one loop that plays every game in a terminal."""

from cardkit.play.game import AnyGame
from cardkit.play.reply import Error
from cardkit.saving.driver import Driver
from cardkit.terminal.console import Console
from cardkit.terminal.progress import Thinking


def play(driver: Driver[AnyGame], console: Console, strict: bool) -> str | None:
    """Prompt and answer until the sitting ends. Returns what a `strict` one objected to."""
    objection, console.names = None, driver.dialogue.names
    console.say(driver.opening())
    try:
        while not (driver.is_finished or objection):
            reply = _reply(driver, console.ask(driver.prompt()), console)
            console.say(reply)
            if strict and any(isinstance(part, Error) for part in reply):
                objection = f"line {console.line_number} is a mistake"
    except KeyboardInterrupt:
        console.say(["", *driver.leave()])
        raise
    console.say(driver.leave())
    if strict and not (objection or console.is_terminal) and console.next_scripted_line():
        return f"line {console.line_number} was left unread"
    return objection


def _reply(driver: Driver[AnyGame], line: str, console: Console) -> list[str]:
    """At a terminal, Ctrl-C during slow work gives the prompt back."""
    thinking = Thinking()
    try:
        with thinking:
            return driver.send(line, thinking.tick)
    except KeyboardInterrupt:
        if console.is_terminal and thinking.has_begun:
            return ["Stopped thinking."]
        raise
