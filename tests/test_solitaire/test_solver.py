import pytest
from hypothesis import given, settings

from cardkit import Illegal, parse_deck
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.rules import Rules, after
from solitaire.solving import encoding, search, solver
from solitaire.solving.shortening import winning_line

from klondike import any_rules, can_reach, random_endgame, seeded, uncompiled

plain = uncompiled("solver")
RULE_SETS = [Rules(3, 3), Rules(3, None), Rules(1, 1), Rules(1, None)]


def free_cards(board, rank):
    return sum(encoding.BITS[card] for card in board.stock() if card.rank <= rank)


def search_alone(board, rules, free_rank, dives):
    return search.Search(encoding.encode(board, rules), free_cards(board, free_rank)).run(
        200 * dives
    )


def wins(moves, board, rules):
    try:
        for move in moves:
            board = after(move, board, rules)
    except Illegal:
        return False
    return board.is_won


@settings(max_examples=250)
@given(rng=seeded, rules=any_rules)
def test_endgames_agree_with_an_unpruned_search(rng, rules):
    board = random_endgame(rng, rng.randint(6, 22))
    verdict = solver.solve(board, rules, 10**6)
    assert verdict == plain.solve(board, rules, 10**6)
    if verdict.is_winnable:
        assert wins(
            [move for _, move in winning_line(verdict.steps, board, rules, 50)], board, rules
        )
    else:
        assert not can_reach(lambda reached: reached.is_won, board, rules, 400)


@settings(max_examples=400)
@given(seeded, any_rules)
def test_no_relaxed_game_condemns_a_winnable_one(rng, rules):
    board = (
        random_endgame(rng, 30) if rng.random() < 0.3 else deal(shuffled_deck(rng.randrange(10**9)))
    )
    if search_alone(board, rules, 0, 100):
        assert False not in [search_alone(board, rules, rank, 100) for rank in (13, 9, 6, 4)]


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_compiled_and_plain_searches_visit_the_same_positions(rules):
    for seed in range(8):
        board = deal(shuffled_deck(seed))
        assert solver.solve(board, rules, 8000) == plain.solve(board, rules, 8000)


TRAPS = {
    "a card must come back down": (
        "4H 10S 6D 10H KC QS 9H 2C 5S 2H 9C 2S 2D AS 5C 8D 9D 3S AD 10D JD 3H 7H 8C JS 9S 10C "
        "AH 5D 5H QH KS 8H 7D JH 7C 6S KD 7S KH 4D 6H 6C AC 3D 4C QC JC 8S QD 4S 3C "
    ),
    "a safe card must stay in the deck": (
        "6C 7D QD 2D QH 5D 6H 10C 10S QC JD 6D 7S 4H AH 8H 4C 10D KH 3D 9S 2C 3H AD KD 7C 9D "
        "9C 3S 8C 4S KC 3C 5C KS 9H 6S 5H AS AC 2H JH JC 8D 7H 2S QS 4D 10H JS 5S 8S "
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_deals_that_careless_pruning_loses(trap):
    board, rules = deal(parse_deck(TRAPS[trap])), Rules(passes=None)
    line = winning_line(solver.solve(board, rules, 10**7).steps, board, rules, 50)
    assert wins([move for _, move in line], board, rules)
