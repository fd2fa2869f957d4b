"""What the three command lines have in common."""

import re
from collections.abc import Callable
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


def given_options(ctx: click.Context) -> list[str]:
    """The options that the user typed."""
    return [
        option.opts[0]
        for option in ctx.command.params
        if ctx.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
    ]


def number_option(
    name: str, low: int, high: int | None = None, **settings: Any
) -> Callable[..., Any]:
    """An option that takes a whole number within limits."""
    return click.option(name, type=Whole(low, high), metavar="N", show_default=True, **settings)


seed_option = number_option("--seed", 0, help="Fix the deal. The default comes from the clock.")
jobs_option = number_option("--jobs", 1, 256, default=1, help="Processes to work in.")
plain_option = click.option(
    "--plain", is_flag=True, help="ASCII sentences with no pictures, for screen readers."
)
gui_option = click.option("--gui", is_flag=True, help="Play in a window.")
resume_option = click.option(
    "--resume",
    type=Whole(0),
    is_flag=False,
    flag_value=LATEST,
    metavar="[N]",
    help="Go on with the latest unfinished game, or with game N.",
)
level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="Deal only at this difficulty."
)
