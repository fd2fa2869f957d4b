"""What the three command lines share."""

import gc

# A program's modules and a game's history only grow. Sweeping them as often as Python would
# adds a millisecond to the start, and slows a long script.
gc.set_threshold(100_000)
