import re
from random import Random
from types import SimpleNamespace

import pytest

from cardkit import DECK, LinkedQueue, parse_card, parse_cards
from rummy.coaching import hint_lines, review_lines
from rummy.melds import distance
from rummy.players import classic, expert, steady
from rummy.players.adviser import advise
from rummy.players.review import review
from rummy.rules import COMPUTER, YOU, Rules, after_pick, after_throw, deal

from rummy_games import played, seen

NEARLY = "2C 3C 4C 5C 9H 9D 9S 5H 6H KS"
JUNK = "AH 3H 8H 10H KH 3D 6D QD 8C JS"


def hand_of(yours, theirs, next_cards, moves):
    """The tables of a hand in which both sides make the moves given."""
    pairs = zip(parse_cards(yours), parse_cards(theirs), strict=True)
    cards = [card for pair in pairs for card in pair] + parse_cards(next_cards)
    tables = [deal(cards + [card for card in DECK if card not in cards], Rules())]
    for move in moves.split():
        if move in ("pack", "discard"):
            tables.append(after_pick(tables[-1], move == "discard"))
        else:
            tables.append(after_throw(tables[-1], parse_card(move), Rules()))
    return tables


def lines_of(tables, plain=False, rules=None):
    return review_lines(review(tables, rules or Rules()), plain)


def beginner(seed):
    rng = Random(seed)
    return SimpleNamespace(
        takes_discard=lambda view: rng.random() < 0.3, throw=lambda view: rng.choice(view.hand)
    )


@pytest.mark.parametrize(
    ("hand", "discards", "lines"),
    [
        (NEARLY, "7H", ["Hint: discard", "The 7 of ♥ wins the game.", "You are 1", "4H 7H"]),
        (NEARLY, "QC 7H", ["Hint: pack", "brings you no closer.", "1 card from", "closer: 4H"]),
        (f"{NEARLY} 7H", "", ["Hint: throw KS", "That wins the game."]),
        (f"{NEARLY} KD", "4H 7H", ["Hint: throw", "costs you least", "will be 1", ": KH KC"]),
    ],
)
def test_a_hint_gives_the_move_and_the_cards_that_can_still_help(hand, discards, lines):
    for line, part in zip(hint_lines(advise(seen(hand, discards))), lines, strict=True):
        assert part in line
    assert line.endswith(part)


def test_a_whole_review():
    tables = hand_of(JUNK, NEARLY, "9C 7H", "pack 7H discard KS")
    assert lines_of(tables)[:7] == [
        "Your hand: 10H KH | 3H 3D | 8H 8C | AH 6D JS QD",
        "The computer's hand: 2C 3C 4C 5C | 5H 6H 7H | 9H 9D 9S",
        "Cards from a win, at the deal (0) and after each turn:",
        "  Turn      0  1",
        "  You      ▄4 ▄4",
        "  Computer ▁1  0",
        "The computer took your 7H (turn 1), and won with 7H.",
    ]
    spoken = lines_of(tables, plain=True)
    assert "The computer was 1 card from a win at the deal, 0 after turn 1." in spoken


@pytest.mark.parametrize(
    ("next_cards", "moves", "what", "why"),
    [
        ("7H QC", "pack QC", "you passed 7H; the expert takes it.", "would have won"),
        ("QC 7H", "pack 2C", "you threw 2C; the expert throws KS.", "Throwing KS would have won"),
        ("QC JD", "pack 9H", "you threw 9H;", "2 cards from a win, when you could have been 1."),
        ("QC", "discard QC", "you took QC;", "no closer, where 2 unseen cards would have."),
    ],
)
def test_a_mistake_is_named_with_its_reason(next_cards, moves, what, why):
    *_, named, held, reason = lines_of(hand_of(NEARLY, JUNK, next_cards, moves))
    assert named.startswith(f"Turn 1: {what}")
    assert held.startswith("  You held 2C 3C 4C 5C | ")
    assert why in reason


def test_a_risky_throw_is_named_with_what_gave_warning():
    theirs = "AH 3H 8H 10H KH 3D 6D AD 8C 10S"
    moves = "pack JS discard AH pack QS discard 3H pack KS"
    lines = lines_of(hand_of(NEARLY, theirs, "7C JS QS 2D", moves))
    assert "The computer took your JS (turn 1), QS (turn 2)." in lines
    assert lines[-1] == "  The computer was known to hold JS QS, so KS was a risk."


def test_the_worst_three_turns_are_kept_with_the_missed_win():
    moves = "pack 2C pack AS pack 9H pack 2S pack 3C pack 3S pack 9D pack 4S pack 4C"
    tables = hand_of(NEARLY, JUNK, "QC 7H AS JD 2S KC 3S 7S 4S 10C", moves)
    turns = [lesson.turn for lesson in review(tables, Rules()).lessons]
    assert (len(turns), turns[0]) == (3, 1)
    assert turns == sorted(set(turns))


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_finds_no_fault_in_itself(seed):
    rules = Rules(bool(seed % 2), seed % 3)
    tables = played(seed, (expert, steady), rules, first=seed % 2)
    looked_back = review(tables, rules)
    assert not looked_back.lessons
    for seat, side in ((YOU, looked_back.you), (COMPUTER, looked_back.computer)):
        ends = [distance(tables[at].seats[seat].hand, rules.ace_high) for at in (0, -1)]
        assert [side.distances[0], side.distances[-1]] == ends
        assert len(side.distances) == tables[-1].seats[seat].shown.turns + 1


def test_the_first_discard_is_no_throw_of_yours():
    start = hand_of(JUNK, NEARLY, "7C", "")[0]._replace(turn=COMPUTER)
    assert review([start, after_pick(start, takes_discard=True)], Rules()).gifts == []


def test_a_hand_that_is_dealt_won_has_nothing_to_teach():
    lines = lines_of(hand_of(NEARLY.replace("KS", "7H"), JUNK, "", ""))
    assert lines[-1] == "The computer took none of your throws."


@pytest.mark.parametrize("steps", [1, 2, 3, 4, 9, 14])
def test_an_undecided_hand_is_reviewed_without_its_hidden_cards(steps):
    tables = played(3, (beginner(0), classic), Rules(), steps=steps)
    blank = [
        table._replace(
            seats=(table.seats[YOU], table.seats[COMPUTER]._replace(hand=())),
            pack=LinkedQueue([None] * len(table.pack)),
        )
        for table in tables
    ]
    assert review(blank, Rules()) == review(tables, Rules())


@pytest.mark.parametrize(("seed", "steps"), [(0, 820), *((seed, 60) for seed in range(1, 12))])
def test_any_review_fits_one_screen(seed, steps):
    rules = Rules(bool(seed % 2), seed % 3)
    other = steady if seed else beginner(1)
    looked_back = review(played(seed, (beginner(seed), other), rules, seed % 2, steps), rules)
    for plain in (False, True):
        lines = review_lines(looked_back, plain)
        assert len(lines) <= 20
        assert all(len(line) <= 80 and line == line.rstrip() for line in lines)
        assert 1 <= sum(bool(re.match(r"Turn \d+: ", line)) for line in lines) <= 3
