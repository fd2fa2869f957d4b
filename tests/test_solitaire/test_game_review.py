"""The review of a game."""

import re
from itertools import permutations

import pytest

from cardkit import parse_cards
from cardkit.shuffle import shuffled_deck
from solitaire.board import UNKNOWNS, deal
from solitaire.coach import review as reviewing
from solitaire.coach import sampling
from solitaire.coach.review import Fault, difference, review
from solitaire.coaching import review_lines
from solitaire.notation import parse_written_move
from solitaire.rules import Rules, after
from solitaire.solver.portfolio import Verdict, solve
from solitaire.view import view_of

from beginner import beginners_game
from klondike import board_of
from referee import CARD

# 10C must lie on JD, to bring out 8C and 9C: sending JD up loses however the cards lie.
TRAP = board_of(
    "KC KS JC / JD", deck="KD QD 9C QC QS", discard="KH 8C 10C", up="QH 10D 7C JS", pass_number=2
)


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """The same small budgets with a compiler and without."""
    budgets = {"POSITIONS": 160_000, "SAMPLES": 60, "SUSPECTS": 2, "GLANCE_SAMPLES": 8}
    for name, budget in budgets.items():
        monkeypatch.setattr(reviewing, name, budget)
    for name, budget in {"WORK": 8000, "OPENING_WORK": 8000, "MOST_CANDIDATES": 4}.items():
        monkeypatch.setattr(sampling, name, budget)


def played(board, text, rules):
    boards, moves = [board], [parse_written_move(each) for each in text.split(",") if each]
    for move in moves:
        boards.append(after(move, boards[-1], rules))
    return boards, moves


def said(board, text, rules=Rules()):  # noqa: B008
    return review_lines(review(*played(board, text, rules), rules))


@pytest.mark.parametrize("seed", range(10))
def test_what_a_review_says_is_true_and_fits(seed):
    rules = Rules(3, None) if seed % 2 else Rules(1, 3)
    boards, moves = beginners_game(seed, rules)
    found = review(boards, moves, rules)
    lines = review_lines(found)
    assert len(lines) <= 15
    assert max(map(len, lines)) <= 80
    assert all(line.endswith(".") for line in review_lines(found, plain=True))
    assert not re.search(rf"\b[12] {CARD}|retry", " ".join(lines))
    if found.last_winnable >= 0:
        assert solve(boards[found.last_winnable], rules, 10**7).is_winnable
    if found.first_lost < len(boards):
        assert solve(boards[found.first_lost], rules, 10**7).is_winnable is False
    if loss := found.loss:
        assert lines[0].startswith(f"The game was lost at move {found.first_lost}: you ")
        board = boards[loss.number - 1]
        for _, move in loss.advice.line:
            board = after(move, board, rules)
        assert solve(board, rules, 10**7).is_winnable
    for mistake in found.mistakes:
        assert mistake.move == moves[mistake.number - 1] != mistake.advice.move
        assert mistake.better_wins > mistake.wins
        assert mistake.number != found.first_lost


def test_a_mistake_is_named_with_its_reason_and_its_lesson():
    lines = said(TRAP, "1 JD,3")
    assert lines[:3] == [
        "The game was lost at move 1: you moved JD up.",
        "  Better: move 10C onto JD.",
        "  It was a mistake: the cards you had seen pointed to the better move.",
    ]
    assert lines[3].startswith("  Your move wins 0 of 60 shuffles of the unseen cards; the better")
    assert lines[4].startswith("Next time: keep a card down while")


def test_the_other_twin_is_named_though_the_hint_would_flip(monkeypatch):
    for name, budget in {"SAMPLES": 300, "GLANCE_SAMPLES": 32, "SUSPECTS": 6}.items():
        monkeypatch.setattr(reviewing, name, budget)
    monkeypatch.setattr(sampling, "OPENING_WORK", 30_000)
    lines = said(deal(shuffled_deck(105)), "2 3H 3,2 9D 7,3,2 JD 5,2 10S 5,2 QH 7", Rules(1))
    assert lines[2:5] == [
        "Move 6 was a mistake: you moved QH onto KC.",
        "  Better: move QD onto KC, to turn over pile 6, which has 5 cards face down.",
        "  QH had only 1 card under it.",
    ]


def test_a_loss_that_the_odds_were_against_is_bad_luck():
    lines = said(board_of("KS KC KH QC JC QS / QD", "10S KD 10C / JS", up="QH JD 9C 9S"), "1 QD")
    assert lines[0] == "The game was lost at move 1: you moved QD up."
    assert lines[1].startswith("  Better: move JS onto QD, to turn over pile 2")
    assert lines[2].startswith("  It was bad luck")
    assert "mistake" not in "".join(lines)


def test_a_move_that_a_hint_would_make_is_never_called_a_mistake(monkeypatch):
    hinted = [(view_of(TRAP, Rules()), parse_written_move("1 JD"))]
    monkeypatch.setattr(reviewing, "hinted_line", lambda view: hinted)
    found = review(*played(TRAP, "1 JD", Rules()), Rules())
    assert (found.loss.is_mistake, found.loss.better_wins > found.loss.wins) == (False, True)
    assert review_lines(found)[-1] == "  It was bad luck: a hint would have chosen your move too."


def test_a_bad_move_is_pointed_out_even_if_it_did_no_harm():
    board = board_of(
        "JS 8H KS 9H JH / QD",
        deck="QS KC 10H JD QH",
        discard="KH KD",
        up="7H 10D QC 10S",
        pass_number=2,
    )
    view, moves = view_of(board, Rules()), "3,3,3,3,1 JD,1 QD"
    boards = map(view.imagine, permutations(view.unseen()))
    lucky = next(b for b in boards if solve(played(b, moves, Rules())[0][-1], Rules(), 10**5)[0])
    lines = said(lucky, moves)
    assert lines[0] == "No move lost the game."
    assert lines[2] == "Move 1 was a mistake: you flipped."


def test_only_as_many_mistakes_are_shown_as_fit_the_screen():
    found = review(*played(TRAP, "1 JD", Rules()), Rules())
    lines = review_lines(found._replace(mistakes=[found.loss] * 6))
    assert 12 <= len(lines) <= 15
    assert lines[-2].startswith("Next time: ")


def test_the_worst_move_is_the_one_that_lost_or_else_the_first_mistake():
    found = review(*played(TRAP, "1 JD,3", Rules()), Rules())
    worst, other = found.worst, found.loss._replace(number=2)
    assert (worst.number, str(worst.move), str(worst.advice.move)) == (1, "1 JD", "2 10C 1")
    assert worst.view == view_of(TRAP, Rules())
    assert found._replace(mistakes=[other]).worst == worst
    assert found._replace(loss=None, mistakes=[other, worst]).worst == other
    assert found._replace(loss=None, mistakes=[]).worst is None


def test_games_that_no_move_lost():
    assert said(TRAP, "") == ["No move lost the game.", "  It can still be won."]
    assert said(board_of("KH", up="QH KD KC KS"), "1 KH")[:2] == [
        "No move lost the game.",
        "  You won in 1 move.",
    ]
    piles = "10H 10D 10C 10S KH / QH", "KD KC KS JH JD / QD", "JC JS QC / QS"
    dead = board_of(*piles, up="9H 9D 9C 9S")
    assert said(dead, "")[0].startswith("The game could not be won from its first board")
    assert said(deal(shuffled_deck(46)), "")[0] == "The deal could not be won."


def test_there_is_no_verdict_while_a_card_is_unknown():
    hidden = dict(zip(parse_cards("KC KS JC"), UNKNOWNS, strict=False))
    assert said(TRAP.replacing(hidden), "3")[0] == (
        "While cards are unknown, the review cannot tell whether a move lost the game."
    )


def test_a_board_with_no_verdict_is_never_blamed(monkeypatch):
    boards, moves = played(TRAP, "1 JD,3,3", Rules())

    def unsure(board, *others):
        return Verdict(None, [], 1) if board == boards[1] else solve(board, *others)

    monkeypatch.setattr(reviewing, "solve", unsure)
    assert review_lines(review(boards, moves, Rules()))[:2] == [
        "The review found no verdict.",
        "  The game could be won at the start.",
    ]


STOCK = {"discard": "2C 9H", "deck": "3C 7C 5C 4C 6C"}


@pytest.mark.parametrize(
    ("piles", "move", "line", "fault", "card"),
    [
        (["10S"], "3", "2 9H 1", Fault.FLIPPED, "9H"),
        (["10S", "AS / 9D"], "3", "2 9D 1,3", Fault.FLIPPED, "9D"),
        (["10S", "AS / 9D"], "2 9H 1", "2 9D 1", Fault.TOOK_PLACE, "9D"),
        (["AH / 10S"], "2 9H 1", "1 10S", Fault.COVERED, "10S"),
        (["AH / 10S"], "1 10S", "2 9H 1", Fault.SENT_UP, "9H"),
        (["10C", "5D"], "2 9H 1", "3,3,3,3,2 4C 2", Fault.REGROUPED, "4C"),
        (["10C", "6D"], "2 9H 1", "3,2 5C 2", Fault.TOOK_PLACE, "9D"),
        (["10C", "6D", "10S"], "2 9H 1", "3,2 5C 2", Fault.NEEDLESS, "9H"),
    ],
)
def test_differences(piles, move, line, fault, card):
    boards, moves = played(board_of(*piles, **STOCK, up="9S", pass_number=2), line, Rules())
    seen = [(view_of(board, Rules()), each) for board, each in zip(boards, moves, strict=False)]
    assert difference(parse_written_move(move), seen) == (fault, *parse_cards(card))
