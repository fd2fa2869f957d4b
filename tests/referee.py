"""A referee that obeys solitaire's hints, and holds their words against the real rules."""

import re
from itertools import pairwise

from cardkit import Card, parse_cards
from cardkit.cards import SUITS
from solitaire.board import PILES, top
from solitaire.coach.hint import advise
from solitaire.coaching import hint_lines
from solitaire.rules import FLIP, Move, after, why_not
from solitaire.view import view_of

CARD = r"\b(?:10|[2-9AJQK])[HDCS]\b"


def obeyed(board, rules):
    """Yield each board that hints lead to, with its hint. A board that comes back is a failure."""
    seen = set()
    while True:
        view = view_of(board, rules)
        key = view._replace(pass_number=rules.passes and view.pass_number)
        assert key not in seen
        seen.add(key)
        advice = advise(view)
        yield board, advice
        if advice is None:
            return
        board = after(advice.move, board, rules)


def check_game(board, rules):
    """Obey hints to the end, check each against what then happened, and return their texts."""
    boards, hints = zip(*obeyed(board, rules), strict=True)
    moves = [advice.move for advice in hints[:-1]]
    shows_card = [before.unseen != then.unseen for before, then in pairwise(boards)]
    texts = []
    for at, advice in enumerate(hints[:-1]):
        lines = hint_lines(advice, view_of(boards[at], rules))
        assert len(lines) >= 3
        assert max(map(len, lines)) <= 80
        texts.append(" ".join(" ".join(lines).split()))
        end = next((n + 1 for n in range(at, len(moves)) if shows_card[n]), len(moves))
        check_words(texts[-1], boards[at : end + 1], moves[at:end], rules)
        if end > at + 1 and moves[at] != FLIP:
            assert moves[at].card != moves[at + 1].card, texts[-1]
        if moves[at] == FLIP and rules.draw == 1:
            assert not safe_moves(boards[at], rules), texts[-1]
    return texts


def check_words(text, boards, moves, rules):
    """Check a hint against the moves that followed it, as far as the next new card."""
    flips = key = 0
    if found := re.search(rf"to bring ({CARD}) to the top", text):
        flips = next(at for at, move in enumerate(moves) if move != FLIP)
        key = [str(move.card) for move in moves].index(found[1])
        assert top(boards[flips].discard) == moves[key].card, text
        assert FLIP not in moves[flips:key], text
    assert text.startswith(f"Hint: flip {flips} " if flips > 1 else f"Hint: {moves[0]} "), text
    if found := re.search(r"to turn over pile (\d)([^.]*)", text):
        before, then = (board.piles[int(found[1]) - 1].face_down for board in boards[-2:])
        assert then == before - 1, text
        if "by playing" in text and not re.search("among other|more cards", found[2]):
            assert {str(move.card) for move in moves if move.card} <= set(
                re.findall(CARD, found[2])
            )
        for card in {moves[key].card, *parse_cards(" ".join(re.findall(CARD, found[2])))}:
            assert card in (move.card for move in moves), text
            others = [move for move in moves if move.card != card]
            assert moves[-1].card not in cards_played(others, boards[0], rules), text
    if found := re.search(rf"uncovers ({CARD})", text):
        assert str(moves[1]) == f"1 {found[1]}", text
    if found := re.search(rf"({CARD}) could move now", text):
        assert all(str(card) != found[1] or pile is None for card, pile in moves), text
    if found := re.search(r"finish the game in (\d+)", text):
        assert (len(moves), boards[-1].is_won) == (int(found[1]), True), text
    if found := re.search(rf"a later move possible: ({CARD})", text):
        assert found[1] in (str(move.card) for move in moves[key + 1 :]), text
    if found := re.search(r"lets ([^.]*) come to the top", text):
        named = set(re.findall(CARD, found[1]))
        assert named <= {str(top(each.discard)) for each in flipping(boards[key + 1], rules)}
        assert not named & {str(top(each.discard)) for each in flipping(boards[key], rules)}


def cards_played(moves, board, rules):
    """Play each card that still can be, on any pile and after any flips, and list those played."""
    cards = []
    for card, pile in (move for move in moves if move != FLIP):
        targets = [None] if pile is None else [pile, *range(PILES)]
        tries = ((each, Move(card, to)) for each in flipping(board, rules) for to in targets)
        if legal := next(((b, move) for b, move in tries if not why_not(move, b, rules)), None):
            board = after(legal[1], legal[0], rules)
            cards.append(card)
    return cards


def flipping(board, rules):
    """Yield a board, and those that flips lead to in this pass and the next."""
    last_pass = board.pass_number + 1
    while board.pass_number <= last_pass:
        yield board
        if why_not(FLIP, board, rules):
            return
        board = after(FLIP, board, rules)


def safe_moves(board, rules):
    """List the moves up of cards whose other colour is sorted to within two ranks.

    The other suit of their own colour must be sorted to within three.
    """
    due = [Card(len(board.sort_piles[suit]) + 1, suit) for suit in SUITS]
    return [
        Move(card)
        for card in due
        if all(card.rank - each.rank <= (2 if each.is_red == card.is_red else 1) for each in due)
        and card.rank <= 13
        and not why_not(Move(card), board, rules)
    ]
