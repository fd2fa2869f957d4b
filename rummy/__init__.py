"""Ten-card rummy against the computer, from Python. docs/library.md has examples."""

from collections.abc import Iterable

from cardkit import Illegal, parse_cards, parse_deck
from cardkit.checks import check_choice, check_kind
from cardkit.mistakes import within
from cardkit.notation import as_text, check_distinct
from cardkit.play.public import PublicGame
from cardkit.shuffle import chosen_seed
from rummy import melds, opponents
from rummy.game import Rummy, Score
from rummy.opponents import Player
from rummy.rules import MOST_ROUNDS, Pick, Rules, Throw
from rummy.view import View

__all__ = ["Pick", "Player", "Rules", "Score", "Throw", "View", "distance", "hint", "new_game"]


def new_game(
    seed: int | None = None,
    *,
    deck: str | Iterable[object] | None = None,
    opponent: str | Player = "classic",
    ace_high: bool = Rules().ace_high,
    jokers: int = Rules().jokers,
    rounds: int | None = None,
) -> PublicGame[Rummy]:
    """The game that the command's options of the same names deal. A bad one is a `Mistake`."""
    rules = Rules(ace_high, jokers, rounds).checked(melds.MOST_JOKERS, MOST_ROUNDS)
    if isinstance(opponent, str):
        check_choice("opponent", opponent, opponents.NAMES)
    else:
        for function in ("takes_discard", "throw"):
            if not callable(getattr(opponent, function, None)):
                raise Illegal(f"{opponent} has no function {function}(view)")
    with within("the deck"):
        cards = [] if deck is None else parse_deck(as_text(deck), rules.jokers)
    return PublicGame(Rummy.dealt(chosen_seed(seed, deck is not None), rules, opponent, cards))


def hint(view: View) -> Pick | Throw | None:
    """The expert's move in this seat, or None if the hand is decided."""
    check_kind("a view of rummy", view, View)
    return None if view.is_decided else opponents.move_of("expert", view)


def distance(cards: str | Iterable[object], ace_high: bool = False) -> int:
    """The fewest other cards that these need to hold a win. For a hand, that is the exchanges."""
    hand = parse_cards(as_text(cards))
    check_distinct(hand, melds.MOST_JOKERS)
    return melds.distance(hand, check_choice("ace_high", ace_high, (False, True)))
