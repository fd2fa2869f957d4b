"""The click group that is a game's command."""

import gc
from typing import Any

import click

from cardkit.command import options
from cardkit.command.failures import Refusal, failures_in_one_line
from cardkit.play.input_lines import BYTE_ORDER_MARK
from cardkit.safe_text import quoted
from cardkit.terminal.console import write_utf8


class Program(click.Group):
    """A command that plays when it is given no subcommand, and tells any failure in one line."""

    def __init__(self, *args: Any, **settings: Any) -> None:
        settings["context_settings"] = {"help_option_names": ["-h", "--help"]}
        settings["invoke_without_command"] = True
        super().__init__(*args, **settings)
        assert all(isinstance(each, options.Option) for each in self.params), (
            "declare it with `options`"
        )

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the options in sections. Only click's own --help has no section of its own."""
        for section in options.HELP_SECTIONS:
            rows = [
                row
                for option in self.get_params(ctx)
                if getattr(option, "section", options.HOW_PLAYED) == section
                and (row := option.get_help_record(ctx))
            ]
            if rows:
                with formatter.section(section):
                    formatter.write_dl(rows, col_max=22)
        self.format_commands(ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        write_utf8()
        # A deck that is pasted from a file may bring the file's byte-order mark with it.
        args = [arg.lstrip(BYTE_ORDER_MARK) for arg in args]
        with failures_in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        gc.freeze()  # Python then exits sooner, as it does not search the modules for garbage.
        with failures_in_one_line():
            return super().invoke(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Refuse a word that is no subcommand, and a game's option in front of one that is."""
        if not ctx.resilient_parsing:  # The shell sets this while it completes a word.
            word, typed = args[0], options.typed()
            if word not in self.commands and not word.startswith("-"):
                commands = ", ".join(self.commands)
                advice = "put a list of cards in quotes" if typed else "see --help"
                raise Refusal(f"{quoted(word)} is not a subcommand ({commands}); {advice}")
            if word in self.commands and typed:
                option = options.spelled(*typed.popitem())
                raise Refusal(f"{option} comes before {word}; a subcommand's options follow it")
        return super().resolve_command(ctx, args)
