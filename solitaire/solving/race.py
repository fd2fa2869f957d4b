"""Choosing among paths, by how many samples of the unseen cards can be won after each."""

from dataclasses import dataclass
from itertools import count
from math import ceil, sqrt

from cardkit.play.game import Tick
from solitaire.solving.encoding import Step
from solitaire.solving.outlook import Outlook, trial
from solitaire.solving.paths import Paths
from solitaire.solving.search import IS_COMPILED

# Positions for one choice. More would win more, but a game of hints must take under a second.
WORK = 500_000 if IS_COMPILED else 30_000
RUNNERS = 20 if IS_COMPILED else 5  # Paths that are tried. Eight lose to twenty.
TRIAL_POSITIONS = 1000  # Fewer miss too many wins, and more are better spent on more samples.
SCREEN_POSITIONS = 200  # To prove a sample lost whichever path is taken, and spare them all.
LAP = 4  # Samples between one weeding of the runners and the next.
DEVIATIONS = 2.0  # A runner is out when this much luck would not put it ahead,
MARGIN = 0.01  # or would put it ahead by less than this share of the samples.
SURE = 64  # A leader that has won so many samples, and lost none, leaves little to gain.

# The prior, in stock cards. It picks the runners, and leans towards paths that commit the least.
STEP_COST = 0.3
PASS_COST = 3.0
FLIP_COST = 1.5
DEPTH_GAIN = 0.1  # For each card face down in the pile that is turned.
PRIOR_WEIGHT = 0.006  # The share of wins that one stock card is worth.


@dataclass
class Runner:
    end: Outlook
    prior: float
    opening: Outlook | None
    wins: int = 0  # A bit for each sample.

    def score(self, samples: int) -> float:
        return self.wins.bit_count() + PRIOR_WEIGHT * self.prior * samples


def best_end(start: Outlook, paths: dict[Outlook, list[Step]], tick: Tick) -> Outlook:
    """The end of the best path. The race stops as soon as its first move is settled."""
    priors = {end: _prior(start, end, steps) for end, steps in paths.items()}
    ends = sorted(priors, key=priors.__getitem__, reverse=True)[:RUNNERS]
    runners = [Runner(end, priors[end], _opening(start, paths[end])) for end in ends]
    samples = work = 0
    for dealt in count():
        if work >= WORK or all(runner.opening == runners[0].opening for runner in runners):
            break
        could_be_won, cost = trial(start, dealt, SCREEN_POSITIONS)
        work += cost
        # To pass over the samples that are merely hard would favour the search's own first choice.
        if could_be_won is not False:
            for runner in runners:
                is_won, cost = trial(runner.end, dealt, TRIAL_POSITIONS)
                runner.wins |= bool(is_won) << dealt
                work += cost
            samples += 1
        if dealt % LAP == LAP - 1 or work >= WORK:
            tick()
            # The field shrinks evenly, as in sequential halving, to two for the last quarter.
            places = max(2, ceil(len(ends) ** (1 - work / WORK)))
            runners = _still_running(runners, samples, dealt + 1)[:places]
    return runners[0].end


def _still_running(runners: list[Runner], samples: int, dealt: int) -> list[Runner]:
    """The leader, and then those that may yet prove better. `samples` of those dealt were run."""
    leader, *others = sorted(runners, key=lambda runner: runner.score(samples), reverse=True)
    if leader.wins.bit_count() == samples >= SURE:
        return [leader]
    to_beat = leader.score(samples) + MARGIN * dealt

    def luck(runner: Runner) -> float:
        return DEVIATIONS * sqrt(1 + (runner.wins ^ leader.wins).bit_count())

    return [leader, *(each for each in others if each.score(samples) + luck(each) > to_beat)]


def _prior(start: Outlook, end: Outlook, steps: list[Step]) -> float:
    return (
        (DEPTH_GAIN * end.depth_turned if end.depth_turned else -FLIP_COST)
        - (len(start.stock) - len(end.stock))
        - STEP_COST * len(steps)
        - PASS_COST * ((start.passes or 0) - (end.passes or 0))
    )


def _opening(start: Outlook, steps: list[Step]) -> Outlook | None:
    """The first thing that a path does and cannot take back: its next stop, or None for a flip."""
    stop = Paths(start).next_stop(steps)
    if stop and start.passes is not None and stop.stock != start.stock:
        is_on_top = (stop.flipped, stop.passes) == (start.flipped - 1, start.passes)
        return stop if is_on_top else None
    return stop
