"""Where the command starts, and `python -m solitaire` too."""

import cardkit.command  # noqa: F401  # Imported first, this makes click load faster.
from solitaire.cli import main

if __name__ == "__main__":
    main(prog_name="solitaire")
