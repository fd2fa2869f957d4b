"""The expert's fitted constants. `python tests/bench tuner` fits them afresh."""

from typing import NamedTuple


class Tuning(NamedTuple):
    # These are the odds that the other player holds a card of a meld which they are collecting.
    held_if_taken: float = 38.0
    held_if_unseen: float = 3.4
    held_growth: float = 1.09  # The odds are multiplied by this for each turn that they have had,
    held_beside_rank: float = 0.75  # by this for each card of its rank that they threw,
    held_beside_suit: float = 0.58  # and by this for each that they threw near it in its suit.

    # These are the odds that they still lack the card. For any other card, the odds are 1.
    lacking_if_passed: float = 0.15
    lacking_if_thrown: float = 0.04
    lacking_if_buried: float = 0.73

    # These weigh the melds that they may be collecting. A sequence of three weighs 1.
    melds_in_mind: float = 4.0  # They collect about this many melds at once.
    kind_weight: float = 0.69  # A kind weighs less, as the four threes of a rank overlap.
    four_weight: float = 0.41
    spurned_weight: float = 0.62  # This applies for each card that they let go and that extends it.
    early_want: float = 0.105  # They want a card this much even if it does not complete the meld.

    # These decide which cards arrive before the hand ends.
    turns_left: float = 2.45  # The hand is expected to last this many more turns.
    left_after_take: float = 0.93  # Each discard that they take leaves this share of those turns.
    length_spread: float = 1.68  # Half the futures are this much longer, and half as much shorter.
    natural_rate: float = 2.45  # A card comes this much sooner than a joker, which nobody throws.
    further_share: float = 0.67  # A win one card beyond the nearest counts for only this share.

    # A hand is worth the logarithm of its chance to win in time, and these terms.
    plain_chance: float = 4.6  # The chance itself is added with this weight.
    held_neighbour: float = 0.058  # The futures look only at near wins, so a card also counts for
    live_neighbour: float = 0.037  # each neighbour in the hand, and each that may be in the pack.

    # A throw that they want is charged this much, and more with each turn as they near a win.
    risk: float = 3.8
    risk_a_turn: float = 1.02

    # A draw from the pack adds this much to the worth of the hand as it is.
    draw: float = -0.245
    draw_a_card: float = 0.23  # It adds this for each card that the hand is from a win,
    draw_a_joker: float = 0.115  # and this for each joker that is unseen.


TUNED = Tuning()
