"""Hints and reviews as sentences."""

from collections.abc import Sequence

from cardkit import format_cards
from cardkit.play.words import counted, listed
from rummy.grouping import Group
from rummy.players.adviser import Advice
from rummy.players.review import Lesson, Pick, Review


def hint_lines(advice: Advice) -> list[str]:
    now, helpful = advice.prospects
    if advice.offered is None:
        if not now:
            return [f"Hint: throw {advice.throw}", "That wins the game."]
        move, subject = f"throw {advice.throw}", "You will be"
        why = "It costs you least, counting the risk that the computer wants it."
    else:
        move, subject = "discard" if advice.takes_discard else "pack", "You are"
        why = f"The {advice.offered.name} {_what_the_discard_does(advice)}."
    return [
        f"Hint: {move}",
        why,
        f"{subject} {counted(now, 'card')} from a win.",
        listed("Cards that would bring it closer:", helpful),
    ]


def _what_the_discard_does(advice: Advice) -> str:
    is_closer = advice.distance_if_taken != advice.prospects.distance
    if not advice.takes_discard:
        return "helps, but less than a fresh card may" if is_closer else "brings you no closer"
    if not advice.distance_if_taken:
        return "wins the game"
    return "brings you a card closer" if is_closer else "gives you more ways to win"


def review_lines(review: Review, plain: bool) -> list[str]:
    sides = {"You": review.you, "The computer": review.computer}
    lines = [f"{name}: {_hand(side.hand)}" for name, side in sides.items() if side]
    for name, side in sides.items():
        if side:
            lines.append(f"{name}, cards from a win: {' '.join(map(str, side.distances[-20:]))}")
    lines.append(f"The computer took: {format_cards(review.taken[-10:]) or 'none'}")
    return lines + [_lesson(lesson) for lesson in review.lessons]


def _hand(groups: Sequence[Group]) -> str:
    return " | ".join(format_cards(group.cards) for group in groups)


def _lesson(lesson: Lesson) -> str:
    choice = lesson.choice
    if isinstance(choice, Pick):
        verb = "took" if choice.took_discard else "passed"
        return f"Turn {lesson.turn}: you {verb} {choice.offered}; the expert would not."
    return f"Turn {lesson.turn}: you threw {choice.card}; the expert throws {choice.better}."
