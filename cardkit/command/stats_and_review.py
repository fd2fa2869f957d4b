"""The subcommands that read stored games."""

from collections.abc import Callable

import click

from cardkit.command import options
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.reply import Style
from cardkit.terminal.console import Console
from cardkit.terminal.progress import Thinking


def add_stored_game_commands(
    main: click.Group,
    game_type: type[AnyGame],
    new_dialogue: Callable[[AnyGame, Style], Dialogue[AnyGame]],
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
        with Thinking() as thinking:
            dialogue.on_progress = thinking.on_progress
            lessons = list(dialogue.lessons())
        if dialogue.review_is_help and not dialogue.game.is_over:
            store.note_help(number)
        console.say(dialogue.worded(lessons))
