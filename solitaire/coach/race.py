"""Choosing among positions, by how many samples of the unseen cards can be won from each."""

from dataclasses import dataclass
from itertools import count
from math import ceil, sqrt

from cardkit.play.game import OnProgress
from solitaire.coach.sampling import Outlook, trial
from solitaire.solver.search import IS_COMPILED

# Positions for one choice. More would win more, but a game of hints must take under a second.
WORK = 300_000 if IS_COMPILED else 30_000
TRIAL_POSITIONS = 800  # Fewer miss too many wins, and more are better spent on more samples.
SCREEN_POSITIONS = 200  # To prove a sample lost whichever runner is chosen, and spare them all.
LAP = 4  # Samples between one weeding of the runners and the next.
DEVIATIONS = 2.0  # A runner is out when this much luck would not put it ahead,
MARGIN = 0.01  # or would put it ahead by less than this share of the samples.
SURE = 64  # A leader that has won so many samples, and lost none, leaves little to gain.


@dataclass
class Runner:
    outlook: Outlook
    opening: Outlook  # After the first move towards it that cannot be taken back.
    head_start: float  # As a share of the samples.
    wins: int = 0  # A bit for each sample.

    def score(self, samples: int) -> float:
        return self.wins.bit_count() + self.head_start * samples


def winner(start: Outlook, field: list[Runner], on_progress: OnProgress) -> Runner:
    """Race until the work is spent, or all the runners that are left open in the same way."""
    runners = field
    samples = work = 0
    for dealt in count():
        if work >= WORK or all(runner.opening == runners[0].opening for runner in runners):
            break
        could_be_won, cost = trial(start, dealt, SCREEN_POSITIONS)
        work += cost
        # To pass over the samples that are merely hard would favour the search's own first choice.
        if could_be_won is not False:
            for runner in runners:
                is_won, cost = trial(runner.outlook, dealt, TRIAL_POSITIONS)
                runner.wins |= bool(is_won) << dealt
                work += cost
            samples += 1
        if dealt % LAP == LAP - 1 or work >= WORK:
            on_progress()
            # The field shrinks evenly, as in sequential halving, until two are left.
            places = max(2, ceil(len(field) ** (1 - work / WORK)))
            runners = _still_running(runners, samples, dealt + 1)[:places]
    return runners[0]


def _still_running(runners: list[Runner], samples: int, dealt: int) -> list[Runner]:
    """The leader, and then those that may yet prove better. `samples` of those dealt were run."""
    leader, *others = sorted(runners, key=lambda runner: runner.score(samples), reverse=True)
    if leader.wins.bit_count() == samples >= SURE:
        return [leader]
    to_beat = leader.score(samples) + MARGIN * dealt

    def luck(runner: Runner) -> float:
        return DEVIATIONS * sqrt(1 + (runner.wins ^ leader.wins).bit_count())

    return [leader, *(each for each in others if each.score(samples) + luck(each) > to_beat)]
