"""Stored games, statistics and remembered options."""

import os

import click


class StoreError(Exception):
    """Why the store cannot be used. It is here so that catching it does not import SQLite."""


def in_home(name: str) -> str:
    """The path of one of the player's files. It is text, as pathlib is slow to import."""
    return os.path.join(os.environ.get("CARDKIT_HOME") or click.get_app_dir("cardkit"), name)


def settings_path(program: str) -> str:
    return in_home(f"{program}.json")
