"""Computer against computer, for `rummy match`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location

from cardkit import Card, Illegal
from cardkit.play.public import unwrap
from rummy import Player, Rules, View, new_game, opponents

MOST_TURNS = 100  # Each player may be holding what the other needs, so this many each is a draw.
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def result(names: tuple[str, str], rules: Rules, first_seed: int, number: int) -> float:
    """The first player's result in one game of a match. Each deal is played from both seats."""
    deal, seat = divmod(number, 2)
    opener, other = player(names[seat]), player(names[1 - seat])
    game = unwrap(new_game(first_seed + deal, opponent=other, **rules._asdict()))
    while game.result is None and game.view.other.turns < MOST_TURNS:
        game.play(opponents.choice(opener, game.view))
    if game.result is None:
        return DRAW
    return WIN if (game.result == "won") == (seat == 0) else LOSS


@cache
def player(name: str) -> str | Player:
    """A built-in player, or the one in a Python file."""
    return name if name in opponents.NAMES else Bot(name)


class Bot:
    """A player in someone's own file. Whatever it raises becomes one line that names it."""

    def __init__(self, path: str) -> None:
        self._path = path
        spec = spec_from_file_location(f"bot{len(sys.modules)}", path)
        if spec is None or spec.loader is None:
            raise Illegal(f"{path} is not {', '.join(opponents.NAMES)} or a Python file")
        self._module = sys.modules[spec.name] = module_from_spec(spec)
        with self._blamed("could not be loaded"):
            spec.loader.exec_module(self._module)

    def __str__(self) -> str:
        return self._path

    def takes_discard(self, view: View) -> bool:
        with self._blamed("failed in takes_discard"):
            answer: bool = self._module.takes_discard(view)
        return answer

    def throw(self, view: View) -> Card:
        with self._blamed("failed in throw"):
            card: Card = self._module.throw(view)
        return card

    @contextmanager
    def _blamed(self, what: str) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise Illegal(f"{self} {what}: {type(error).__name__}: {error!s:.200}") from None
