"""Lets `python -m rummy` start the game."""

from rummy.cli import main

if __name__ == "__main__":
    main(prog_name="rummy")
