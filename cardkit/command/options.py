"""What the three command lines have in common."""

from collections.abc import Callable
from functools import reduce
from typing import Any, NamedTuple

import click
from click.core import ParameterSource

from cardkit.checks import check_whole
from cardkit.mistakes import Mistake
from cardkit.play.game import LEVELS
from cardkit.safe_text import quoted

LATEST = 0  # The number that a bare --resume stands for.


class Roles(NamedTuple):
    """What a game's own options are for, each by its name in Python."""

    cards: str  # It gives the deal by hand.
    first_variation: str  # It and those after it are no part of the specified game.
    display: tuple[str, ...] = ()  # They change only how a game is shown.
    own_clashes: tuple[tuple[str, str], ...] = ()

    @property
    def deal(self) -> tuple[str, ...]:
        return "seed", "daily", "resume", self.cards

    @property
    def session(self) -> tuple[str, ...]:
        """The options that are no part of a game, and so can go with --resume."""
        return "resume", "remember", "gui", "plain", "notes", "stay", "strict", *self.display

    @property
    def clashes(self) -> tuple[tuple[str, str], ...]:
        """The pairs of options that cannot go together."""
        shared = ("gui", "plain"), ("gui", "strict"), ("daily", "seed"), ("daily", self.cards)
        return shared + self.own_clashes


class Whole(click.ParamType):  # type: ignore[type-arg]
    """A whole number in the digits 0 to 9, within limits."""

    name = "whole number"

    def __init__(self, low: int, high: int | None = None) -> None:
        self._limits = low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        digits = str(value).strip().removeprefix("-")
        if not (digits.isascii() and digits.isdecimal() and len(digits) <= 100):
            self.fail(
                f"{quoted(str(value))} is not a whole number of up to 100 digits.", param, ctx
            )
        try:
            check_whole("it", int(value), *self._limits)
        except Mistake as mistake:
            self.fail(f"{mistake}.", param, ctx)
        return int(value)


def given_options(
    ctx: click.Context, source: ParameterSource = ParameterSource.COMMANDLINE
) -> dict[str, str]:
    """The options that the user typed: each one's name in Python, and its spelling."""
    return {
        option.name: spelling(option, ctx.params.get(option.name))
        for option in ctx.command.params
        if option.name and ctx.get_parameter_source(option.name) is source
    }


def spelling(option: click.Parameter, value: object) -> str:
    return (option.secondary_opts if value is False else option.opts)[0]


def number_option(
    name: str, low: int, high: int | None = None, *names: str, **settings: Any
) -> Callable[..., Any]:
    """An option that takes a whole number within limits."""
    return click.option(
        name, *names, type=Whole(low, high), metavar="N", show_default=True, **settings
    )


def flag(name: str, *names: str, **settings: Any) -> Callable[..., Any]:
    """An option that is on or off. Each has its opposite, to overrule one that is remembered."""
    return click.option(f"--{name}/--no-{name}", *names, **settings)


def version_option(line: str) -> Callable[..., Any]:
    return click.version_option("", message=line, help="Show the version.")


def stacked(*options: Callable[..., Any]) -> Callable[..., Any]:
    """Several options as one decorator."""
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


seed_option = number_option("--seed", 0, help="Fix the deal. The default comes from the clock.")
jobs_option = number_option("--jobs", 1, 256, default=1, help="Processes to work in.")
level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="Deal only at this difficulty."
)
plain_option = flag("plain", help="Sentences with no pictures, for screen readers.")
session_options = stacked(
    flag("daily", help="Today's deal, the same for everyone."),
    click.option(
        "--resume",
        type=Whole(0),
        is_flag=False,
        flag_value=LATEST,
        metavar="[N]",
        help="Go on with the latest unfinished game, or with game N.",
    ),
    click.option(
        "--remember", is_flag=True, help="Keep the other options as defaults. Alone, forget them."
    ),
    flag("gui", help="Play in a window."),
    plain_option,
    flag("notes", default=None, help="Lines that help a person. On at a terminal."),
    flag("stay", help="When the game is decided, stay for another or a review."),
    flag("strict", help="For tests: stop with status 1 at a mistake or an unread line."),
)
