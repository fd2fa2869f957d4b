"""The old home of `turning_point`, which is now part of the review."""

from solitaire.coach.review import turning_point

__all__ = ["turning_point"]
