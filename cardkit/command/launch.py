"""The steps from a parsed command line to a game on the screen."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from cardkit.command import options, remembering
from cardkit.command.failures import NO
from cardkit.command.options import LATEST_GAME, Role, Values
from cardkit.mistakes import Illegal, Mistake
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.public import PublicGame
from cardkit.play.reply import Style
from cardkit.session import Session
from cardkit.shuffle import DAILY_SEEDS, daily_seed
from cardkit.terminal import repl
from cardkit.terminal.console import Console, is_terminal

if TYPE_CHECKING:
    from tkinter import Tk


def launch(
    values: Values,
    game_type: type[AnyGame],
    new_game: Callable[..., PublicGame[AnyGame]],
    new_dialogue: Callable[..., Dialogue[AnyGame]],
    load_window: Callable[[], type[Any]] | None = None,
    new_daily_game: Callable[..., PublicGame[AnyGame]] | None = None,
) -> None:
    """Deal a game or resume one, and play it at the terminal or in a window.

    `values` holds every option, whether typed or left at its default. `new_game` is called with
    those whose role is DEAL or RULE; with --daily, `new_daily_game` is called in its place if
    there is one. `new_dialogue` takes the game, a `Style` and any extra DISPLAY options.
    `load_window` returns the game's class of window, and so puts off the slow import of Tk. A game
    with no window omits it, and --gui too.
    """
    if click.get_current_context().invoked_subcommand:
        return  # click calls a group's own function before any subcommand.
    program, typed = game_type.program, options.typed()
    options.check_together(typed)
    is_script = not (is_terminal() or typed.get("gui"))  # Moves come from a pipe or a file.
    remembered = {} if is_script else remembering.recall(program, typed)

    number = day = None  # These are the game's number in the store, and a daily deal's date.
    if values.pop("daily"):
        values["seed"] = daily_seed()
        day, new_game = values["seed"] // DAILY_SEEDS, new_daily_game or new_game
    if values["resume"] is None:
        game, remembered = remembering.deal_game(new_game, values, remembered)
    else:
        number, game = _resume(game_type, values["resume"])
    if (number or day) and not is_script:
        from cardkit.saving import daily

        if day:  # --daily resumes today's game, if that was left unfinished.
            number, game = daily.go_on_with(game, day)
        elif number:  # The game that --resume found may be a daily deal.
            day = daily.day_of(number)
    root = _empty_window(program, remembered) if (values | remembered).get("gui") else None
    if values["remember"]:  # Options are kept only now that they are known to work.
        remembering.remember(program, typed)
    elif remembered:
        click.echo(remembering.announcement(remembered))

    display = options.with_role(values | remembered, Role.DISPLAY)
    extras = {name: display[name] for name in display.keys() - {"gui", "plain", "notes", "stay"}}
    if root and load_window:
        dialogue = new_dialogue(game, Style(notes=display["notes"] is not False), **extras)
        session = Session(dialogue, saves=True, number=number, day=day, stays=True)
        rules = options.with_role(remembered, Role.RULE)  # A window announces only these.
        try:
            load_window()(root, session, [remembering.announcement(rules)] if rules else []).run()
        finally:
            for line in session.leave():
                click.echo(line)
        return
    if number and is_script:
        notice = f"A script's moves are not saved, so game {number} stays where it was."
        click.echo(notice, err=True)
    console = Console(display["plain"], display["notes"])
    dialogue = new_dialogue(game, console.style, **extras)
    session = Session(dialogue, saves=not is_script, number=number, day=day, stays=display["stay"])
    if objection := repl.play(session, console, values["strict"]):
        click.echo(f"Stopped by --strict: {objection}.", err=True)
        sys.exit(NO)


def _resume(game_type: type[AnyGame], wanted: int) -> tuple[int, AnyGame]:
    """The number and the stored game that --resume asks for: game N, or the latest that loads."""
    from cardkit.saving import store

    for number in store.unfinished(game_type.program) if wanted == LATEST_GAME else [wanted]:
        try:
            game = store.load(game_type, number)
        except store.DamagedGame:
            if wanted != LATEST_GAME:
                raise
            click.echo(f"Game {number} is damaged, so it is passed over.", err=True)
            continue
        if game.is_over:
            raise Illegal(f"game {number} is finished")
        return number, game
    raise Illegal(f"there is no unfinished {game_type.program} game to resume")


def _empty_window(program: str, remembered: Values) -> "Tk | None":
    """Open a window. If none opens, remove --gui from `remembered`, or fail if it was typed."""
    try:
        from cardkit.gui.display import new_root

        return new_root(program)
    except (ImportError, Mistake) as error:
        if remembered.pop("gui", False):
            click.echo("No window can be opened, so the remembered --gui is not used.", err=True)
            return None
        if isinstance(error, Mistake):
            raise
        raise Illegal("this Python has no tkinter; install python3-tk, or use --no-gui") from error
