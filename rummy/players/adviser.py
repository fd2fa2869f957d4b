"""The expert's choice in the player's seat, set beside a rival choice to show why it is better."""

from typing import NamedTuple

from cardkit import JOKER, Card
from rummy.melds import distance, neighbours, outs, without
from rummy.players import expert
from rummy.rules import Pick, Throw
from rummy.view import View

LEAST_LEAD = 0.02  # A term that leads by less than this, a game in a thousand, decides nothing.
CHANCE_NOISE = 0.1  # The sampled futures alone can put this much between two equal hands.


class Option(NamedTuple):
    """A card to do without, and how the other ten then stand.

    Before a pick, to do without the discard is to pick from the pack.
    """

    card: Card
    distance: int
    outs: list[Card]  # Only the unseen ones are listed, as no others can come.
    partners: int  # This many of the ten could share a set of three with the card.
    worth: expert.Worth

    @property
    def merit(self) -> tuple[int, int]:
        """How a player who only counts would rank it: by distance, and then by outs."""
        return -self.distance, len(self.outs)

    def has_gain_over(self, other: "Option") -> bool:
        return self.distance < other.distance or len(self.outs) > len(other.outs)


class Advice(NamedTuple):
    view: View
    move: Pick | Throw
    best: Option
    rival: Option

    @property
    def deciding_term(self) -> str | None:
        """The field of `Worth` in which the best option leads most, unless none really does."""
        terms = zip(expert.Worth._fields, self.best.worth, self.rival.worth, strict=True)
        leads = {name: best - rival for name, best, rival in terms}
        if self.best.merit == self.rival.merit and leads["chance"] < CHANCE_NOISE:
            del leads["chance"]
        term = max(leads, key=leads.__getitem__)
        return term if leads[term] >= LEAST_LEAD else None


def advise(view: View, thrown: Card | None = None) -> Advice:
    """The rival is the card that was thrown, or else the choice that looks best by counting."""
    hand, ace_high = view.eleven, view.rules.ace_high
    worths, unseen = expert.worths(view), view.unseen()

    def option(card: Card) -> Option:
        kept = without(card, hand)
        wanted = {*outs(kept, ace_high), JOKER}
        live = [out for out in unseen if out in wanted]
        partners = len(neighbours(card, ace_high).intersection(kept))
        worth = worths.get(card, expert.Worth())
        return Option(card, distance(kept, ace_high), live, partners, worth)

    if view.has_picked:
        card = expert.throw(view)
    elif expert.takes_discard(view):
        taken = view._replace(hand=hand, discards=view.buried, just_taken=hand[-1])
        return Advice(view, Pick.DISCARD, option(expert.throw(taken)), option(hand[-1]))
    else:
        card = hand[-1]
    best, rivals = option(card), map(option, [thrown] if thrown else sorted(worths.keys() - {card}))
    if view.has_picked:
        rival = max(rivals, key=lambda each: (each.merit, -each.partners, each.worth.net))
        return Advice(view, Throw(card), best, rival)
    # A reason to leave the discard must hold against the best of the throws that would gain by it.
    rival = max(rivals, key=lambda each: (-each.distance, each.has_gain_over(best), each.worth.net))
    return Advice(view, Pick.PACK, best, rival)
