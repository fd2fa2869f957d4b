"""Choosing a path by hindsight optimization, with successive halving to share out the work.

A *sample* is one order of the unseen cards. The end of each candidate path is determinized with the
same samples, and a short search that sees every card tries to win each. The candidate with the most
wins is chosen. To save work, the weaker candidates drop out as the samples come in.

A prior, which prefers the paths that commit least, picks the candidates and gives each a bonus. A
path's *opening* is the position after its first irreversible move, which with limited passes may be
a flip. Only the opening has to be settled now, as the choice is made again after it.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from math import ceil, sqrt

from cardkit import shuffled
from cardkit.play.progress import report_progress
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.solver.bitboard import IS_COMPILED
from solitaire.solver.encoding import Step
from solitaire.solver.search import Search

# The prior and the bonuses were tuned on played games. The prior's unit is one talon card taken.
STEP_COST = 0.45
PASS_COST = 3.0
TURN_GAIN = 1.5  # A path gains this if it ends by turning a card over, and not with a flip.
DEPTH_GAIN = 0.1  # It also gains this for each card that is face down in that pile.

MOST_CANDIDATES = 16 if IS_COMPILED else 5  # Eight do clearly worse than sixteen.
MOST_OPENED = 100  # Paths that the prior ranks below this seldom open in a new way.

# Bonuses are shares of the samples. A search that sees every card loses nothing by waiting to turn
# one, and can time its discards. A player cannot, so the moves that get on with it need a bonus.
PRIOR_BONUS = 0.012  # A path gets this for each unit of its prior.
TURN_BONUS = 0.04
PLAY_BONUS = 0.014

# Work is counted in positions searched, so that a machine's speed never changes a hint.
WORK = 270_000 if IS_COMPILED else 30_000  # A choice among paths may take this much.
OPENING_WORK = 450_000 if IS_COMPILED else 30_000  # So may a choice among openings.
EXACT = 1_000_000 if IS_COMPILED else 30_000  # So may the search for a win with all cards known.
MOST_LISTED = 20_000 if IS_COMPILED else 2000  # So may the search for any path at all.
SAMPLE_POSITIONS = 800  # Fewer miss too many wins, and more are better spent on more samples.
SCREEN_POSITIONS = 200  # A sample that is proved lost within this many is not counted.
SETUP_POSITIONS = 150  # Setting a search up takes as long as this many positions.

BATCH = 4  # Candidates drop out after each batch of this many samples.
SURE = 64  # A leader that has won this many samples, and lost none, leaves little to gain.
# A candidate stays in while its confidence bound, so many standard deviations above its score,
# beats the leader by a margin, which is a share of all samples dealt. Whole paths are weeded harder
# than openings, as they are many, and are compared again after each of their steps.
PATH_BOUND, OPENING_BOUND = (1.7, 0.03), (2.0, 0.01)


@dataclass
class Candidate:
    position: InformationSet  # This is the position that is searched.
    opening: InformationSet
    bonus: float
    wins: int = 0  # Bit n is set if sample n was won.

    def score(self, samples: int) -> float:
        return self.wins.bit_count() + self.bonus * samples


def best_path(start: InformationSet) -> list[Step] | None:
    """Find a win if every card is known, or else the best path to a new card, if there is one."""
    if len(start.unseen) == sum(start.face_down) <= 1:  # One card has only one place to be.
        search = Search(start.determinized(start.unseen))
        if search.run(EXACT):
            return search.steps()
    finder = Paths(start)
    if not start.unseen or not (paths := finder.to_new_cards(MOST_LISTED)):
        return None
    priors = {end: _prior(start, end, steps) for end, steps in paths.items()}
    ends = sorted(priors, key=priors.__getitem__, reverse=True)
    most = MOST_CANDIDATES if start.has_spare_passes else MOST_OPENED
    openings = {end: _opening(start, finder.next_stop(paths[end])) for end in ends[:most]}
    if start.has_spare_passes:
        candidates = [Candidate(end, openings[end], PRIOR_BONUS * priors[end]) for end in openings]
        return paths[_successive_halving(start, candidates).position]
    # With few passes each discard is a choice, and there are far more paths than could be searched.
    # So the candidates are only their openings, and each stands for the best path behind it.
    best: dict[InformationSet, list[Step]] = {}
    for end, opening in openings.items():
        best.setdefault(opening, paths[end])
    bonuses = {opening: TURN_BONUS if opening.depth_turned else PLAY_BONUS for opening in best}
    bonuses[start.after_flip()] = 0
    candidates = [Candidate(opening, opening, bonuses[opening]) for opening in best]
    return best[_successive_halving(start, candidates).opening]


def _prior(start: InformationSet, end: InformationSet, steps: list[Step]) -> float:
    depth = end.depth_turned
    gain = TURN_GAIN + DEPTH_GAIN * depth if depth else 0
    cards_taken = len(start.talon) - len(end.talon)
    passes_spent = (start.passes or 0) - (end.passes or 0)
    return gain - cards_taken - STEP_COST * len(steps) - PASS_COST * passes_spent


def _opening(start: InformationSet, stop: InformationSet | None) -> InformationSet:
    """Find a path's opening, given its stop (see `paths`)."""
    if stop and (start.passes is None or stop.talon == start.talon):
        return stop
    is_top_discard = stop and (stop.flipped, stop.passes) == (start.flipped - 1, start.passes)
    return stop if stop and is_top_discard else start.after_flip()


def _successive_halving(start: InformationSet, candidates: list[Candidate]) -> Candidate:
    """Sample until the work is spent, or the candidates that are left all open in the same way."""
    left = candidates
    samples = work = 0
    budget = WORK if start.has_spare_passes else OPENING_WORK
    deviations, margin = PATH_BOUND if start.has_spare_passes else OPENING_BOUND
    for number in count():
        if work >= budget or all(each.opening == left[0].opening for each in left):
            break
        could_be_won, _ = search_sample(left[0].position, number, SAMPLE_POSITIONS)
        if not could_be_won:
            could_be_won, cost = search_sample(start, number, SCREEN_POSITIONS)
            work += cost
        # Only a proved loss is skipped. Skipping hard samples too would favour the leader.
        if could_be_won is not False:
            for candidate in left:
                is_won, cost = search_sample(candidate.position, number, SAMPLE_POSITIONS)
                candidate.wins |= bool(is_won) << number
                work += cost
            samples += 1
        if number % BATCH == BATCH - 1 or work >= budget:
            report_progress()
            # The candidates halve at even intervals of the work, down to two at its end.
            survivors = max(2, ceil(len(candidates) ** (1 - work / budget)))
            left = _contenders(left, samples, deviations, margin * (number + 1))[:survivors]
    return left[0]


def _contenders(
    candidates: list[Candidate], samples: int, deviations: float, margin: float
) -> list[Candidate]:
    """List the leader, and then the candidates that may yet prove better by a margin of wins."""
    leader, *others = sorted(candidates, key=lambda each: each.score(samples), reverse=True)
    if leader.wins.bit_count() == samples >= SURE:
        return [leader]

    def confidence_bound(other: Candidate) -> float:
        disagreements = (other.wins ^ leader.wins).bit_count()
        return other.score(samples) + deviations * sqrt(1 + disagreements)

    to_beat = leader.score(samples) + margin
    return [leader, *(other for other in others if confidence_bound(other) > to_beat)]


@lru_cache(maxsize=1 << 15)
def search_sample(position: InformationSet, number: int, budget: int) -> tuple[bool | None, int]:
    """Tell whether a short search wins the sample of this number, and how much work it took."""
    search = Search(position.determinized(sample(position.unseen, number)))
    return search.run(budget), search.positions + SETUP_POSITIONS


@lru_cache(maxsize=1 << 12)
def sample(unseen: tuple[int, ...], number: int) -> tuple[int, ...]:
    """Put the unseen cards in an order that depends on nothing but them and the number.

    Samples come in Latin squares, in which every card lies once in every place. Which card is
    turned next matters most, and so it is sampled evenly.
    """
    if not unseen:
        return ()
    square, shift = divmod(number, len(unseen))
    cards, places = _latin_square(len(unseen), square)
    return tuple([unseen[cards[place - shift]] for place in places])


@lru_cache(maxsize=1 << 12)
def _latin_square(size: int, number: int) -> tuple[list[int], list[int]]:
    return shuffled(range(size), 2 * number), shuffled(range(size), 2 * number + 1)
