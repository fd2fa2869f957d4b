"""Which path to a new card to take."""

from cardkit.play.game import OnProgress
from solitaire.coach.paths import Paths
from solitaire.coach.race import Runner, winner
from solitaire.coach.sampling import Outlook
from solitaire.solver.encoding import Step
from solitaire.solver.search import IS_COMPILED

# The prior ranks paths by how little they commit. Its unit is a card taken from the stock.
STEP_COST = 0.45
PASS_COST = 3.0
TURN_GAIN = 1.5  # For ending with a card turned over, and not with a flip,
DEPTH_GAIN = 0.1  # and for each card face down in that pile.

PATHS_RACED = 16 if IS_COMPILED else 5  # Eight do clearly worse.
PATHS_OPENED = 100  # Those after these seldom open in a new way.

# Head starts, as shares of the samples. A search that sees every card loses nothing by waiting to
# turn one, and can time its discards; a player cannot, and needs to get on.
PER_PRIOR = 0.012
FOR_TURNING = 0.04
FOR_PLAYING = 0.014


def best_end(start: Outlook, paths: dict[Outlook, list[Step]], on_progress: OnProgress) -> Outlook:
    """The end of the best of the paths."""
    priors = {end: _prior(start, end, steps) for end, steps in paths.items()}
    ends = sorted(priors, key=priors.__getitem__, reverse=True)
    if start.has_spare_passes:
        field = [
            Runner(end, _opening(start, paths[end]), PER_PRIOR * priors[end])
            for end in ends[:PATHS_RACED]
        ]
        return winner(start, field, on_progress).outlook
    # With few passes each discard is a choice, and there are far more paths than could be raced.
    # So only their openings are, and the best path behind each says what it is for.
    best: dict[Outlook, Outlook] = {}
    for end in ends[:PATHS_OPENED]:
        best.setdefault(_opening(start, paths[end]), end)
    field = [Runner(opening, opening, _head_start(start, opening)) for opening in best]
    return best[winner(start, field, on_progress).opening]


def _prior(start: Outlook, end: Outlook, steps: list[Step]) -> float:
    return (
        (TURN_GAIN + DEPTH_GAIN * end.depth_turned if end.depth_turned else 0)
        - (len(start.stock) - len(end.stock))
        - STEP_COST * len(steps)
        - PASS_COST * ((start.passes or 0) - (end.passes or 0))
    )


def _opening(start: Outlook, steps: list[Step]) -> Outlook:
    """The outlook after the first thing that a path does and cannot take back."""
    stop = Paths(start).next_stop(steps)
    if stop and (start.passes is None or stop.stock == start.stock):
        return stop
    is_top_discard = stop and (stop.flipped, stop.passes) == (start.flipped - 1, start.passes)
    return stop if stop and is_top_discard else start.after_flip()


def _head_start(start: Outlook, opening: Outlook) -> float:
    if opening.depth_turned:
        return FOR_TURNING
    return 0 if opening == start.after_flip() else FOR_PLAYING
