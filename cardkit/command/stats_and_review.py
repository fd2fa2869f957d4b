"""The former place of `add_stored_game_commands`."""

from cardkit.command.program import add_stored_game_commands

__all__ = ["add_stored_game_commands"]
