"""The `game24` command."""

import sys
from typing import Any

import click

from cardkit import Illegal, __version__
from cardkit.cards import KING
from cardkit.command import options
from cardkit.command.failures import NO
from cardkit.command.launch import launch
from cardkit.command.options import SPECIFIED
from cardkit.command.program import Program, add_stored_game_commands
from cardkit.shuffle import chosen_seed
from game24 import Rules, new_game, solutions
from game24.dealer import every_puzzle
from game24.dialogue import Game24Dialogue
from game24.game import Game24
from game24.rules import CHANCES, LEAST_HIGHEST, MOST_ROUNDS, RIVALS
from game24.solving.difficulty import difficulty
from game24.solving.distinct import distinct_solutions

MAX_HELP = "No card above N, from 6 up."
PLAYERS_HELP = "A race at one keyboard: red,blue or a number."


def _load_window() -> type[Any]:
    from game24.window import GameWindow

    return GameWindow


max_option = options.number("--max", LEAST_HIGHEST, KING, "highest", default=KING, help=MAX_HELP)


@click.group("game24", cls=Program)
@options.seed
@options.deal("--cards", metavar="CARDS", help='The four cards or values, such as "3 4 A 9".')
@options.number("--chances", 1, default=CHANCES, section=SPECIFIED, help="Tries at each hand.")
@options.number("--rounds", 1, MOST_ROUNDS, help="Play N hands, with a score.")
@options.level
@max_option
@options.rule("--players", metavar="NAMES", clashes=["rival", "chances"], help=PLAYERS_HELP)
@options.choice("--rival", RIVALS, help="Race the computer.")
@options.rule("--any/--no-any", "any_hand", help="Deal hands with no solution too.")
@options.gui
@options.for_launch
@options.version(message=f"game24 {__version__}")
def main(**values: Any) -> None:
    """Make 24 from four cards. Type help at the prompt for the rules.

    \b
    Examples:
      game24 --cards "3H 4D AS 9C"
      game24 --rounds 5 --level hard
      game24 solve 3 3 8 8
    """
    launch(values, Game24, new_game, Game24Dialogue, _load_window)


@main.command()
@click.argument("cards", nargs=-1)
@click.option("--all", "every_hand", is_flag=True, help="Count and rate all 1,820 hands.")
@max_option
def solve(cards: tuple[str, ...], every_hand: bool, highest: int) -> None:
    """Print the distinct solutions of four cards, easiest first.

    The exit status is 1 if there are none. With --all, each line has a hand, its number of
    solutions and its difficulty.

    \b
    Examples:
      game24 solve 3 3 8 8
      game24 solve --all
    """
    if every_hand and cards:
        raise Illegal("solve takes either four cards or --all")
    if every_hand:
        for hand in every_puzzle(Rules(highest=highest)):
            rating = "-" if (seconds := difficulty(hand)) is None else f"{seconds:.2f}"
            click.echo(f"{' '.join(map(str, hand))}\t{len(distinct_solutions(hand))}\t{rating}")
        return
    if highest < KING:
        raise Illegal("--max goes with --all")
    found = solutions(" ".join(cards))
    click.echo("\n".join(map(str, found)) or "No solution.")
    sys.exit(0 if found else NO)


@main.command(epilog="Example: game24 sheet --count 20 --level easy --max 10 | lpr")
@options.number("--count", 1, default=20, help="Puzzles. Twenty fill a page.")
@options.seed
@options.level
@max_option
def sheet(count: int, seed: int | None, **rules: Any) -> None:
    """Print puzzles to hand out, and a page of answers."""
    from game24.sheet import sheet_text

    click.echo(sheet_text(count, chosen_seed(seed), Rules(**rules)))


add_stored_game_commands(main, Game24, Game24Dialogue)
