"""Games of Klondike as a beginner plays them, to be reviewed."""

from random import Random

from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import after, legal_moves

MOST_MOVES = 120
OVERLOOKED = 0.1


def beginners_game(seed, rules):
    """Boards and moves. Nearly any card that can move does, but only once to a pile."""
    rng, boards, moves = Random(seed), [deal(shuffled_deck(seed))], []
    while len(moves) < MOST_MOVES and (legal := legal_moves(boards[-1], rules)):
        moved = {None, *(move.card for move in moves)}
        fresh = [m for m in legal if m.card not in moved or (m.card and m.pile is None)]
        moves.append(rng.choice(fresh) if fresh and rng.random() > OVERLOOKED else legal[-1])
        boards.append(after(moves[-1], boards[-1], rules))
    return boards, moves
