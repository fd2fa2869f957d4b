from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import DECK, JOKER, format_cards, parse_cards
from cardkit.shuffle import shuffled_deck
from rummy.grouping import Status, arranged
from rummy.melds import HAND_SIZE, distance, is_set, is_win, melds, neighbours, outs, targets, union
from rummy.render import pictures

from harness import run
from rummy_judges import crowded_hands, obviously_a_set, obviously_wins


def grouped(cards, ace_high):
    return [group.cards for group in arranged(tuple(cards), ace_high)]


@settings(max_examples=300)
@given(crowded_hands(), st.integers(1, 6), st.booleans())
def test_a_set_is_what_the_rules_say(hand, size, ace_high):
    for cards in [hand[-size:], *grouped(hand, ace_high)]:
        expected = 3 <= len(cards) <= 5 and obviously_a_set(cards, ace_high)
        assert is_set(cards, ace_high) == expected


def test_hands_are_grouped_as_in_the_first_release():
    lines = []
    for seed in range(600):
        cards = shuffled_deck(seed, seed % 3)[: 10 + seed % 7 % 2]
        lines.append(" | ".join(map(format_cards, grouped(cards, bool(seed % 2)))))
    assert crc32("\n".join(lines).encode()) == 91143372


@pytest.mark.parametrize("ace_high", [False, True])
def test_neighbours_are_the_cards_that_a_joker_joins_into_a_set(ace_high):
    for card in DECK:
        others = (other for other in DECK if other != card)
        joined = {other for other in others if obviously_a_set([card, other, JOKER], ace_high)}
        assert neighbours(card, ace_high) == joined


def test_each_group_says_what_it_is():
    groups = arranged(tuple(parse_cards("8H 2C KD 6S 8D 4C 7S JK 8C 8S")), False)
    assert [group.status for group in groups] == [
        Status.MADE,
        Status.MADE,
        Status.NEAR,
        Status.LOOSE,
    ]


@settings(max_examples=500)
@given(crowded_hands(), st.booleans())
def test_the_judge_agrees_with_trying_every_split(hand, ace_high):
    assert is_win(hand, ace_high) == obviously_wins(hand, ace_high)


@settings(max_examples=300)
@given(crowded_hands(), st.booleans())
def test_grouping_keeps_every_card_and_shows_a_win_as_its_sets(hand, ace_high):
    groups = grouped(hand, ace_high)
    assert sorted(card for group in groups for card in group) == sorted(hand)
    if is_win(hand, ace_high):
        assert list(map(len, groups)) in ([4, 3, 3], [5, 5])
        assert all(obviously_a_set(group, ace_high) for group in groups)


@given(st.permutations([*DECK, JOKER, JOKER]), st.booleans())
def test_eleven_cards_fit_the_screen(cards, ace_high):
    assert max(map(len, pictures(arranged(tuple(cards[:11]), ace_high)).split("\n"))) <= 80


@settings(max_examples=25)
@given(crowded_hands(), st.booleans())
def test_outs_are_the_cards_that_bring_a_hand_closer(hand, ace_high):
    now = distance(hand, ace_high)
    closer = [c for c in DECK if c not in hand and distance([*hand, c], ace_high) < now]
    assert now == 0 or outs(hand, ace_high) == closer


@pytest.mark.parametrize(("ace_high", "count"), [(False, 136_694), (True, 160_056)])
def test_the_number_of_winning_hands(ace_high, count):
    assert len(set(map(union, targets([], ace_high, HAND_SIZE)))) == count
    assert all(len(set(cards)) == 5 for cards in melds(5, ace_high).values())


@pytest.mark.parametrize(
    ("hand", "low", "high"),
    [
        ("JC JS JD 8S 8H 8D 6D 7D 9D 10D", 1, 1),
        ("QS KS AS 4C 5C 6C 7C 9D 9H 9S", 1, 0),
        ("KS AS 2S 4C 5C 6C 7C 9D 9H 9S", 1, 1),
        ("7H 7D 7C JK 6S 7S 8S 2D 2H 2C", 0, 0),
        ("7H 7D 7C 7S JK 2C 3C 9D 9H KS", 1, 1),
    ],
)
def test_check(hand, low, high):
    for option, missing in (("", low), ("--ace-high", high)):
        done = run(f"rummy check {hand} {option}")
        assert done.stdout.startswith(f"Cards from a win: {missing}" if missing else "Win: ")
        assert done.returncode == bool(missing)
    assert distance(parse_cards(hand)[::-1]) == low
