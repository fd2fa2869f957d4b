"""The steps from a parsed command line to a game on the screen."""

import os
import sys
from collections.abc import Callable
from itertools import combinations
from typing import TYPE_CHECKING

import click

from cardkit.command import options
from cardkit.command.failures import NO, Refusal
from cardkit.command.options import LATEST_GAME, Role, Values
from cardkit.mistakes import Mistake
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import AnyGame
from cardkit.play.public import PublicGame, unwrap
from cardkit.play.reply import Style
from cardkit.saving import settings_path
from cardkit.session import Session
from cardkit.shuffle import daily_seed
from cardkit.terminal import repl
from cardkit.terminal.console import Console, is_terminal

if TYPE_CHECKING:
    from tkinter import Tk

    from cardkit.gui.window import Window


def launch(
    values: Values,
    game_type: type[AnyGame],
    new_game: Callable[..., PublicGame[AnyGame]],
    new_dialogue: Callable[..., Dialogue[AnyGame]],
    load_window: "Callable[[], type[Window[AnyGame]]] | None" = None,
) -> None:
    """Deal a game or resume one, and play it at the terminal or in a window.

    `new_game` is called with the options that choose the deal and the rules. `new_dialogue` is
    called with the game, a `Style` and any display options that are the game's own.
    `load_window` imports the game's window, which waits until it is needed as Tk is slow to load.
    A game with no window leaves it out, and does not declare --gui.
    """
    if click.get_current_context().invoked_subcommand:
        return  # click calls a group's own function before any subcommand.
    program, typed = game_type.program, options.typed()
    options.check_together(typed)
    remembered = _recall(program, typed)

    if values["resume"] is None:
        deal = options.with_role(values, Role.DEAL, Role.RULE)
        if deal.pop("daily"):
            deal["seed"] = daily_seed()
        number, game = None, _deal(new_game, deal, remembered)
    else:
        number, game = _resume(game_type, values["resume"])
    root = _new_root(program, remembered) if (values | remembered).get("gui") else None

    notices = []
    if remembered or values["remember"]:
        from cardkit.command.remembering import announcement, remember

        if values["remember"]:  # Options are kept only now that they are known to work.
            click.echo(remember(program, typed), err=True)
        else:
            click.echo(announcement(remembered))
        if rules := options.with_role(remembered, Role.RULE):
            notices.append(announcement(rules))  # The other options mean nothing in a window.

    display = options.with_role(values | remembered, Role.DISPLAY)
    display.pop("gui", None)
    plain, notes, stay = map(display.pop, ("plain", "notes", "stay"))
    if root and load_window:
        dialogue = new_dialogue(game, Style(notes=notes is not False), **display)
        session = Session(dialogue, saves=True, number=number, stays=True)
        try:
            load_window()(root, session, notices).run()
        finally:
            for line in session.leave():
                click.echo(line)
    else:
        console = Console(plain, notes)
        if number and not console.is_terminal:
            notice = f"A script's moves are not saved, so game {number} stays where it was."
            click.echo(notice, err=True)
        dialogue = new_dialogue(game, console.style, **display)
        session = Session(dialogue, saves=console.is_terminal, number=number, stays=stay)
        if objection := repl.play(session, console, values["strict"]):
            click.echo(f"Stopped by --strict: {objection}.", err=True)
            sys.exit(NO)


def _recall(program: str, typed: Values) -> Values:
    """The remembered options that apply. None do to a script, or where they are being replaced."""
    is_script = not (is_terminal() or typed.get("gui"))
    if is_script or "remember" in typed or not os.path.exists(settings_path(program)):
        return {}
    from cardkit.command.remembering import recall

    return recall(program, typed)


def _deal(
    new_game: Callable[..., PublicGame[AnyGame]], deal: Values, remembered: Values
) -> AnyGame:
    """Deal with as many of the remembered rules as the game accepts, and take the others out.

    Only the game knows, for example, that a typed deck lacks the jokers that were remembered.
    """
    rules, refusals = options.with_role(remembered, Role.RULE), []
    for count in range(len(rules) + 1):
        for set_aside in combinations(rules, count):
            kept = {name: rules[name] for name in rules if name not in set_aside}
            try:
                game = unwrap(new_game(**deal | kept))
            except Mistake as mistake:
                refusals.append(mistake)
            else:
                for name in set_aside:
                    del remembered[name]
                return game
    raise refusals[0]


def _resume(game_type: type[AnyGame], number: int) -> tuple[int, AnyGame]:
    """The stored game that --resume asks for, with its number."""
    from cardkit.saving import store

    for candidate in store.unfinished(game_type.program) if number == LATEST_GAME else [number]:
        try:
            game = store.load(game_type, candidate)
        except store.DamagedGame:
            if number != LATEST_GAME:
                raise
            click.echo(f"Game {candidate} is damaged, so it is passed over.", err=True)
            continue
        if game.is_over:
            raise Refusal(f"game {candidate} is finished")
        return candidate, game
    raise Refusal(f"there is no unfinished {game_type.program} game to resume")


def _new_root(program: str, remembered: Values) -> "Tk | None":
    """An empty window. If there can be none, a --gui that was only remembered is set aside."""
    try:
        from cardkit.gui.display import new_root

        return new_root(program)
    except (ImportError, Mistake) as error:
        if remembered.pop("gui", False):
            click.echo("No window can be opened, so the remembered --gui is not used.", err=True)
            return None
        if isinstance(error, Mistake):
            raise
        raise Refusal("this Python has no tkinter; install python3-tk, or use --no-gui") from error
