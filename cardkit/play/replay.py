"""Going through a record again, to resume a game or to review one."""

from collections.abc import Iterable, Iterator

from cardkit.linked import LinkedStack
from cardkit.mistakes import Illegal
from cardkit.play.game import AnyGame, Event, Game, Setup, State, Transition


def replay(game: Game[State, Event]) -> Iterator[Transition[State, Event]]:
    """Each event of a game so far, with the states before and after it."""
    again = game.copy()
    again.state, again.record = game.start, LinkedStack()
    for event in game.events:
        yield from again.apply(event)


def restored(game_type: type[AnyGame], setup: Setup, lines: Iterable[str]) -> AnyGame:
    """A game, finished or not, rebuilt by playing its written record through the rules."""
    game = game_type.from_setup(setup)
    game.apply(*map(game_type.parse_event, lines))
    if game.next_event() is not None:
        raise Illegal("the record does not stop at the player's turn")
    game.is_touched = True
    return game
