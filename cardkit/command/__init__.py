"""What the three commands share. Each game's `cli.py` builds its command from these modules.

`options` declares the options, and the click group in `program` parses them. With no subcommand,
`launch` adds the options that `remembering` has kept, deals or resumes a game, and hands it to
the terminal or a window, which prompts. `parallel` serves the subcommands that take --jobs, and
`failures` turns whatever goes wrong into one line and an exit status.
"""

import gc

# Garbage is collected seldom, as modules and a game's history leave little of it. That speeds a
# long script, and saves a millisecond of imports, so each `__main__.py` imports this first.
gc.set_threshold(100_000)
