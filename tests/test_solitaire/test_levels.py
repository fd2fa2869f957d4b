"""Levels, and the simple player that grades them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit.play.game import LEVELS
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach.levels import first_seed_of_level, is_of_level
from solitaire.coach.novice import Novice
from solitaire.rules import Rules
from solitaire.solver.portfolio import solve

from klondike import any_rules, board_of, random_endgame, seeded, uncompiled


def wins(novice, games):
    return sum(novice.wins() for _ in range(games))


@pytest.mark.parametrize("rules", [Rules(d, p) for d in (3, 1) for p in (1, 3, 9, None)], ids=str)
def test_each_level_finds_the_first_winnable_seed_of_its_own(rules):
    for level in LEVELS:
        seed = first_seed_of_level(100, level, rules)
        board = deal(shuffled_deck(seed))
        assert solve(board, rules, 10**6).is_winnable
        assert [each for each in LEVELS if is_of_level(board, each, rules)] == [level]
        assert first_seed_of_level(seed, level, rules) == seed
        assert not is_of_level(deal(shuffled_deck(seed - 1)), level, rules) or seed == 100


def test_the_novice_wins_easy_deals_more_often_than_medium_and_hard_ones():
    rules, totals = Rules(1, None), []
    for level in LEVELS:
        seeds = (first_seed_of_level(start, level, rules) for start in range(0, 500, 100))
        totals.append(sum(wins(Novice(deal(shuffled_deck(s)), rules), 20) for s in seeds))
    assert totals[0] > 80 > totals[1] > 20 > totals[2]


@given(seeded, any_rules, st.integers(6, 24))
@settings(max_examples=150)
def test_the_novice_never_wins_a_lost_game(rng, rules, cards_left):
    board = random_endgame(rng, cards_left)
    assert not wins(Novice(board, rules), 5) or solve(board, rules, 10**6).is_winnable


def test_the_novice_has_only_the_passes_of_the_rules():
    board = board_of("KH QH / JH", deck="9H 10H 8H", up="7H KD KC KS")  # 9H needs a second pass.
    assert wins(Novice(board, Rules(1, 1)), 50) == 0
    assert 25 < wins(Novice(board, Rules(1, 2)), 50) < wins(Novice(board, Rules(1, None)), 50)


def test_the_novice_takes_cards_as_the_flips_bring_them_up():
    # The deck's cards come before those that the next pass would bring.
    stock = {"deck": "9D JH", "discard": "JD 10D KS QD"}
    board = board_of("KC / QH", "KD", "KH", **stock, up="10H 8D QC QS")
    assert wins(Novice(board, Rules(3, 2)), 50) > 15
    # One heart in each pass.
    board = board_of("KH KS QS 10S / JH", deck="10H QH 9H JS 8H", up="7H 9S KD KC")
    assert wins(Novice(board, Rules(1, 2)), 50) == 0 < wins(Novice(board, Rules(1, 3)), 50)


def test_the_novice_plays_the_same_without_a_compiler():
    board, rules = deal(shuffled_deck(first_seed_of_level(1, "medium", Rules(1, 3)))), Rules(1, 3)
    ours, plain = Novice(board, rules), uncompiled("coach.novice").Novice(board, rules)
    results = [ours.wins() for _ in range(30)]
    assert results == [plain.wins() for _ in range(30)]
    assert set(results) == {True, False}
