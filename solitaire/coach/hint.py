"""The hint: the policy's move, with a reason that the following hints bear out.

The reason is not taken from the plan that chose the move, as the policy may change its plan.
Instead the policy is followed ahead on the known cards until it shows a new one. That *line* is
exactly what a player who obeys the hints will play, and the reason is what the move does for it.
"""

from enum import Enum, auto
from typing import NamedTuple

from cardkit import DECK, Card
from solitaire.coach.facts import face_up_only, foreseen, is_hop, pile_turned
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coach.policy import next_move
from solitaire.rules import FLIP, Move
from solitaire.solver.encoding import BITS, CARDS, Step
from solitaire.view import View

SeenLine = list[tuple[View, Move]]  # Each move comes with the view in which it is played.
MOST_STEPS = 12  # A reason uses only this many steps, as every subset of them is tried.


class Aim(Enum):
    """What a line's key card is moved for, and which cards an `Advice` then names."""

    WIN = auto()  # The line wins the game.
    TURN = auto()  # The line turns a card over, and needs each of the named cards for that.
    PREPARE = auto()  # The line's later move of the named card depends on it.
    SAFE = auto()  # It goes up, and nothing can need it.
    REACH = auto()  # Once it leaves the talon, flips reach the named cards, which can be played.
    PLAY = auto()  # Nothing in the line depends on it.
    FLIP = auto()  # The line flips, but does not play the card that comes up.


class Advice(NamedTuple):
    """A line and its reason. The *key* move is the first, or else plays the card flipped to."""

    line: SeenLine
    flips: int  # This many flips lead to the key move.
    key: int  # This is the index of the key move in the line.
    aim: Aim
    cards: tuple[Card, ...] = ()

    @property
    def move(self) -> Move:
        return self.line[0][1]

    @property
    def typed(self) -> Move | str:
        """What the player is told to type."""
        return f"flip {self.flips}" if self.flips > 1 else self.move


def advise(view: View) -> Advice | None:
    """Give a hint, or return None if no move leads to a new card or to progress."""
    line = hinted_line(view)
    return explained(line) if line else None


def hinted_line(view: View) -> SeenLine:
    """Follow the policy until it shows a new card, or has no move."""
    line: SeenLine = []
    now: View | None = face_up_only(view)
    while now and (move := next_move(now)):
        line.append((now, move))
        now = foreseen(move, now)
    return line


def explained(line: SeenLine) -> Advice:
    """Find the reason for a line's first move. Only its last move may show a new card."""
    moves = [move for _, move in line]
    flips = key = next((at for at, move in enumerate(moves) if move != FLIP), len(line))
    if flips:
        # Other cards may have to move first, to make a place for the discard.
        while key < len(line) and moves[key].card not in (None, line[flips][0].discard[-1]):
            key += 1
        if key == len(line) or moves[key] == FLIP:
            return Advice(line, 0, 0, Aim.FLIP)
    cards_left = len(DECK) - sum(map(len, line[-1][0].sort_piles))
    if cards_left == 1 and moves[-1].card and moves[-1].pile is None:
        return Advice(line, flips, key, Aim.WIN)
    return Advice(line, flips, key, *_aim(line, key))


def _aim(line: SeenLine, key: int) -> tuple[Aim, tuple[Card, ...]]:
    """Find what a line's key card is moved for, by seeing what would be possible without it."""
    paths, steps = Paths(InformationSet.of(line[0][0])), _steps(line)[:MOST_STEPS]
    (own, goes_up), *later = _steps(line[key:])
    last = steps[-1][0]

    def possible_without(card: int) -> tuple[int, int]:
        return paths.possible_after([step for step in steps[:-1] if step[0] != card])

    def is_needed(card: int) -> bool:
        return card == last or not any(last & cards for cards in possible_without(card))

    if CARDS[last] == line[-1][1].card and pile_turned(*line[-1]) is not None and is_needed(own):
        cards = dict.fromkeys(card for card, _ in steps)
        return Aim.TURN, tuple(CARDS[card] for card in cards if is_needed(card))
    downs, ups = possible_without(own)
    for card, up in later:
        if card != own and (card, up) in steps and not card & (ups if up else downs):
            return Aim.PREPARE, (CARDS[card],)
    at_key = Paths(InformationSet.of(line[key][0]))
    if goes_up and own & at_key.ups(only_safe=True):
        return Aim.SAFE, ()
    if stop := at_key.next_stop([(own, goes_up)]):
        downs, ups = Paths(stop).possible_after([])
        if reached := (downs | ups) & sum(stop.talon) & ~at_key.in_reach():
            return Aim.REACH, tuple(sorted(card for bit, card in CARDS.items() if bit & reached))
    return Aim.PLAY, ()


def _steps(line: SeenLine) -> list[Step]:
    moves = (move for view, move in line if not is_hop(move, view))
    return [(BITS[card], pile is None) for card, pile in moves if card]
