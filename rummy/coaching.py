"""Hints and reviews as sentences. A reason is in the present tense, so that it serves both."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

from cardkit import JOKER, Card
from cardkit.play.reply import Hint
from cardkit.play.text import counted, joined, listed
from cardkit.play.wrapping import wrapped
from rummy import render
from rummy.grouping import Status, arranged
from rummy.melds import neighbours
from rummy.players import review
from rummy.players.adviser import Advice, Option, advise
from rummy.rules import COMPUTER, YOU, Pick, Rules, Table
from rummy.view import View

CHART_TURNS = 22  # With the deal and the last turn, this many columns fill the width.
SPOKEN_TURNS = 4  # A listener can follow about this many.
MOST_CARDS = 3  # One sentence names no more cards than this.


def hint_lines(view: View, plain: bool) -> Iterator[str]:
    _, move, best, _ = advice = advise(view)
    yield Hint(move)
    # The hand's near-sets are on show, and a card of one can be too far off to be a partner.
    status, last_group = arranged(view.hand, view.rules.ace_high)[-1]
    is_loose = status is Status.LOOSE and best.card in last_group and not best.partners
    if is_loose and view.has_picked and best.distance and advice.deciding_term != "held_neighbours":
        but = " except a joker" if JOKER in view.hand else ""
        yield f"{best.card} goes with none of your other cards{but}."
    reasons = _why_throw(advice) if view.has_picked else _why_pick(advice)
    yield from reasons if plain else wrapped(reasons)
    if best.distance:
        tense = "are" if move is Pick.PACK else "will be"
        yield f"You {tense} {counted(best.distance, 'card')} from a win."
        yield listed("Cards that would bring it closer:", best.outs)


def _why_pick(advice: Advice) -> Iterator[str]:
    view, move, best, rival = advice
    take, leave = (best, rival) if move is Pick.DISCARD else (rival, best)
    offered, spare = leave.card, take.card
    if not take.distance:
        yield f"Taking {offered} wins the hand."
    elif offered.is_joker:
        yield "A joker fills any gap, so it is always worth taking."
    elif move is Pick.PACK and not take.has_gain_over(leave):
        hope = ", and a card from the pack may" if leave.outs else ""
        yield f"{offered} brings you no closer to a win{hope}."
    else:
        yield f"Taking {offered} and throwing {spare} {_compared(take, leave)}."
        if move is Pick.PACK and take.worth.net - take.worth.safety > leave.worth.net:
            because = f", as it holds {held}" if (held := _held_near(spare, view)) else ""
            yield f"But that is not worth the risk that the computer wants {spare}{because}."
        elif move is Pick.PACK:
            yield "But the expert rates your chance of a win higher with a card from the pack."
        elif not take.has_gain_over(leave):
            yield f"But {offered} is likelier than {spare} to be part of a win."


def _why_throw(advice: Advice) -> Iterator[str]:
    _, _, best, rival = advice
    if not best.distance:
        yield f"Throwing {best.card} wins the hand."
    elif rival.card.is_joker:
        yield "A joker fills any gap, so it is the last card to throw."
    elif best.merit == rival.merit:
        why = _why_keep(advice)
        yield f"{why[0].upper()}{why[1:]}."
    else:
        yield f"Throwing {best.card} rather than {rival.card} {_compared(best, rival)}."
        if not best.has_gain_over(rival):
            yield f"But {_why_keep(advice)}."
        elif advice.deciding_term not in ("chance", None):
            yield f"Also, {_why_keep(advice)}."


def _why_keep(advice: Advice) -> str:
    """Why the rival is the better card to keep, by the term of the evaluation that decided it."""
    view, _, best, rival = advice
    thrown, kept = best.card, rival.card
    if kept == view.just_taken and rival.worth.net > best.worth.net:
        return "the expert never throws back the discard that it has just taken"
    match advice.deciding_term:
        case "chance":
            return f"{kept} is likelier than {thrown} to be part of a win"
        case "held_neighbours":
            return f"{kept} goes with more of your cards than {thrown} does"
        case "live_neighbours":
            return f"{kept} is likelier than {thrown} to find a partner in the pack"
        case "safety" if held := _held_near(kept, view):
            return f"{kept} is riskier to throw than {thrown}, as the computer holds {held}"
        case "safety":
            let_go = (view.other.passed | view.other.thrown).difference(view.other.held)
            signs = sorted(neighbours(thrown, view.rules.ace_high) & let_go)[:MOST_CARDS]
            because = f", as it did not want {joined(signs, 'or')}" if signs else ""
            return f"the computer is less likely to want {thrown} than {kept}{because}"
    return f"there is little to choose between {thrown} and {kept}"


def _compared(one: Option, other: Option) -> str:
    """What one option does to the distance and the outs, beside another."""
    count, other_count = len(one.outs), len(other.outs)
    more = "more" if count > other_count else "fewer"
    outs = f"{more} cards that would help ({count}, not {other_count})"
    if one.distance == other.distance:
        return "leaves you no closer to a win" if count == other_count else f"leaves {outs}"
    if one.distance < other.distance:
        return "leaves you a card closer to a win"
    gain = f", but with {outs}" if count > other_count else ""
    return f"leaves you a card further from a win{gain}"


def _held_near(card: Card, view: View) -> str:
    """The computer's known cards that this one could still make a set with, if any."""
    ace_high = view.rules.ace_high
    near = neighbours(card, ace_high)
    thirds = near.difference(view.hand, view.discards)
    held = [its for its in view.other.held if its in near and thirds & neighbours(its, ace_high)]
    return joined(held[:MOST_CARDS], "and")


def review_lines(tables: Sequence[Table], rules: Rules, plain: bool) -> list[str]:
    """Review a hand from its every table. The computer's cards stay hidden until it is decided."""
    last, ace_high = tables[-1], rules.ace_high
    lines = [f"Your hand: {render.sets(arranged(last.seats[YOU].hand, ace_high))}"]
    distances = {"You": review.distances(tables, YOU, rules)}
    if last.winner is not None:
        theirs = arranged(last.seats[COMPUTER].hand, ace_high)
        lines.append(f"The computer's hand: {render.sets(theirs)}")
        distances["Computer"] = review.distances(tables, COMPUTER, rules)
    lines += _course(distances) if plain else _chart(distances)
    decisions = review.worst_decisions(tables, rules)
    if last.seats[YOU].shown.turns:
        lines.append(_gifts(tables))
        if not decisions:
            lines.append("The expert finds no real fault in your choices.")
    turn_ends = [now for was, now in pairwise(tables) if was.turn == YOU and was.picked]
    for turn, view, thrown in decisions:
        advice = advise(view, thrown)
        if thrown:
            did = f"threw {thrown}; the expert throws {advice.best.card}"
        elif advice.move is Pick.PACK:
            has_thrown = turn <= len(turn_ends)
            then = f" and threw {turn_ends[turn - 1].discards.peek()}" if has_thrown else ""
            did = f"took {view.discards[0]}{then}; the expert picks from the pack"
        else:
            did = f"passed over {view.discards[0]}; the expert takes it"
        lines.append(f"Turn {turn}: you {did}.")
        if not plain:
            lines.append(f"  You held {render.sets(arranged(view.hand, ace_high))}")
        lines.append("  " + " ".join(_why_throw(advice) if thrown else _why_pick(advice)))
    return lines if plain else wrapped(lines)  # The console wraps cards once they are words.


def _chart(distances: dict[str, list[int]]) -> Iterator[str]:
    turns = _spaced(range(max(map(len, distances.values()))), CHART_TURNS)
    yield "Cards from a win, at the deal (0) and after each turn:"
    yield f"  {'Turn':8}" + "".join(f"{turn:>3}" for turn in turns)
    for name, row in distances.items():
        yield f"  {name:8}" + "".join(f"{row[turn]:>3}" for turn in turns if turn < len(row))


def _course(distances: dict[str, list[int]]) -> Iterator[str]:
    """The chart in sentences, for `--plain`."""
    for subject, row in zip(("You were", "The computer was"), distances.values(), strict=False):
        changes = [turn for turn in range(1, len(row)) if row[turn] != row[turn - 1]]
        later = (f", {row[turn]} after turn {turn}" for turn in _spaced(changes, SPOKEN_TURNS))
        yield f"{subject} {counted(row[0], 'card')} from a win at the deal{''.join(later)}."


def _spaced(turns: Sequence[int], count: int) -> list[int]:
    """The last of the turns, and up to so many of the others, evenly spaced."""
    stride = max(ceil((len(turns) - 1) / count), 1)
    return [*turns[:-1:stride], *turns[-1:]]


def _gifts(tables: Sequence[Table]) -> str:
    """Tell which of your throws the computer took. A discard taken before any is the deal's."""
    takes = (table for table in tables if table.turn == COMPUTER and table.just_taken)
    gifts = [(turn, take.just_taken) for take in takes if (turn := take.seats[YOU].shown.turns)]
    if not gifts:
        return "The computer took none of your throws."
    named = ", ".join(f"{card} (turn {turn})" for turn, card in gifts[-MOST_CARDS:])
    if tables[-1].winner == COMPUTER and tables[-2].just_taken:
        named += f", and won with {tables[-2].just_taken}"
    if len(gifts) > MOST_CARDS:
        return f"The computer took {len(gifts)} of your throws, most recently {named}."
    return f"The computer took your {named}."
