"""Searching Klondike, with the face-down cards and without."""
