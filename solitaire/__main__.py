"""Where the command starts, and `python -m solitaire` too."""

import cardkit.command  # noqa: F401  # Before click, which then loads faster.
from solitaire.cli import main

if __name__ == "__main__":
    main(prog_name="solitaire")
