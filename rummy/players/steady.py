"""The middling computer player. It keeps its hand nearest to a win, and never thinks of yours."""

from cardkit import Card
from rummy.melds import BITS, bits_of, distance, targets, union, winning_throw
from rummy.view import View


def takes_discard(view: View) -> bool:
    ace_high = view.rules.ace_high
    return distance(view.eleven, ace_high) < distance(view.hand, ace_high)


def throw(view: View) -> Card:
    """Of the cards that a nearest win can spare, the one that leaves the most outs."""
    hand, ace_high = view.hand, view.rules.ace_high
    if card := winning_throw(hand, ace_high):
        return card
    nearest = set(map(union, targets(hand, ace_high, distance(hand, ace_high))))
    gone = bits_of(hand + view.discards)

    def outs_after(thrown: Card) -> int:
        """How many outs are not yet discarded after a throw, or -1 if it sets the hand back."""
        wanted = union(win for win in nearest if not win & BITS[thrown])
        return (wanted & ~gone).bit_count() if wanted else -1

    choices = sorted(card for card in hand if not card.is_joker and card != view.just_taken)
    return max(choices, key=outs_after)
