"""Klondike solitaire, from Python.

>>> game = new_game(seed=42)
>>> [str(move) for move in game.legal_moves()]
['1 AC', '2 6S 2', '3']
>>> game.play("1 AC")
>>> game.score, game.result, solve(game).is_winnable
(10, None, True)
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from cardkit import Illegal
from cardkit.checks import check_choice
from cardkit.mistakes import within
from cardkit.notation import as_text
from cardkit.play.game import LEVELS, WINNABLE, OnProgress
from cardkit.play.public import PublicGame, unwrap
from cardkit.shuffle import chosen_seed
from solitaire.foreign import parse_deal
from solitaire.game import Solitaire
from solitaire.rules import FLIP, Move, Rules
from solitaire.view import View

if TYPE_CHECKING:
    from solitaire.solver.lines import Solution

__all__ = ["FLIP", "Move", "Rules", "View", "hint", "new_game", "solve"]

SECONDS = 10.0  # Of CPU time for one deal, unless more is asked for.


def new_game(
    seed: int | None = None,
    *,
    deck: str | Iterable[object] | None = None,
    draw: int = Rules().draw,
    passes: int | str | None = Rules().passes,
    scoring: str = Rules().scoring,
    winnable: bool = False,
    level: str | None = None,
    on_progress: OnProgress = lambda: None,
) -> PublicGame[Solitaire]:
    """The game that the command's options of the same names deal. A bad one is a ValueError."""
    rules = Rules(draw, None if passes == "unlimited" else passes, scoring)  # type: ignore[arg-type]
    rules.check()
    if level is not None:
        check_choice("level", level, LEVELS)
    seed, deal_filter = (
        chosen_seed(seed, deck is not None),
        level or (WINNABLE if winnable else None),
    )
    if deck is None:
        return PublicGame(Solitaire.dealt(seed, rules, deal_filter, on_progress))
    if deal_filter:
        raise Illegal("a deck that is given cannot be chosen as winnable or for its level")
    with within("the deck"):
        return PublicGame(Solitaire(seed, parse_deal(as_text(deck)), rules))


def hint(view: View) -> Move | None:
    """The best move on what can be seen, or None if no move leads anywhere."""
    from solitaire.coach.hint import advise

    advice = advise(view)
    return advice.move if advice else None


def solve(game: PublicGame[Solitaire], seconds: float = SECONDS) -> "Solution":
    """Whether the game can be won from here, judging by the face-down cards too, and how."""
    from solitaire.solver.lines import Solution
    from solitaire.solver.portfolio import solve_within

    board, rules = unwrap(game).board, unwrap(game).rules
    return Solution(solve_within(board, rules, seconds), board, rules)
