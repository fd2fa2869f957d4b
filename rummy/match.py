"""Computer against computer, for `rummy match`."""

from collections.abc import Iterator
from functools import partial

from cardkit.command.parallel import in_order
from cardkit.shuffle import shuffled_deck
from rummy.game import Rummy
from rummy.rules import Rules

MOST_TURNS = 200  # Each player may be holding what the other needs, so this many is a draw.
WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def results(
    names: tuple[str, str], rules: Rules, first_seed: int, games: int, jobs: int
) -> Iterator[float]:
    """The first player's result in each game. Each deal is played from both seats."""
    return in_order(partial(_play, names, rules, first_seed), range(games), jobs)


def _play(names: tuple[str, str], rules: Rules, first_seed: int, number: int) -> float:
    seed, seat = first_seed + number // 2, number % 2
    game = Rummy(seed, shuffled_deck(seed, rules.jokers), rules, names[1])
    for _ in range(MOST_TURNS):
        if game.table.needs_new_pack:
            game.restock()
        if not game.is_over:
            game.play_turn(names[game.table.turn != seat])
        if game.is_over:
            return WIN if game.table.winner == seat else LOSS
    return DRAW
