"""Where the command starts, and `python -m game24` too."""

import cardkit.command  # noqa: F401  # Before click, which then loads faster.
from game24.cli import main

if __name__ == "__main__":
    main(prog_name="game24")
