import re
from itertools import islice

import pytest

import rummy
from cardkit import DECK, LinkedQueue, parse_card, parse_cards
from cardkit.saving import store
from rummy.coaching import review_lines
from rummy.melds import distance
from rummy.players import classic, expert, steady
from rummy.players.review import distances, worst_decisions
from rummy.rules import COMPUTER, YOU, Rules, after_pick, after_throw, deal

from harness import run
from rummy_games import beginner, played, tables_from
from sessions import dealt, reply_to, session_for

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
    return review_lines(tables, rules or Rules(), plain)


def test_a_whole_review():
    tables = hand_of(JUNK, NEARLY, "9C 7H", "pack 7H discard KS")
    assert lines_of(tables)[:7] == [
        "Your hand: 10H KH | 3H 3D | 8H 8C | AH 6D JS QD",
        "The computer's hand: 2C 3C 4C 5C | 5H 6H 7H | 9H 9D 9S",
        "Cards from a win, at the deal (0) and after each turn:",
        "  Turn      0  1",
        "  You       4  4",
        "  Computer  1  0",
        "The computer took your 7H (turn 1), and won with 7H.",
    ]
    spoken = lines_of(tables, plain=True)
    assert "The computer was 1 card from a win at the deal, 0 after turn 1." in spoken


@pytest.mark.parametrize(
    ("next_cards", "moves", "what", "why"),
    [
        (
            "7H QC",
            "pack QC",
            "you passed over 7H; the expert takes it.",
            "Taking 7H wins the hand.",
        ),
        ("QC 7H", "pack 2C", "you threw 2C; the expert throws KS.", "Throwing KS wins the hand."),
        ("QC JD", "pack 9H", "you threw 9H;", "rather than 9H leaves you a card closer"),
        (
            "QC",
            "discard QC",
            "you took QC and threw QC;",
            "QC brings you no closer to a win, and a card from",
        ),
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
    assert re.search(
        "KS is riskier to throw than .*, as the computer holds JS and QS",
        " ".join(" ".join(lines).split()),
    )


def test_the_worst_three_turns_are_kept_with_the_missed_win():
    moves = "pack 2C pack AS pack 9H pack 2S pack 3C pack 3S pack 9D pack 4S pack 4C"
    tables = hand_of(NEARLY, JUNK, "QC 7H AS JD 2S KC 3S 7S 4S 10C", moves)
    turns = [decision.turn for decision in worst_decisions(tables, Rules())]
    assert (len(turns), turns[0]) == (3, 1)
    assert turns == sorted(set(turns))


@pytest.mark.parametrize("seed", range(6))
def test_the_expert_finds_no_fault_in_itself(seed):
    rules = Rules(bool(seed % 2), seed % 3)
    tables = played(seed, (expert, steady), rules, first=seed % 2)
    assert not worst_decisions(tables, rules)
    for seat in (YOU, COMPUTER):
        course = distances(tables, seat, rules)
        ends = [distance(tables[at].seats[seat].hand, rules.ace_high) for at in (0, -1)]
        assert [course[0], course[-1]] == ends
        assert len(course) == tables[-1].seats[seat].shown.turns + 1


def test_the_first_discard_is_no_throw_of_yours():
    start = hand_of(JUNK, NEARLY, "7C", "")[0]._replace(turn=COMPUTER)
    tables = list(islice(tables_from(start, (classic, beginner(1)), Rules()), 5))
    assert tables[1].just_taken
    assert "The computer took none of your throws." in lines_of(tables)


def test_a_hand_that_is_dealt_won_has_nothing_to_teach():
    lines = lines_of(hand_of(NEARLY.replace("KS", "7H"), JUNK, "", ""))
    assert lines[-1].split() == ["Computer", "4"]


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
    assert lines_of(blank) == lines_of(tables)


@pytest.mark.parametrize(("seed", "steps"), [(0, 820), *((seed, 60) for seed in range(1, 12))])
def test_any_review_fits_one_screen(seed, steps):
    rules = Rules(bool(seed % 2), seed % 3)
    other = steady if seed else beginner(1)
    lines = lines_of(played(seed, (beginner(seed), other), rules, seed % 2, steps), rules=rules)
    assert len(lines) <= 22
    assert all(len(line) <= 80 and line == line.rstrip() for line in lines)
    assert 1 <= sum(bool(re.match(r"Turn \d+: ", line)) for line in lines) <= 3


def play_to_hand(session, number):
    """Play badly until a match is in this hand, or is over."""
    while session.game.result is None and session.game.state.hand_number < number:
        session.send(str(session.game.legal_moves()[0]))


def test_a_match_reviews_its_latest_decided_hand_at_any_time_and_that_is_no_help():
    session = session_for(game := dealt(rummy, 3, rounds=3), saves=True, stays=True)
    assert reply_to(session, "review") == "Error: a review comes once a hand is decided"
    reviews = []
    for number in (1, 2):
        play_to_hand(session, number + 1)
        reviews.append(reply_to(session, "review"))
        assert reviews[-1].startswith(
            f"Hand {number} of 3   Score: you 0   computer {game.score[1]}"
        )
        # Nothing that happens in the hand in play shows in it.
        assert reply_to(session, "pack; review") == reviews[-1]
        assert run("rummy review 1").stdout == "\n\n".join(reviews) + "\n"
    play_to_hand(session, 4)
    whole = "\n\n".join([*reviews, reply_to(session, "review")])
    assert run("rummy review 1").stdout == f"{whole}\n"
    points = re.findall(r"The computer won this hand, and scored (\d+)\.", whole)
    assert (len(points), sum(map(int, points))) == (3, game.score.computer)
    counted = [parse_cards(cards) for cards in re.findall("in no set: (.*)", whole)]
    assert [10 + sum(min(card.rank, 10) for card in cards) for cards in counted] == [
        *map(int, points)
    ]
    assert not store.summaries("rummy")[0].had_help


def test_the_stored_review_of_a_first_hand_in_play_is_help():
    session_for(dealt(rummy, 3, rounds=3), saves=True).send("pack")
    assert "The computer's hand" not in run("rummy review 1").stdout
    assert store.summaries("rummy")[0].had_help


@pytest.mark.parametrize("notes", [False, True])
def test_the_notes_show_the_score_during_a_hand(notes):
    session = session_for(game := dealt(rummy, 3, rounds=3), notes=notes)
    play_to_hand(session, 2)
    score = f"Hand 2 of 3   Score: you {game.score.you}   computer {game.score.computer}"
    assert [score in session.send(line) for line in ("look", "pack")] == [notes, notes]
    assert game.score.computer > game.score.you == 0
