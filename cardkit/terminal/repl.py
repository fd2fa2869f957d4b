"""The one loop that plays every game in a terminal."""

from cardkit.play.game import AnyGame
from cardkit.saving.driver import Driver
from cardkit.terminal.console import Console
from cardkit.terminal.progress import Thinking


def play(driver: Driver[AnyGame], console: Console) -> None:
    """Prompt and answer until the game is over or the player leaves."""
    console.say(driver.opening())
    try:
        while not (driver.has_left or driver.game.is_over):
            console.say(_reply(driver, console.ask(driver.prompt()), console))
    except KeyboardInterrupt:
        console.say(["", *driver.leave()])
        raise
    console.say(driver.leave())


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
