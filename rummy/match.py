"""Computer against computer, for `rummy match`."""

import sys
from collections.abc import Callable
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from typing import Any, TypeVar

from cardkit import Card, Illegal, parse_card
from rummy import Player, Rules, View, new_game, opponents

T = TypeVar("T")

MOST_TURNS = 100  # Each player may be holding what the other needs, so this many each is a draw.
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def result(names: tuple[str, str], rules: Rules, first_seed: int, number: int) -> float:
    """The first player's result in one game of a match. Each deal is played from both seats."""
    deal, seat = divmod(number, 2)
    opener, other = player(names[seat]), player(names[1 - seat])
    game = new_game(first_seed + deal, opponent=other, ace_high=rules.ace_high, jokers=rules.jokers)
    while game.result is None and game.view.other.turns < MOST_TURNS:
        game.play(opponents.choice(opener, game.view))
    if game.result is None:
        return DRAW
    return WIN if (game.result == "won") == (seat == 0) else LOSS


@cache
def player(name: str) -> Player:
    """A built-in player, or the one in a Python file."""
    return opponents.named(name) if name in opponents.NAMES else Bot(name)


class Bot:
    """A player in someone's own file. Whatever it does wrong becomes one line that names it."""

    def __init__(self, path: str) -> None:
        self._path = path
        spec = spec_from_file_location(f"bot{len(sys.modules)}", path)
        if spec is None or spec.loader is None:
            raise Illegal(f"{path} is not {', '.join(opponents.NAMES)} or a Python file")
        self._module = sys.modules[spec.name] = module_from_spec(spec)
        self._run("could not be loaded", spec.loader.exec_module, self._module)
        for function in ("takes_discard", "throw"):
            if not callable(getattr(self._module, function, None)):
                raise Illegal(f"{path} has no function {function}(view)")

    def takes_discard(self, view: View) -> bool:
        return self._run("failed in takes_discard", lambda: bool(self._module.takes_discard(view)))

    def throw(self, view: View) -> Card:
        thrown = self._run("failed in throw", lambda: str(self._module.throw(view)))
        if thrown not in map(str, view.hand):
            raise Illegal(f"{self._path} threw {thrown:.30}, which it does not hold")
        return parse_card(thrown)

    def _run(self, what: str, function: Callable[..., T], *arguments: Any) -> T:
        try:
            return function(*arguments)
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error!s:.200}"
            raise Illegal(f"{self._path} {what}: {cause}") from None
