"""Ten-card rummy against the computer, from Python.

>>> game = new_game(seed=42)
>>> game.play("discard")
>>> game.why_not("pack"), len(game.view.hand)
('you have picked already; now throw a card', 11)
"""

from collections.abc import Iterable

from cardkit import parse_deck
from cardkit.mistakes import within
from cardkit.notation import as_text
from cardkit.play.public import PublicGame
from cardkit.shuffle import chosen_seed
from rummy import opponents
from rummy.game import Rummy
from rummy.melds import distance
from rummy.opponents import Player
from rummy.rules import Pick, Rules, Throw
from rummy.view import View

__all__ = ["Pick", "Player", "Rules", "Throw", "View", "distance", "hint", "new_game"]


def new_game(
    seed: int | None = None,
    *,
    deck: str | Iterable[object] | None = None,
    opponent: str | Player = "classic",
    ace_high: bool = Rules().ace_high,
    jokers: int = Rules().jokers,
    rounds: int | None = None,
) -> PublicGame[Rummy]:
    """The game that the command's options of the same names deal. A bad one is a ValueError."""
    rules = Rules(ace_high, jokers, rounds)
    rules.check()
    with within("the deck"):
        cards = None if deck is None else parse_deck(as_text(deck), jokers)
    return PublicGame(Rummy.dealt(chosen_seed(seed, deck is not None), rules, opponent, cards))


def hint(view: View) -> Pick | Throw | None:
    """The expert's move in this seat, or None if the hand is decided."""
    return None if view.is_decided else opponents.choice("expert", view)
