"""Small Klondike positions, and the obvious searches that judge the fast ones."""

import importlib
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from random import Random
from unittest.mock import patch

from hypothesis import strategies as st

import solitaire
from cardkit import Card, LinkedStack, parse_cards, shuffled
from cardkit.cards import SUITS
from solitaire.board import PILES, Board, Pile
from solitaire.rules import Rules, after, legal_moves

RULE_SETS = [Rules(draw, passes) for draw in (1, 3) for passes in (1, 2, 3, None)]


def board_of(*piles, deck="", discard="", up="", pass_number=1):
    """Piles are written from the bottom, as "face down / face up". `up` is the sorted tops."""
    built = []
    for text in piles + ("",) * (PILES - len(piles)):
        down, _, showing = text.rpartition("/")
        built.append(Pile(LinkedStack(parse_cards(f"{down} {showing}")), len(parse_cards(down))))
    heights = {card.suit: card.rank for card in parse_cards(up)}
    stacks = LinkedStack(parse_cards(deck)[::-1]), LinkedStack(parse_cards(discard))
    return as_if_dealt(Board(*stacks, tuple(built), sort_piles(heights), pass_number))


def as_if_dealt(board):
    """The board with its face-down cards unseen, and in the first pass its deck too."""
    unseen = [card for pile in board.piles for card in list(pile.cards)[len(pile.face_up()) :]]
    return board._replace(
        unseen=frozenset([*unseen, *(board.deck if board.pass_number == 1 else ())])
    )


def sort_piles(heights):
    return {s: LinkedStack(Card(r + 1, s) for r in range(heights.get(s, 0))) for s in SUITS}


def random_endgame(rng, cards_left, most_piles=PILES):
    """The cards that are not yet sorted, dealt at random to a few piles and the talon."""
    heights = dict.fromkeys(SUITS, 13)
    for _ in range(cards_left):
        heights[rng.choice([suit for suit in SUITS if heights[suit]])] -= 1
    cards = shuffled((Card(r + 1, s) for s in SUITS for r in range(heights[s], 13)), rng)
    in_talon, piles_used = rng.randint(0, min(cards_left * 2 // 3, 24)), rng.randint(1, most_piles)
    flipped, dealt = rng.randint(0, in_talon), [[] for _ in range(PILES)]
    for card in cards[in_talon:]:
        with_room = [pile for pile in dealt if len(pile) < 7]
        rng.choice(with_room[:piles_used]).append(card)
    piles = tuple(Pile(LinkedStack(pile), max(len(pile) - 1, 0)) for pile in dealt)
    deck, discard = LinkedStack(cards[flipped:in_talon]), LinkedStack(cards[:flipped])
    return as_if_dealt(Board(deck, discard, piles, sort_piles(heights)))


seeded = st.integers(0, 2**32).map(Random)
any_rules = st.builds(
    Rules, st.sampled_from([1, 3]), st.sampled_from([1, 2, 3, None]), st.just("standard")
)


def reachable(board, rules, limit):
    """Every board that legal moves reach, but for the order of the piles. None past the limit."""
    seen, stack = set(), [board]
    while stack:
        board = stack.pop()
        piles = tuple(sorted((tuple(pile.cards), pile.face_down) for pile in board.piles))
        key = piles, tuple(board.deck), tuple(board.discard), rules.passes and board.pass_number
        if key not in seen:
            seen.add(key)
            yield board if len(seen) <= limit else None
            moves = sorted(legal_moves(board, rules), key=lambda move: move.pile is None)
            stack += [after(move, board, rules) for move in moves]


def can_reach(goal, board, rules, limit=1500):
    """Whether some reachable board meets the goal, or None if there are too many to tell."""
    for reached in reachable(board, rules, limit):
        if reached is None or goal(reached):
            return reached and True
    return False


def uncompiled(name):
    """A fresh copy of a module such as `solver.search`, with all that it uses as plain Python."""
    packages = "solitaire.solver", "solitaire.coach"
    folders = [str(Path(solitaire.__file__).with_name(part)) for part in ("solver", "coach")]
    finders = {folder: FileFinder(folder, (SourceFileLoader, [".py"])) for folder in folders}
    others = {key: module for key, module in sys.modules.items() if not key.startswith(packages)}
    with (
        patch.dict(sys.modules, others, clear=True),
        patch.dict(sys.path_importer_cache, finders),
        patch.dict(vars(solitaire)),
    ):
        return importlib.import_module(f"solitaire.{name}")


def wins(moves, board, rules):
    for move in moves:
        board = after(move, board, rules)
    return board.is_won
