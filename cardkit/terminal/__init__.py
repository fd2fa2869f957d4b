"""Playing at a terminal, or through pipes."""
