"""Computer against computer, for `rummy match`."""

from collections.abc import Sequence
from functools import cache

from rummy import Player, Rules, new_game, opponents
from rummy.bot import Bot

MOST_TURNS = 100  # A game is drawn after this many each, as each may hold what the other needs.
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def result(names: Sequence[str], rules: Rules, first_seed: int, number: int) -> float:
    """The first player's result in one game of a match. Each deal is played from both seats."""
    deal, seat = divmod(number, 2)
    opener, other = player(names[seat]), player(names[1 - seat])
    game = new_game(first_seed + deal, opponent=other, **rules._asdict())
    while game.result is None and game.view.other.turns < MOST_TURNS:
        game.play(opponents.move_of(opener, game.view))
    if game.result is None:
        return DRAW
    return WIN if (game.result == "won") == (seat == 0) else LOSS


@cache
def player(name: str) -> str | Player:
    """A built-in player, or the one in a Python file."""
    return name if name in opponents.NAMES else Bot(name)
