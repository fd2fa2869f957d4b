"""Ten-card rummy against the computer."""
