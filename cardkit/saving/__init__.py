"""Stored games, statistics and remembered options."""


class StoreError(Exception):
    """Why the store cannot be used. It is here so that catching it does not import SQLite."""
