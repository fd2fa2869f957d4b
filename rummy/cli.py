"""The `rummy` command."""

import sys
from collections import Counter
from contextlib import closing
from functools import partial
from typing import Any

import click

from cardkit import Illegal, __version__, parse_cards
from cardkit.command import options
from cardkit.command.failures import NO
from cardkit.command.launch import launch
from cardkit.command.program import Program, add_stored_game_commands
from cardkit.play.text import counted, share_with_interval
from cardkit.shuffle import chosen_seed
from cardkit.terminal.progress import with_progress
from rummy import Rules, distance, new_game, opponents, render
from rummy.dialogue import RummyDialogue
from rummy.game import Rummy
from rummy.grouping import arranged
from rummy.melds import HAND_SIZE, MOST_JOKERS
from rummy.rules import MOST_ROUNDS


def _opponents(ctx: click.Context, param: click.Parameter, start: str) -> list[str]:
    return [name for name in opponents.NAMES if name.startswith(start)]


def _load_window() -> type[Any]:
    from rummy.window import GameWindow

    return GameWindow


ace_high_rule = options.rule("--ace-high/--no-ace-high", help="Allow Q-K-A as well as A-2-3.")
jokers_rule = options.number("--jokers", 0, MOST_JOKERS, default=0, help="Wild cards in the deck.")


@click.group("rummy", cls=Program)
@options.seed
@options.deal("--deck", metavar="CARDS", help="The cards in dealing order; ? is any, ... the rest.")
@options.choice("--opponent", opponents.NAMES, default="classic", help="Who you play.")
@options.number("--rounds", 1, MOST_ROUNDS, help="Play a match of N hands, with a score.")
@ace_high_rule
@jokers_rule
@options.gui
@options.for_launch
@options.version(message=f"rummy {__version__}")
def main(**values: Any) -> None:
    """Play ten-card rummy against the computer. Type help at the prompt for the rules.

    \b
    Examples:
      rummy --seed 42
      rummy --opponent expert --ace-high --jokers 2
      rummy match expert classic --games 200
    """
    launch(values, Rummy, new_game, RummyDialogue, _load_window)


@main.command(epilog="Example: rummy check 6S 7S 8S 8H 8D 8C 2C 3C 4C JK")
@click.argument("cards", nargs=-1)
@ace_high_rule
def check(cards: tuple[str, ...], ace_high: bool) -> None:
    """Judge ten cards. The exit status is 1 if they are no win."""
    hand = parse_cards(" ".join(cards))
    if len(hand) != HAND_SIZE:
        raise Illegal(f"a hand has ten cards, not {len(hand)}")
    if missing := distance(hand, ace_high):
        click.echo(f"Cards from a win: {missing}")
        sys.exit(NO)
    click.echo(f"Win: {render.sets(arranged(tuple(hand), ace_high))}")


@main.command(epilog="Example: rummy match expert classic --games 2000 --seed 1 --jobs 4")
@click.argument("first", shell_complete=_opponents)
@click.argument("second", shell_complete=_opponents)
@options.number("--games", 1, 10**9, default=200, help="Games to play: two on each deal.")
@options.seed
@ace_high_rule
@jokers_rule
@options.jobs
def match(first: str, second: str, games: int, seed: int | None, jobs: int, **rules: Any) -> None:
    """Play two computer players against each other. A draw is half a win.

    Each is an opponent's name, or a Python file with takes_discard(view) and throw(view).
    """
    from cardkit.command.parallel import in_order
    from rummy.match import DRAW, LOSS, WIN, player, result

    names = [name.lower() if name.lower() in opponents.NAMES else name for name in (first, second)]
    for name in names:
        player(name)  # A file that will not load is refused before any work begins.
    seed = chosen_seed(seed)
    click.echo(f"Seed: {seed}", err=True)
    play = partial(result, names, Rules(**rules), seed)
    with closing(in_order(play, range(games), jobs)) as played:
        tally = Counter(with_progress(played, games, "games"))
    click.echo(f"{tally[WIN]} won, {tally[LOSS]} lost, {tally[DRAW]} drawn", err=True)
    share = (tally[WIN] + DRAW * tally[DRAW]) / games
    click.echo(f"{names[0]} wins {share_with_interval(share, games)} of {counted(games, 'game')}")


add_stored_game_commands(main, Rummy, RummyDialogue)
