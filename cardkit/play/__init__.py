"""A game and its conversation. Nothing here does input or output."""
