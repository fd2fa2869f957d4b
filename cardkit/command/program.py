"""A game's command: it plays when no subcommand is given, and never shows a traceback."""

import gc
import os
from typing import Any

import click

from cardkit.command.failures import Refusal, in_one_line
from cardkit.command.options import Roles, given_options
from cardkit.play.input_lines import BYTE_ORDER_MARK
from cardkit.safe_text import quoted
from cardkit.saving import settings_path
from cardkit.terminal.console import is_terminal, write_utf8


class Program(click.Group):
    """Its context's `obj` is the `roles` of its options."""

    def __init__(self, *args: Any, roles: Roles, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"], "obj": roles}
        settings["invoke_without_command"] = True
        super().__init__(*args, **settings)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        headings = {
            "seed": "The specified game",
            ctx.obj.first_variation: "Variations",
            "daily": "Coming back",
            "gui": "How it is played",
        }
        sections: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(ctx):
            if heading := headings.get(option.name or ""):
                rows = sections[heading] = []
            rows += filter(None, [option.get_help_record(ctx)])
        for heading, rows in sections.items():
            with formatter.section(heading):
                formatter.write_dl(rows, col_max=22)
        self.format_commands(ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        write_utf8()
        # A deck pasted from a file may bring its byte-order mark.
        args = [arg.lstrip(BYTE_ORDER_MARK) for arg in args]
        with in_one_line():
            if not ctx.resilient_parsing:
                self._recall(ctx, args)
            return super().parse_args(ctx, args)

    def _recall(self, ctx: click.Context, args: list[str]) -> None:
        """Give a game at a terminal or in a window its remembered defaults."""
        is_scripted = not is_terminal() and "--gui" not in args
        if is_scripted or not os.path.exists(settings_path(self.name or "")):
            return
        typed, subcommand, _ = self.make_parser(ctx).parse_args(args.copy())
        given = {name for name, value in typed.items() if value is not False}
        if not (subcommand or given & {"help", "version", "remember"}):
            from cardkit.command.remembering import recalled

            ctx.default_map = recalled(ctx, given)

    def invoke(self, ctx: click.Context) -> Any:
        with in_one_line():
            gc.freeze()  # What is loaded by now is kept to the end, and need not be swept then.
            given = given_options(ctx)
            for pair in ctx.obj.clashes:
                if all(name in given and ctx.params[name] is not False for name in pair):
                    raise Refusal(" cannot go with ".join(given[name] for name in pair))
            return super().invoke(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not (args[0].startswith("-") or ctx.resilient_parsing):
            commands = ", ".join(self.commands)
            advice = "put a list of cards in quotes" if given_options(ctx) else "see --help"
            raise Refusal(f"{quoted(args[0])} is not a subcommand ({commands}); {advice}")
        name, command, rest = super().resolve_command(ctx, args)
        for option in given_options(ctx).values():
            if not ctx.resilient_parsing:
                raise Refusal(f"{option} comes before {name}; a subcommand's options follow it")
        return name, command, rest
