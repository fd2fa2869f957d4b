"""From a parsed command line to a game on the screen."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from cardkit.command.failures import NO, Refusal
from cardkit.command.options import LATEST, given_options
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.public import PublicGame, unwrap
from cardkit.play.reply import Style
from cardkit.session import Session
from cardkit.shuffle import daily_seed
from cardkit.terminal import repl
from cardkit.terminal.console import Console

if TYPE_CHECKING:
    from tkinter import Tk

    from cardkit.gui.window import Window

    WindowMaker = Callable[[Tk, Session[AnyGame], list[str]], Window[AnyGame]]


def launch(
    game_type: type[AnyGame],
    new_game: Callable[..., PublicGame[AnyGame]],
    converse: Callable[[AnyGame, Style], Dialogue[AnyGame]],
    window: "Callable[[], WindowMaker[AnyGame]]",
    *,
    daily: bool,
    resume: int | None,
    remember: bool,
    gui: bool,
    plain: bool,
    notes: bool | None,
    stay: bool,
    strict: bool,
    **deal: Any,
) -> None:
    """Deal a game or resume one, and play it in the terminal or in a window.

    The options that are not named here go to `new_game`. `window` imports the game's window,
    which is put off as Tk is slow to load.
    """
    ctx = click.get_current_context()
    if ctx.invoked_subcommand:
        return
    notices = []
    if remembered := given_options(ctx, ParameterSource.DEFAULT_MAP):
        from cardkit.command.remembering import announcement

        notices.append(announcement(ctx, remembered))
        click.echo(notices[0])
    if daily:
        deal["seed"] = daily_seed()
    for name, option in given_options(ctx).items():
        if resume is not None and name not in ctx.obj.session:
            raise Refusal(
                f"--resume keeps the game's own deal and rules, so it cannot take {option}"
            )
    number, game = (
        (None, unwrap(new_game(**deal))) if resume is None else _resumed(game_type, resume)
    )
    root = _new_root(game_type.program) if gui else None
    if remember:  # Only now, when it is known that these options work.
        from cardkit.command.remembering import keep_options

        click.echo(keep_options(ctx), err=True)
    if root:
        dialogue = converse(game, Style(notes=notes is not False))
        session = Session(dialogue, saves=True, number=number, stays=True)
        try:
            window()(root, session, notices).run()
        finally:
            for line in session.leave():
                click.echo(line)
        return
    console = Console(plain, notes)
    if number and not console.is_terminal:
        click.echo(
            f"A script's moves are not saved, so game {number} stays where it was.", err=True
        )
    dialogue = converse(game, console.style)
    session = Session(dialogue, saves=console.is_terminal, number=number, stays=stay)
    if objection := repl.play(session, console, strict):
        click.echo(f"Stopped by --strict: {objection}.", err=True)
        sys.exit(NO)


def _resumed(game_type: type[AnyGame], number: int) -> tuple[int, AnyGame]:
    from cardkit.saving import store

    for candidate in store.unfinished(game_type.program) if number == LATEST else [number]:
        try:
            game = store.load(game_type, candidate)
        except store.DamagedGame:
            if number != LATEST:
                raise
            click.echo(f"Game {candidate} is damaged, so it is passed over.", err=True)
            continue
        if game.is_over:
            raise Refusal(f"game {candidate} is finished")
        return candidate, game
    raise Refusal(f"there is no unfinished {game_type.program} game to resume")


def _new_root(program: str) -> "Tk":
    try:
        from cardkit.gui.display import new_root
    except ImportError as error:
        raise Refusal("this Python has no tkinter; install python3-tk, or use --no-gui") from error
    return new_root(program)
