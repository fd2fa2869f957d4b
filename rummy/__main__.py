"""Where the command starts, and `python -m rummy` too."""

import cardkit.command  # noqa: F401  # Importing this before click makes click load faster.
from rummy.cli import main

if __name__ == "__main__":
    main(prog_name="rummy")
