"""Finding, counting and rating the ways to make 24."""
