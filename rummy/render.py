"""Rummy as text."""

from collections.abc import Iterable

from cardkit import Card, format_cards
from cardkit.art import fan, side_by_side
from rummy.game import WIN_POINTS, State, Turn
from rummy.grouping import Group, Status, arranged
from rummy.melds import points
from rummy.rules import YOU, Rules, Table

ORDERS = ("sets", "suit", "rank")
WORDS = """
  pack, p     pick the top card of the pack
  discard, d  pick the top card of the discard pile
  KD          throw a card; king of diamonds works too
  hint        what the expert would do, and how near you are
  pile        list the discards
  sort suit   show your hand by suit; also sort rank and sort sets"""


def sets(groups: Iterable[Group]) -> str:
    return " | ".join(format_cards(group.cards) for group in groups)


def pictures(groups: Iterable[Group]) -> str:
    return side_by_side(fan(group.cards) for group in groups)


def made_sets(table: Table, rules: Rules) -> str:
    groups = arranged(table.seats[YOU].hand, rules.ace_high)
    return f"Made sets: {sets(group for group in groups if group.status is Status.MADE) or 'none'}"


def pick(card: Card) -> str:
    return f"You pick the {card.name}."


def computer_turn(turn: Turn) -> str:
    pick = f"the {turn.taken.name} from the discard pile" if turn.taken else "from the pack"
    return f"The computer picks {pick} and throws the {turn.thrown.name}."


def verdict(table: Table) -> str:
    return "YOU WIN!" if table.winner == YOU else "THE COMPUTER WINS!"


def standing(state: State, rules: Rules) -> str:
    """Where a match stands, and what the hand has scored if it is decided."""
    you, computer = state.scores
    line = f"Hand {state.hand_number} of {rules.rounds}   Score: you {you}   computer {computer}"
    if state.table.winner is None:
        return line
    who = "You" if state.table.winner == YOU else "The computer"
    score, cards = WIN_POINTS + points(state.deadwood), format_cards(state.deadwood) or "none"
    return f"{line}\n{who} won this hand, and scored {score}.\nThe loser's cards in no set: {cards}"


def scoring(state: State) -> str:
    """How a hand that is won was scored."""
    whose = "the computer's" if state.table.winner == YOU else "your"
    extra = points(state.deadwood)
    return f"That scores {WIN_POINTS}, and {extra} for {whose} cards that are in no set."


def aim(rules: Rules) -> str:
    """The rules in force, as help and the window tell them."""
    high = "or high (A-2-3 or Q-K-A, never K-A-2)" if rules.ace_high else "(A-2-3, not Q-K-A)"
    jokers = "\nA joker (JK) stands for any card." if rules.jokers else ""
    loser = "the loser's cards in no set: ace 1, J Q K 10, joker 0"
    match = f"\nA hand scores {WIN_POINTS}, and {loser}." if rules.rounds else ""
    return f"""\
Be the first to make a set of four and two sets of three, or two sets of five.
A set is a sequence in one suit (6S 7S 8S) or cards of one rank (8H 8D 8C).
The ace is low {high}.{jokers}
Each turn, pick a card and throw one. A win is seen for you.{match}"""
