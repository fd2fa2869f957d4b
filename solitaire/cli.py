"""The `solitaire` command."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, BinaryIO

import click

from cardkit import Illegal, __version__
from cardkit.command import options
from cardkit.command.failures import FAILED, NO
from cardkit.command.launch import launch
from cardkit.command.options import VARIATIONS
from cardkit.command.program import Program, add_stored_game_commands
from cardkit.play.input_lines import decoded
from cardkit.play.public import PublicGame, unwrap
from cardkit.terminal.progress import thinking, with_progress
from solitaire import SECONDS, hint, new_game, render, solve
from solitaire.compiled import SEARCH, slow_search_notice
from solitaire.dialogue import SolitaireDialogue
from solitaire.game import Solitaire
from solitaire.rules import DRAWS, SCORINGS, Rules

SCORING_HELP = "; or ".join(map(render.scoring, SCORINGS)) + "."
FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
NO_FILE = "\0"  # --board has this value when it is given alone. No file has such a name.
SOLVE_STATUS = {True: 0, False: NO, None: 3}


def _passes(ctx: click.Context, param: click.Parameter, text: str) -> int | str:
    if text.strip().lower() == "unlimited":
        return "unlimited"
    if not text.strip().isdecimal():
        raise click.BadParameter("it must be a number from 1 up, or unlimited.")
    return int(options.WholeNumber(1).convert(text, param, ctx))


def _seeds(ctx: click.Context, param: click.Parameter, text: str | None) -> range | None:
    if text is None:
        return None
    bounds = re.fullmatch(r"\s*([0-9]{1,18})\s*(?:-\s*([0-9]{1,18})\s*)?", text)
    if not bounds or not (seeds := range(int(bounds[1]), int(bounds[2] or bounds[1]) + 1)):
        raise click.BadParameter("it must be a rising range, such as 1-1000.")
    return seeds


def _seconds(ctx: click.Context, param: click.Parameter, seconds: float) -> float:
    if not seconds > 0:  # Unlike click.FloatRange, this refuses nan.
        raise click.BadParameter("it must be a number above 0.")
    return seconds


def _board(ctx: click.Context, param: click.Parameter, path: str | None) -> str | None:
    """The text of the board that --board names."""
    if path is None or ctx.resilient_parsing:
        return None
    from solitaire.board_text import NOTHING_KNOWN, SIZE_LIMIT

    if path == NO_FILE:
        return NOTHING_KNOWN
    if path == "-" and ctx.parent is None:
        raise Illegal("a game reads its moves from standard input, so --board needs a file")
    FILE.convert(path, param, ctx)
    return decoded(_opened(path)).read(SIZE_LIMIT + 1)


def _opened(path: str) -> BinaryIO:
    if path == "-" and sys.stdin is None:
        raise Illegal("standard input is closed")
    return click.open_file(path, "rb")  # type: ignore[return-value]


def _new_game(**deal: Any) -> PublicGame[Solitaire]:
    if deal["board"] is not None:
        from solitaire.board_text import stated_rules

        # A board's own rules overrule the defaults and what is remembered, but not what is typed.
        for name in stated_rules(deal["board"]).keys() - options.typed().keys():
            del deal[name]
    with thinking():
        return new_game(**deal)


def _new_daily_game(seed: int, **deal: Any) -> PublicGame[Solitaire]:
    """The first deal from `seed` up that can be won. --level and --winnable choose their own."""
    from solitaire.coach.levels import first_daily_seed

    if not (deal["winnable"] or deal["level"]):
        with thinking():
            seed = first_daily_seed(seed, _new_game(**deal).view.rules)
    return _new_game(seed=seed, **deal)


def _load_window() -> type[Any]:
    from solitaire.window import GameWindow

    return GameWindow


DECK_HELP = "The cards in dealing order (? is any, ... the rest), or another program's deal."
BOARD_HELP = "Begin from a position, with unknown cards. Alone, from a deal that is all unknown."
WINNABLE_HELP = "Deal the first seed from this one up that is proved winnable."
DECKS_HELP = "The four opening listings. The last gives the deal away."
SECONDS_HELP = "CPU time for a deal, after which it is unknown."
CHOOSING = ["daily", "winnable", "level"]  # These options choose a seed, so no cards go with them.

passes_option = partial(options.rule, "--passes", metavar="N|unlimited", show_default=True)
rule_options = options.stacked(
    options.choice("--draw", DRAWS, default=Rules().draw, help="Cards in a flip."),
    passes_option(default=str(Rules().passes), callback=_passes, help="Passes through the deck."),
    options.choice("--scoring", SCORINGS, default=Rules().scoring, help=SCORING_HELP),
)
board_option = partial(options.deal, "--board", metavar="[FILE]", is_flag=False, flag_value=NO_FILE)
game_options = options.stacked(
    options.seed,
    options.deal("--deck", metavar="CARDS", clashes=CHOOSING, help=DECK_HELP),
    board_option(
        clashes=["seed", "deck", *CHOOSING], section=VARIATIONS, callback=_board, help=BOARD_HELP
    ),
    rule_options,
    options.rule("--winnable/--no-winnable", help=WINNABLE_HELP),
    options.level,
)
_seconds_option = partial(click.option, "--seconds", metavar="S", show_default=True)
seconds_option = _seconds_option(default=SECONDS, callback=_seconds, help=SECONDS_HELP)


@click.group("solitaire", cls=Program)
@game_options
@options.display("--decks/--no-decks", section=VARIATIONS, default=True, help=DECKS_HELP)
@options.gui
@options.for_launch
@options.version(message=f"solitaire {__version__} (search: {SEARCH})")
def main(**values: Any) -> None:
    """Play Klondike solitaire. Type help at the prompt for the moves.

    \b
    Examples:
      solitaire --seed 42
      solitaire --winnable --draw 1 --passes unlimited
      solitaire solve --seed 42 | solitaire --seed 42
    """
    launch(values, Solitaire, _new_game, SolitaireDialogue, _load_window, _new_daily_game)


@main.command("solve")
@game_options
@seconds_option
def solve_command(seconds: float, **deal: Any) -> None:
    """Print whether a deal can be won, and the moves that win it.

    The exit status is 0 if it is winnable, 1 if it is unwinnable and 3 if that is unknown.

    \b
    Examples:
      solitaire solve --seed 42 | solitaire --seed 42
      solitaire solve --board position.txt
    """
    options.check_together(options.typed())
    game = _new_game(**deal)
    if deal["deck"] is not None:
        from solitaire.board_text import board_of_deck

        if board := board_of_deck(deal["deck"], game.view.rules):
            game = new_game(board=board)
    elif deal["board"] is None and game.seed != deal["seed"]:
        click.echo(f"Seed: {game.seed}", err=True)
    _warn_if_slow()
    solution = solve(game, seconds)
    # The moves are found before the verdict is read, as a win that does not replay is no win.
    lines = list(map(str, solution.moves))
    if solution.is_winnable is None and unwrap(game).board.has_unknown:
        lines = list(_in_place_of_a_win(unwrap(game)))
    click.echo("\n".join([f"# {solution}", *lines]))
    sys.exit(SOLVE_STATUS[solution.is_winnable])


def _in_place_of_a_win(game: Solitaire) -> Iterator[str]:
    """Comments on shuffles of the unknown cards, and the hint's moves up to the next new card."""
    from solitaire.coach.peek import shuffle_verdicts

    with thinking():
        verdicts = shuffle_verdicts(game.board, game.rules)
    yield from (f"# {line}" for line in render.shuffles(game.board, verdicts))
    face_down = game.board.cards_face_down
    while game.board.cards_face_down == face_down and not game.board.to_name():
        if (move := hint(game.view)) is None:
            return
        game.play(move)
        yield str(move)


@main.command()
@click.argument("file", type=FILE, required=False)
@click.option("--seeds", metavar="A-B", callback=_seeds, help="Solve these seeds, not a file.")
@rule_options
@seconds_option
@click.option("--fair", is_flag=True, help="Play each deal by hints, which do not peek.")
@options.jobs
def survey(
    file: str | None, seeds: range | None, seconds: float, fair: bool, jobs: int, **rules: Any
) -> None:
    """Solve many deals: a deck on each line of FILE (- is stdin), or seeds.

    Each gets a line: its id, line number or seed, the verdict and the CPU seconds.

    \b
    Examples:
      solitaire survey --seeds 1-1000 --passes unlimited --jobs 4
      solitaire survey decks.txt --seconds 1
    """
    from cardkit.command.parallel import in_order
    from solitaire.deals import Row, read_deals
    from solitaire.survey import examine, summary

    if (seeds is None) == (file is None):
        raise Illegal("survey takes either a file of decks or --seeds")
    deals: Iterable[int | Row] = seeds or read_deals(_opened(file or "-"))
    _warn_if_slow()
    verdicts, has_faults = Counter[str](), False
    found = in_order(partial(examine, rules, None if fair else seconds), deals, jobs)
    try:
        for finding in with_progress(found, len(seeds) if seeds else None, "deals"):
            if finding.skipped:
                click.echo(finding.skipped, err=True)
            elif finding.fault:
                has_faults = True
                click.echo(f"Error: {finding.fault}", err=True)
            else:
                verdicts[finding.verdict] += 1
                click.echo(f"{finding.label}\t{finding.verdict}\t{finding.seconds:.4f}")
    finally:
        found.close()
        if verdicts:
            click.echo(summary(verdicts), err=True)
    if not (verdicts or has_faults):
        raise Illegal("the file holds no deal")
    sys.exit(FAILED if has_faults else 0)


def _warn_if_slow() -> None:
    if notice := slow_search_notice():
        click.echo(notice, err=True)


add_stored_game_commands(main, Solitaire, SolitaireDialogue)
