"""Hints and reviews as sentences."""

from collections.abc import Iterator, Sequence
from math import ceil

from cardkit import Card, format_cards
from cardkit.play.text import counted, listed
from cardkit.play.wrapping import wrapped
from rummy.grouping import Group
from rummy.players.adviser import Advice, Needs
from rummy.players.review import Gift, Lesson, PoorPick, PoorThrow, Review

BARS = " ▁▂▃▄▅▆▇█"  # By cards from a win. No hand is further than the last.
CHART_TURNS = 22  # With the deal and the last turn, these fill the width.
SPOKEN_TURNS = 4  # As many as the ear can follow.
MOST_CARDS = 3  # That one sentence names.


def hint_lines(advice: Advice) -> list[str]:
    now, outs = advice.needs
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
        listed("Cards that would bring it closer:", outs),
    ]


def _what_the_discard_does(advice: Advice) -> str:
    is_closer = advice.distance_if_taken != advice.needs.distance
    if not advice.takes_discard:
        return "helps, but less than a fresh card may" if is_closer else "brings you no closer"
    if not advice.distance_if_taken:
        return "wins the game"
    return "brings you a card closer" if is_closer else "gives you more ways to win"


def review_lines(review: Review, plain: bool) -> list[str]:
    """A review as lines: with a chart for the eye, or if `plain` in sentences for the ear."""
    you, computer = review.you, review.computer
    hands = [f"Your hand: {_hand(you.hand, plain)}"]
    distances = {"You": you.distances}
    if computer:
        hands.append(f"The computer's hand: {_hand(computer.hand, plain)}")
        distances["Computer"] = computer.distances
    lines = [*hands, *(_course(distances) if plain else _chart(distances)), _gifts(review.gifts)]
    for lesson in review.lessons:
        lines += _lesson(lesson, plain)
    if not review.lessons and len(you.distances) > 1:
        lines.append("The expert finds no real fault in your choices.")
    return wrapped(lines)


def _hand(groups: Sequence[Group], plain: bool) -> str:
    return ("; " if plain else " | ").join(format_cards(group.cards) for group in groups)


def _chart(distances: dict[str, list[int]]) -> Iterator[str]:
    turns = _spaced(range(max(map(len, distances.values()))), CHART_TURNS)
    yield "Cards from a win, at the deal (0) and after each turn:"
    yield f"  {'Turn':8}" + "".join(f"{turn:>3}" for turn in turns)
    for name, row in distances.items():
        bars = (f" {BARS[row[turn]]}{row[turn]}" for turn in turns if turn < len(row))
        yield f"  {name:8}" + "".join(bars)


def _course(distances: dict[str, list[int]]) -> Iterator[str]:
    for subject, row in zip(("You were", "The computer was"), distances.values(), strict=False):
        changes = [turn for turn in range(1, len(row)) if row[turn] != row[turn - 1]]
        later = (f", {row[turn]} after turn {turn}" for turn in _spaced(changes, SPOKEN_TURNS))
        yield f"{subject} {counted(row[0], 'card')} from a win at the deal{''.join(later)}."


def _spaced(turns: Sequence[int], count: int) -> list[int]:
    """The last of the turns, and up to so many of the others, evenly spaced."""
    step = max(ceil((len(turns) - 1) / count), 1)
    return [*turns[:-1:step], *turns[-1:]]


def _gifts(gifts: Sequence[Gift]) -> str:
    if not gifts:
        return "The computer took none of your throws."
    named = ", ".join(f"{card} (turn {turn})" for turn, card, _ in gifts[-MOST_CARDS:])
    named += f", and won with {gifts[-1].card}" if gifts[-1].won else ""
    if len(gifts) > MOST_CARDS:
        return f"The computer took {len(gifts)} of your throws, most lately {named}."
    return f"The computer took your {named}."


def _lesson(lesson: Lesson, plain: bool) -> Iterator[str]:
    choice = lesson.choice
    if isinstance(choice, PoorPick):
        did = "took" if choice.took_discard else "passed"
        would = "picks from the pack" if choice.took_discard else "takes it"
        what, why = f"you {did} {choice.offered}; the expert {would}", _why_not_pick(choice)
    else:
        what = f"you threw {choice.card}; the expert throws {choice.better}"
        why = _why_not_throw(choice)
    yield f"Turn {lesson.turn}: {what}."
    if not plain:
        yield f"  You held {_hand(lesson.hand, plain)}"
    yield f"  {why}"


def _why_not_pick(pick: PoorPick) -> str:
    now, then = pick.before.distance, pick.distance_if_taken
    if pick.took_discard:
        if then < now:
            return "It brought you closer, but by a way that was less likely than the others."
        if not pick.before.outs:
            return "It brought you no closer, and cost you a fresh card."
        hopes = counted(len(pick.before.outs), "unseen card")
        return f"It brought you no closer, where {hopes} would have."
    if not then:
        return "It would have won the game."
    if then < now:
        return f"It would have left you {counted(then, 'card')} from a win, not {now}."
    gain = _more_help(pick.after, pick.before) or "it gives you more ways to build on"
    return f"No closer, but in place of {pick.instead_of}, {gain}."


def _why_not_throw(throw: PoorThrow) -> str:
    card, better = throw.card, throw.better
    yours, its = throw.left.distance, throw.better_left.distance
    if not its:
        return f"Throwing {better} would have won the game."
    if card.is_joker:
        return "A joker fills any gap, so it is the last card to let go."
    if throw.was_risky and throw.warnings:
        return f"The computer was known to hold {_few(throw.warnings)}, so {card} was a risk."
    if yours > its:
        return f"That left you {yours} cards from a win, when you could have been {its}."
    if not throw.was_risky and not throw.left.outs:
        return "Every card that you then needed was discarded, or held by the computer."
    if throw.was_risky and throw.comforts:
        return f"The computer had let {_few(throw.comforts)} go, so {better} was safer."
    if throw.was_risky:
        return f"{better} was safer: it fits fewer sets that the computer may be collecting."
    if gain := _more_help(throw.better_left, throw.left):
        return f"Throwing {better} leaves you as close, and {gain}."
    return f"{card} had more chances than {better} to become part of a win."


def _more_help(better: Needs, worse: Needs) -> str | None:
    if better.distance != worse.distance or len(better.outs) <= len(worse.outs):
        return None
    return f"{counted(len(better.outs), 'card')} would help you, not {len(worse.outs)}"


def _few(cards: Sequence[Card]) -> str:
    return format_cards(cards[:MOST_CARDS])
