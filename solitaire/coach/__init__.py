"""Help for a player: hints, reviews, peeks, automatic moves and levels. See docs/coach.md."""
