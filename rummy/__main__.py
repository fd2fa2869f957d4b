"""Where the command starts, and `python -m rummy` too."""

import cardkit.command  # noqa: F401  # Before click, which then loads faster.
from rummy.cli import main

if __name__ == "__main__":
    main(prog_name="rummy")
