"""Lets `python -m solitaire` start the game."""

from solitaire.cli import main

if __name__ == "__main__":
    main(prog_name="solitaire")
