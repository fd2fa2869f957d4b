"""Lets `python -m game24` start the game."""

from game24.cli import main

if __name__ == "__main__":
    main(prog_name="game24")
