"""The 24 game, from Python. docs/library.md has examples."""

from collections.abc import Iterable, Sequence

from cardkit.checks import check_kind
from cardkit.mistakes import within
from cardkit.notation import as_text
from cardkit.play.public import PublicGame
from cardkit.shuffle import chosen_seed
from game24.dealer import parse_hand, puzzle_of
from game24.events import Call, Word
from game24.game import Game24, View
from game24.names import parse_names
from game24.rules import Entry, Rules
from game24.solving.difficulty import easiest_solution
from game24.solving.distinct import distinct_solutions
from game24.solving.solver import Expression, entries

__all__ = ["Call", "Entry", "Rules", "View", "Word", "hint", "new_game", "solutions"]


def new_game(
    seed: int | None = None,
    *,
    cards: str | Iterable[object] | None = None,
    chances: int = Rules().chances,
    rounds: int | None = None,
    level: str | None = None,
    any_hand: bool = False,
    highest: int = Rules().highest,
    players: str | int | Sequence[str] | None = None,
    rival: str | None = None,
) -> PublicGame[Game24]:
    """The game that the command's options of the same names deal. A bad one is a ValueError."""
    names = () if players is None else parse_names(players)
    rules = Rules(chances, rounds, level, any_hand, highest=highest, players=names, rival=rival)
    rules.check_limits()
    with within("the cards"):
        hand = None if cards is None else parse_hand(as_text(cards))
    return PublicGame(Game24.dealt(chosen_seed(seed, hand is not None), rules, hand))


def hint(view: View) -> Entry | Word | Call | None:
    """A move that leads to a win, or None if the entries made so far lead nowhere."""
    if check_kind("a view of 24", view, View).is_decided:
        return None
    if view.may_call:
        return Call(view.may_call[0])
    if solution := easiest_solution(table := dict(view.table)):
        return entries(solution, table)[0]
    return Word.IMPOSSIBLE if len(table) == len(view.cards) else None


def solutions(cards: str | Iterable[object]) -> list[Expression]:
    """The distinct solutions of four cards, easiest first."""
    return distinct_solutions(puzzle_of(parse_hand(as_text(cards))))
