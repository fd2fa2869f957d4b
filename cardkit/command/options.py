"""What the three command lines have in common."""

import re
from collections.abc import Callable
from functools import reduce
from typing import Any

import click
from click.core import ParameterSource

from cardkit.mistakes import quoted
from cardkit.play.game import LEVELS

LATEST = 0  # The number that a bare --resume stands for.


class Whole(click.IntRange):
    """A whole number in the digits 0 to 9."""

    name = "whole number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if not re.fullmatch(r"\s*-?[0-9]{1,100}\s*", str(value)):
            self.fail(f"{quoted(value)} is not a whole number of up to 100 digits.", param, ctx)
        return super().convert(value, param, ctx)


def given_options(ctx: click.Context) -> dict[str, str]:
    """The options that the user typed: each one's name in Python, and on the command line."""
    return {
        option.name: (
            option.secondary_opts if ctx.params.get(option.name) is False else option.opts
        )[0]
        for option in ctx.command.params
        if option.name and ctx.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
    }


def number_option(
    name: str, low: int, high: int | None = None, **settings: Any
) -> Callable[..., Any]:
    """An option that takes a whole number within limits."""
    return click.option(name, type=Whole(low, high), metavar="N", show_default=True, **settings)


def flag(name: str, *names: str, **settings: Any) -> Callable[..., Any]:
    """An option that is on or off. Each has its opposite, to overrule one that is remembered."""
    return click.option(f"--{name}/--no-{name}", *names, **settings)


def stacked(*options: Callable[..., Any]) -> Callable[..., Any]:
    """Several options as one decorator."""
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


seed_option = number_option("--seed", 0, help="Fix the deal. The default comes from the clock.")
jobs_option = number_option("--jobs", 1, 256, default=1, help="Processes to work in.")
level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="Deal only at this difficulty."
)
plain_option = flag("plain", help="Sentences with no pictures, for screen readers.")
sitting_options = stacked(
    flag("daily", help="Today's deal, the same for everyone."),
    click.option(
        "--resume",
        type=Whole(0),
        is_flag=False,
        flag_value=LATEST,
        metavar="[N]",
        help="Go on with the latest unfinished game, or with game N.",
    ),
    flag("gui", help="Play in a window."),
    plain_option,
    flag("notes", default=None, help="Lines that help a person. On at a terminal."),
    flag("stay", help="When the game is decided, stay for another or a review."),
    flag("strict", help="For tests: stop with status 1 at a mistake or an unread line."),
)
