"""Results and scores."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import game24
from cardkit.saving import store

from sessions import dealt, reply_to, session_for, written

RIGHT, WRONG = "8/(3-8/3)", "3+3+8+8"


def played(lines, cards="3 3 8 8", **options):
    session = session_for(dealt(game24, cards=cards, **options))
    reply_to(session, lines)
    return session.game


@pytest.mark.parametrize(
    ("lines", "result", "score", "had_help"),
    [
        (RIGHT, "won", 677, False),
        (f"A+B; restart; {RIGHT}", "won", 677, False),
        (f"A+B; undo; {RIGHT}", "won", 677, True),
        (f"{WRONG}; {RIGHT}", "won", 508, False),
        (f"impossible; {RIGHT}", "won", 508, False),
        (f"hint; {RIGHT}", "won", 508, True),
        (f"hint; hint; A+B; restart; hint; {RIGHT}", "won", 508, True),
        (f"{WRONG}; {WRONG}; {RIGHT}", "won", 381, False),
        (f"hint; C/A; hint; {WRONG}; {RIGHT}", "won", 285, True),
        (f"{WRONG}; {WRONG}", None, 0, False),
        (f"{WRONG}; {WRONG}; {WRONG}", "lost", 0, False),
        ("solve", "lost", 0, True),
    ],
)
def test_one_round(lines, result, score, had_help):
    game = played(lines)
    assert (game.result, game.score, game.had_help) == (result, score, had_help)


@pytest.mark.parametrize(
    ("wins", "result"), [("yyy", "won"), ("nyy", "lost"), ("yyn", "lost"), ("yy", None)]
)
def test_a_game_is_won_if_every_round_is(wins, result):
    game = dealt(game24, 3, rounds=3)
    for win in wins:
        for _ in range(3 if win == "y" else 0):
            game.play(game24.hint(game.view))
        if win == "n":
            game.play("solve")
    assert game.result == result
    assert [played.points > 0 for played in game.rounds][: len(wins)] == [w == "y" for w in wins]


def test_a_true_claim_is_worth_a_middling_hand():
    assert played("impossible", "1 1 1 1").score == 71


@pytest.mark.parametrize(
    ("cards", "start"), [("3 3 8 8", "A+B"), ("1 5 5 5", "A-B"), ("1 1 1 1", "A+B")]
)
def test_obeying_hints_wins(cards, start):
    session = session_for(game := played(start, cards))
    for _ in range(4):
        if game.result is None:
            session.send(str(session.send("hint")[0].move))
    assert game.result == "won"


def test_a_whole_answer_that_fails_half_way_changes_nothing():
    assert written(played("A+B; 3 * 6 / (4 - 4)", "4 3 4 6"))[1:] == ["A + B"]


def test_a_hint_gives_its_values():
    assert session_for(played("C/A")).send("hint") == ["Hint: B - E", "3 - (8/3)"]


def hands_of(game):
    hands = []
    while game.result is None:
        hands.append(game.view.cards)
        game.play("solve")
    return hands


def test_copies_played_in_threads_get_the_same_hands():
    expected = hands_of(game24.new_game(1, rounds=20, level="hard"))
    game, interval = game24.new_game(1, rounds=20, level="hard"), sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(hands_of, [game.copy() for _ in range(4)])) == [expected] * 4
    finally:
        sys.setswitchinterval(interval)


def test_a_deal_that_is_interrupted_loses_no_hand(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    game = game24.new_game(1, rounds=3)
    with monkeypatch.context() as patch:
        patch.setattr("game24.game.lay_out", interrupt)
        with pytest.raises(KeyboardInterrupt):
            game.play("solve")
    assert hands_of(game) == hands_of(game24.new_game(1, rounds=3))


class Integer:
    """An integer of a type of its own, as NumPy's are."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number

    def __str__(self):
        return str(self.number)

    def __gt__(self, other):
        return self.number > other


@pytest.mark.parametrize(
    "options", [{"chances": 2, "rounds": 3, "highest": 9}, {"players": 2, "rounds": 1}]
)
def test_integers_of_any_type_deal_a_game_that_can_be_stored(options):
    game = dealt(game24, Integer(42), **{name: Integer(n) for name, n in options.items()})
    session_for(game, saves=True).send("solve")
    stored, plain = store.load(game24.Game24, 1), dealt(game24, 42, **options)
    assert (stored.rules, stored.rounds[0].hand) == (plain.rules, plain.round.hand)


@pytest.mark.parametrize(
    "options",
    [
        {"cards": 1.0},
        {"players": 2.0},
        {"players": True},
        {"any_hand": "no"},
        {"rounds": 2.0},
        {"rounds": "2", "level": "easy"},
        {"chances": None},
        {"rival": ["fast"]},
        {"level": ""},
    ],
    ids=str,
)
def test_an_option_of_the_wrong_type_is_a_value_error(options):
    with pytest.raises(ValueError, match=r"must be|cards|players"):
        game24.new_game(1, **options)


def test_solutions_takes_cards_as_new_game_does():
    assert game24.solutions(map(Integer, [3, 3, 8, 8])) == game24.solutions("3 3 8 8\n")
    with pytest.raises(ValueError, match="cards"):
        game24.solutions(3388)


def test_values_without_a_suit_are_given_one():
    assert str(game24.new_game(cards="3H, 3 a 12").view.cards) == "(3H, 3D, AC, QS)"
