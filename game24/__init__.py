"""The 24 game: make 24 from four cards."""
