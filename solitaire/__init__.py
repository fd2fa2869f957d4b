"""Klondike solitaire, with an exact solver."""
