"""The click group that is a game's command, and the two subcommands that every game has."""

import gc
import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import Any

import click

from cardkit.command import options
from cardkit.command.failures import failures_in_one_line
from cardkit.mistakes import Illegal
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.input_lines import BYTE_ORDER_MARK
from cardkit.safe_text import quoted
from cardkit.terminal.console import Console
from cardkit.terminal.progress import thinking


class Program(click.Group):
    """A command that plays when it is given no subcommand, and reports a failure in one line."""

    def __init__(self, **settings: Any) -> None:
        context = {"help_option_names": ["-h", "--help"]}
        super().__init__(**settings, context_settings=context, invoke_without_command=True)
        # An option needs a role, so it is declared through `options` and not with click.option.
        assert all(isinstance(each, options.Option) for each in self.params)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the options by section. click's own --help is no `Option`, and goes in the last."""
        sections: dict[str, list[tuple[str, str]]] = {name: [] for name in options.HELP_SECTIONS}
        for option in self.get_params(ctx):
            if row := option.get_help_record(ctx):
                sections[getattr(option, "section", options.HOW_PLAYED)].append(row)
        for section, rows in sections.items():
            if rows:
                with formatter.section(section):
                    formatter.write_dl(rows, col_max=22)
        self.format_commands(ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        for stream in (sys.stdout, sys.stderr):  # Output is UTF-8, whatever the locale.
            if isinstance(stream, TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        # A deck that is pasted from a file may bring the file's byte-order mark with it.
        args = [arg.lstrip(BYTE_ORDER_MARK) for arg in args]
        with failures_in_one_line():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        gc.freeze()  # Python then exits sooner, as it does not search the modules for garbage.
        with failures_in_one_line():
            return super().invoke(ctx)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """Refuse a word that is no subcommand, and a game's option in front of one that is."""
        if not ctx.resilient_parsing:  # click sets this while the shell completes a word.
            word, typed = args[0], options.typed()
            if word not in self.commands and not word.startswith("-"):
                commands = ", ".join(self.commands)
                advice = "put a list of cards in quotes" if typed else "see --help"
                raise Illegal(f"{quoted(word)} is not a subcommand ({commands}); {advice}")
            if word in self.commands and typed:
                option = options.spelled(*typed.popitem())
                raise Illegal(f"{option} comes before {word}; a subcommand's options follow it")
        return super().resolve_command(ctx, args)


def add_stored_game_commands(
    main: click.Group, game_type: type[AnyGame], new_dialogue: Callable[..., Dialogue[AnyGame]]
) -> None:
    """Give a game's command its `stats` and `review`."""

    @main.command(epilog=f"Example: {game_type.program} stats")
    @options.plain
    def stats(plain: bool) -> None:
        """Show games played and won, and those that can be resumed."""
        from cardkit.saving.report import report

        Console(plain).say([report(game_type, plain)])

    @main.command(epilog=f"Example: {game_type.program} review 7")
    @click.argument("number", type=options.WholeNumber(1), required=False, metavar="[N]")
    @options.plain
    def review(number: int | None, plain: bool) -> None:
        """Learn from stored game N, or from the latest."""
        from cardkit.saving import store

        console, number = Console(plain), number or store.latest(game_type.program)
        dialogue = new_dialogue(store.load(game_type, number), console.style)
        console.names = dialogue.names
        with thinking():
            lessons = list(dialogue.lessons())
        if dialogue.review_is_help and not dialogue.game.is_over:
            store.note_help(number)
        console.say(dialogue.worded(lessons))
