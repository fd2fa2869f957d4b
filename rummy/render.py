"""Rummy as text."""

from collections.abc import Sequence

from cardkit import Card, format_cards
from cardkit.art import fan, side_by_side
from cardkit.play.words import counted
from rummy.game import Turn
from rummy.rules import YOU, Rules, Table

RESTOCKED = "The discard pile is shuffled into a new pack."


def sets(groups: Sequence[list[Card]]) -> str:
    return " | ".join(map(format_cards, groups))


def pictures(groups: Sequence[list[Card]]) -> str:
    return side_by_side(map(fan, groups))


def piles(table: Table) -> str:
    return f"Discard pile: {table.discards.peek().name}   Pack: {counted(len(table.pack), 'card')}"


def computer_turn(turn: Turn) -> str:
    pick = f"the {turn.taken.name} from the discard pile" if turn.taken else "from the pack"
    return f"The computer picks {pick} and throws the {turn.thrown.name}."


def verdict(table: Table) -> str:
    return "YOU WIN!" if table.winner == YOU else "THE COMPUTER WINS!"


def manual(rules: Rules) -> str:
    """The rules in force."""
    ace = (
        "low or high (A-2-3 or Q-K-A, never K-A-2)" if rules.ace_high else "low (A-2-3, not Q-K-A)"
    )
    jokers = "\nA joker (JK) stands for any card." if rules.jokers else ""
    return f"""\
Be the first to make a set of four and two sets of three, or two sets of five.
A set is a sequence in one suit (6S 7S 8S) or cards of one rank (8H 8D 8C).
The ace is {ace}.{jokers}
Each turn, pick a card and throw one. A win is seen for you.
  pack, p     pick the top card of the pack
  discard, d  pick the top card of the discard pile
  KD          throw a card; king of diamonds works too
  hint        what the expert would do, and how near you are
  pile        list the discards"""
