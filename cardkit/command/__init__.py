"""What the three commands share. Each game's `cli.py` builds its command from these modules.

`options` declares the options, and `program` is the click group that parses them. `launch` then
adds those that `remembering` has kept, deals or resumes a game, and has it played.
`parallel` serves the subcommands that take --jobs, and `failures` turns whatever goes wrong into
one line and an exit status.
"""

import gc

# Modules and a game's history only grow, so the garbage collector finds little. Running it as
# often as Python would adds a millisecond to the start, and slows a long script.
gc.set_threshold(100_000)
