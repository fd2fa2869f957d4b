"""This package plays a game in a Tk window."""
