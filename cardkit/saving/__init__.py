"""Stored games, statistics and remembered options."""
