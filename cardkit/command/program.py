"""A game's command: it plays when no subcommand is given, and never shows a traceback."""

from typing import Any

import click

from cardkit.command.failures import Refusal, in_one_line
from cardkit.command.options import given_options
from cardkit.mistakes import quoted
from cardkit.play.typed import BYTE_ORDER_MARK
from cardkit.terminal.console import write_utf8


class Program(click.Group):
    def __init__(self, *args: Any, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"]}
        settings["invoke_without_command"] = True
        super().__init__(*args, **settings)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        write_utf8()
        with in_one_line():
            # A deck pasted from a file may bring its byte-order mark.
            return super().parse_args(ctx, [arg.lstrip(BYTE_ORDER_MARK) for arg in args])

    def invoke(self, ctx: click.Context) -> Any:
        with in_one_line():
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
