"""The `solitaire` command."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TextIO

import click

from cardkit import __version__
from cardkit.command.launch import launch, stats_command
from cardkit.command.options import (
    Program,
    Refusal,
    Whole,
    deck_from,
    jobs_option,
    plain_option,
    resume_option,
    seed_option,
    seed_or_default,
)
from cardkit.play.typed import bounded_lines, is_skipped
from solitaire.dialogue import SolitaireDialogue
from solitaire.game import Solitaire
from solitaire.rules import DRAWS, Rules
from solitaire.solving.search import IS_COMPILED

Command = Callable[..., Any]
SOLVE_STATUS = {True: 0, False: 1, None: 3}


def _passes(ctx: click.Context, param: click.Parameter, text: str) -> int | None:
    if text.strip().lower() == "unlimited":
        return None
    if not text.strip().isdecimal():
        raise click.BadParameter("it must be a number from 1 up, or unlimited.")
    return int(Whole(1).convert(text, param, ctx))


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


def rule_options(command: Command) -> Command:
    """An option for each field of `Rules`."""
    option, usual = partial(click.option, show_default=True), Rules()
    draw = option("--draw", type=click.Choice(DRAWS), default=usual.draw, help="Cards in a flip.")
    passes = option(
        "--passes",
        metavar="N|unlimited",
        default=str(usual.passes),
        callback=_passes,
        help="Passes through the deck.",
    )
    scoring = option(
        "--scoring",
        type=click.Choice(["standard", "vegas"], case_sensitive=False),
        default=usual.scoring,
        help="10 a card; or -52, and 5 a card.",
    )
    return draw(passes(scoring(command)))


deck_option = click.option("--deck", metavar="CARDS", help="The 52 cards, in dealing order.")
winnable_option = click.option(
    "--winnable", is_flag=True, help="Deal the first seed from this one up that is proved winnable."
)
seconds_option = click.option(
    "--seconds",
    metavar="S",
    default=10.0,
    show_default=True,
    callback=_seconds,
    help="CPU time for a deal, after which it is unknown.",
)


def _new_game(seed: int | None, deck: str | None, winnable: bool, rules: Rules) -> Solitaire:
    seed = seed_or_default(seed, deck)
    if winnable and deck is not None:
        raise Refusal("--winnable chooses a seed, so it cannot go with --deck")
    if winnable:
        from solitaire.solving.adviser import first_winnable_seed

        seed = first_winnable_seed(seed, rules)
    return Solitaire(seed, deck_from(deck, seed), rules)


@click.group("solitaire", cls=Program)
@seed_option
@deck_option
@winnable_option
@rule_options
@click.option("--no-decks", is_flag=True, help="Leave out the four opening listings.")
@plain_option
@resume_option
@click.version_option(
    __version__,
    message=f"solitaire %(version)s (search: {'compiled' if IS_COMPILED else 'pure Python'})",
)
def main(
    seed: int | None,
    deck: str | None,
    winnable: bool,
    no_decks: bool,
    plain: bool,
    resume: int | None,
    **rules: Any,
) -> None:
    """Play Klondike solitaire. Type help at the prompt for the moves.

    \b
    Examples:
      solitaire --seed 42
      solitaire --winnable --draw 1 --passes unlimited
      solitaire solve --seed 42 | solitaire --seed 42
    """
    launch(
        Solitaire,
        lambda: _new_game(seed, deck, winnable, Rules(**rules)),
        partial(SolitaireDialogue, lists_decks=not no_decks),
        resume=resume,
        plain=plain,
    )


@main.command()
@seed_option
@deck_option
@winnable_option
@rule_options
@seconds_option
def solve(seed: int | None, deck: str | None, winnable: bool, seconds: float, **rules: Any) -> None:
    """Print whether a deal can be won, and the moves that win it.

    The exit status is 0 if it is winnable, 1 if it is unwinnable and 3 if that is unknown.

    \b
    Example:
      solitaire solve --seed 42 | solitaire --seed 42
    """
    from solitaire.solving.shortening import winning_line
    from solitaire.solving.solver import solve_within

    game = _new_game(seed, deck, winnable, Rules(**rules))
    if deck is None and game.seed != seed:
        click.echo(f"Seed: {game.seed}", err=True)
    verdict = solve_within(game.board, game.rules, seconds)
    line = winning_line(verdict.steps, game.board, game.rules) if verdict.is_winnable else []
    click.echo("\n".join([f"# {verdict}", *(str(move) for _, move in line)]))
    sys.exit(SOLVE_STATUS[verdict.is_winnable])


@main.command()
@click.argument("file", type=click.File(encoding="utf-8-sig", errors="replace"), required=False)
@click.option("--seeds", metavar="A-B", callback=_seeds, help="Solve these seeds, not a file.")
@rule_options
@seconds_option
@jobs_option
def survey(
    file: TextIO | None, seeds: range | None, seconds: float, jobs: int, **rules: Any
) -> None:
    """Solve many deals: a deck on each line of FILE (- is stdin), or seeds.

    Each gets a line: its line number or seed, the verdict and the CPU seconds.

    \b
    Examples:
      solitaire survey --seeds 1-1000 --passes unlimited --jobs 4
      solitaire survey decks.txt --seconds 1
    """
    from cardkit.terminal.progress import with_progress
    from solitaire.survey import Deal, findings, summary

    deals: Iterable[Deal]
    if seeds and not file:
        deals = ((seed, None) for seed in seeds)
    elif file and not seeds:
        deals = (line for line in enumerate(bounded_lines(file), 1) if not is_skipped(line[1]))
    else:
        raise Refusal("survey takes either a file of decks or --seeds")
    verdicts, has_faults = Counter[str](), False
    found = findings(deals, Rules(**rules), seconds, jobs)
    try:
        for finding in with_progress(found, len(seeds) if seeds else None, "deals"):
            if finding.fault:
                has_faults = True
                click.echo(f"Error: line {finding.number}: {finding.fault}", err=True)
            else:
                verdicts[finding.verdict] += 1
                click.echo(f"{finding.number}\t{finding.verdict}\t{finding.seconds:.4f}")
    finally:
        click.echo(summary(verdicts), err=True)
    sys.exit(Refusal.exit_code if has_faults else 0)


main.add_command(stats_command("solitaire"))
