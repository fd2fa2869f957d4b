"""Klondike solitaire, from Python. docs/library.md has examples."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from cardkit import Illegal, Unreadable, shuffled
from cardkit.checks import check_choice, check_kind
from cardkit.mistakes import within
from cardkit.notation import as_text
from cardkit.play.game import LEVELS, WINNABLE
from cardkit.play.public import PublicGame, unwrap
from cardkit.shuffle import chosen_seed
from solitaire.game import Solitaire
from solitaire.rules import FLIP, Move, Rules, checked_rules
from solitaire.view import View

if TYPE_CHECKING:
    from solitaire.solver.lines import Solution

__all__ = ["FLIP", "Move", "Rules", "View", "hint", "imagine", "new_game", "solve"]

SECONDS = 10.0  # The solver has so much CPU time for one deal, unless more is asked for.


def new_game(
    seed: int | None = None,
    *,
    deck: str | Iterable[object] | None = None,
    board: str | None = None,
    winnable: bool = False,
    level: str | None = None,
    **rules: Any,
) -> PublicGame[Solitaire]:
    """The game that the command's options of the same names deal. A bad one is a ValueError.

    The `rules` are `draw`, `passes` and `scoring`. They overrule those that a board states.
    """
    deal_filter = WINNABLE if check_choice("winnable", winnable, (False, True)) else None
    if level is not None:
        deal_filter = check_choice("level", level, LEVELS)
    is_given = deck is not None or board is not None
    seed = chosen_seed(seed, is_given)
    if not is_given:
        return PublicGame(Solitaire.dealt(seed, checked_rules(**rules), deal_filter))
    if deal_filter:
        raise Illegal("cards that are given cannot be chosen as winnable or for their level")
    # Only these games pay for importing the readers.
    from solitaire.board_text import parse_board
    from solitaire.foreign import parse_deal

    if deck is None:
        if not isinstance(board, str):
            raise Unreadable("a board is given as text, such as str(view)")
        return PublicGame(Solitaire.from_view(seed, parse_board(board, **rules)))
    if board is not None:
        raise Illegal("a game begins from a deck or from a board, not from both")
    with within("the deck"):
        cards = parse_deal(as_text(deck))
    return PublicGame(Solitaire.from_deck(seed, cards, checked_rules(**rules)))


def imagine(view: View, seed: int | None = None) -> PublicGame[Solitaire]:
    """A game with this view, in which the unseen cards lie in an order that the seed fixes."""
    view, seed = check_kind("a view of solitaire", view, View), chosen_seed(seed)
    return PublicGame(Solitaire(seed, view.imagine(shuffled(view.unseen(), seed)), view.rules))


def hint(view: View) -> Move | None:
    """The best move on what can be seen. It is None if none leads anywhere or can be made yet."""
    from solitaire.coach.policy import next_move

    return None if check_kind("a view of solitaire", view, View).awaits_names else next_move(view)


def solve(game: PublicGame[Solitaire], seconds: float = SECONDS) -> "Solution":
    """Whether the game can be won from here, judging by the face-down cards too, and how.

    While cards are unknown there is no verdict, unless the board is dead whatever they are.
    """
    from solitaire.solver.lines import Solution
    from solitaire.solver.portfolio import Verdict, solve_within

    whole = unwrap(game)
    board, rules = whole.as_known(whole.board), whole.rules
    if board.has_unknown:
        return Solution(Verdict(False if whole.result == "lost" else None, [], 0), board, rules)
    return Solution(solve_within(board, rules, seconds), board, rules)
