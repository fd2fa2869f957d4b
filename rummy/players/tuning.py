"""The expert's fitted constants. `python tests/bench tuner` fits them afresh."""

from typing import NamedTuple


class Tuning(NamedTuple):
    # The odds that the other player holds a card of a meld which they are collecting.
    held_if_taken: float = 38.0
    held_if_unseen: float = 3.4
    held_growth: float = 1.09  # For each turn that they have had to collect it.
    held_beside_rank: float = 0.75  # For each throw of its rank, as they would have kept a pair.
    held_beside_suit: float = 0.58  # Likewise for each throw within two ranks in its suit.

    # The odds that they still lack it, where an unremarkable lack is 1.
    lacking_if_passed: float = 0.15
    lacking_if_thrown: float = 0.04
    lacking_if_buried: float = 0.73

    # The melds that they are collecting.
    melds_in_mind: float = 4.0
    kind_weight: float = 0.69  # Beside a sequence: the four threes of a rank overlap.
    four_weight: float = 0.41  # Beside a three that is as likely card for card.
    spurned_weight: float = 0.62  # For each card that would extend it, and that they let go.
    early_want: float = 0.105  # Of a card for a meld that it would not complete.

    # Which cards arrive in time.
    turns_left: float = 2.45  # That the hand is expected to last.
    left_after_take: float = 0.93  # The share that is left after each discard that they take.
    length_spread: float = 1.68  # Half the futures are this much longer, and half as much shorter.
    natural_rate: float = 2.45  # How much sooner a card comes than a joker, which nobody throws.
    further_share: float = 0.67  # A win one card beyond the nearest is often given up on the way.

    # What a hand promises, beside the logarithm of its chance.
    plain_chance: float = 4.6  # A tenth more of a good chance wins more than a tenth of a poor one.
    held_neighbour: float = 0.058  # The futures look only at near wins, so a card also counts for
    live_neighbour: float = 0.037  # each neighbour in the hand, and each that may be in the pack.

    # The charge for a throw that they want. It grows with their turns, as they near a win.
    risk: float = 3.8
    risk_a_turn: float = 1.02

    # What a draw from the pack adds to the hand as it is. A poor hand gains more from one.
    draw: float = -0.245
    draw_a_card: float = 0.23  # For each card from a win.
    draw_a_joker: float = 0.115  # For each joker unseen.


TUNED = Tuning()
