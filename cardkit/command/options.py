"""What the three command lines have in common."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click
from click.core import ParameterSource

from cardkit.mistakes import Mistake, quoted
from cardkit.terminal.console import use_utf8

INTERRUPTED = 130
LATEST = 0  # The number that a bare --resume stands for.


class Refusal(click.ClickException):
    """A command that cannot be carried out: one line on standard error, and exit status 2."""

    exit_code = 2


class Program(click.Group):
    """A game's command. It plays when no subcommand is given, and never shows a traceback."""

    def __init__(self, *args: Any, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"]}
        settings["invoke_without_command"] = True
        super().__init__(*args, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        use_utf8()
        with _in_one_line():
            # A deck pasted from a file may bring its byte-order mark.
            return super().parse_args(ctx, [arg.lstrip("\ufeff") for arg in args])

    def invoke(self, ctx: click.Context) -> Any:
        with _in_one_line():
            return super().invoke(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not (args[0].startswith("-") or ctx.resilient_parsing):
            commands = ", ".join(self.commands)
            advice = "put a list of cards in quotes" if given_options(ctx) else "see --help"
            raise Refusal(f"{quoted(args[0])} is not a subcommand ({commands}); {advice}")
        name, command, rest = super().resolve_command(ctx, args)
        for option in given_options(ctx):
            if not ctx.resilient_parsing:
                raise Refusal(f"{option} comes before {name}; a subcommand's options follow it")
        return name, command, rest


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except (click.UsageError, Mistake) as error:
        message = error.format_message() if isinstance(error, click.UsageError) else str(error)
        printable = "".join(c if c.isprintable() else "?" for c in " ".join(message.split()))
        raise Refusal(printable) from error
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None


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
