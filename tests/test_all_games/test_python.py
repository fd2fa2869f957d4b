"""Each game as a Python object."""

import copy
import pickle
import subprocess
import sys
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game24
import rummy
import solitaire
from cardkit import DECK, Card, Mistake, format_cards
from cardkit.play.public import unwrap
from cardkit.shuffle import shuffled_deck

from sessions import written

NEW = {
    "game24": lambda seed: game24.new_game(seed, rounds=3, any_hand=True),
    "rummy": lambda seed: rummy.new_game(seed, jokers=2),
    "solitaire": lambda seed: solitaire.new_game(seed, draw=1),
}
CANDIDATES = {
    "game24": [game24.Entry(a, sign, b) for a in "ABCDEFG" for sign in "+-*/^" for b in "ABCDEF"]
    + [game24.Word.IMPOSSIBLE],
    "rummy": [*rummy.Pick, *map(rummy.Throw, [*DECK, Card(0, ""), Card(14, "X")])],
    "solitaire": [
        solitaire.Move(card, pile)
        for card in (*DECK, None, Card(0, ""), Card(-1, "S"), Card(1, "X"))
        for pile in (None, -6, *range(8))
    ],
}
each_game = pytest.mark.parametrize("name", NEW)


def wander(game, rng, moves):
    while (moves := moves - 1) >= 0 and (legal := game.legal_moves()):
        game.play(rng.choice(legal))
    return game


@each_game
@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 80), st.randoms())
def test_the_legal_moves_are_those_with_no_reason_against(name, seed, moves, rng):
    game = wander(NEW[name](seed), rng, moves)
    legal, before = game.legal_moves(), (game.view, written(unwrap(game)))
    assert len(legal) == len(set(legal))
    assert set(legal) == {move for move in CANDIDATES[name] if game.why_not(move) is None}
    for move in rng.sample(CANDIDATES[name], 30):
        if move not in legal:
            with pytest.raises(Mistake) as caught:
                game.play(move)
            assert str(caught.value) == game.why_not(move)
    assert (game.view, written(unwrap(game))) == before


@each_game
@settings(max_examples=25)
@given(st.integers(0, 10**6), st.randoms())
def test_a_move_and_its_text_play_alike_and_copies_stay_apart(name, seed, rng):
    game, kept = NEW[name](seed), []
    for _ in range(40):
        if legal := game.legal_moves():
            twin, move = game.copy(), rng.choice(legal)
            kept.append((game.copy(), game.view, written(unwrap(game))))
            game.play(move)
            twin.play(str(move))
            assert (twin.view, hash(twin.view)) == (game.view, hash(game.view))
    assert all((old.view, written(unwrap(old))) == (view, record) for old, view, record in kept)
    assert [step.event for step in unwrap(game).replay()] == unwrap(game).events
    for again in (copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (again.view, again.legal_moves()) == (game.view, game.legal_moves())


@each_game
@pytest.mark.parametrize(
    "junk", [None, 7.5, "", "quit", "hint", "\x1b", object(), ("x",), "9" * 5000]
)
def test_junk_is_a_mistake(name, junk):
    game = NEW[name](1)
    with pytest.raises(Mistake):
        game.play(junk)
    assert game.why_not(junk).isprintable()


def won(package):
    game = package.new_game(seed=42)
    for move in solitaire.solve(game).moves if package is solitaire else ():
        game.play(move)
    while game.result is None:
        game.play(package.hint(game.view))
    return game


@pytest.mark.parametrize("package", [game24, rummy, solitaire])
def test_a_decided_game_takes_nothing_more(package):
    game = won(package)
    result = game.result
    for move in CANDIDATES[package.__name__]:
        with pytest.raises(Mistake, match="the game is over"):
            game.play(move)
    assert (game.result, game.legal_moves(), package.hint(game.view)) == (result, [], None)


@pytest.mark.parametrize(
    ("package", "options"),
    [
        *[(solitaire, {"draw": draw}) for draw in (0, 2, True, 3.0, "3")],
        *[(solitaire, {"passes": passes}) for passes in (0, -1, 1.5, "many")],
        (solitaire, {"scoring": "vagas"}),
        (solitaire, {"deck": "AS"}),
        (solitaire, {"deck": 1.0}),
        (rummy, {"deck": 1.0}),
        (game24, {"cards": 24}),
        (solitaire, {"winnable": "no"}),
        (solitaire, {"board": 7}),
        (solitaire, {"seed": -1}),
        (solitaire, {"seed": "1"}),
        (rummy, {"jokers": 3}),
        (rummy, {"jokers": -1}),
        (rummy, {"opponent": "beliefs"}),
        (rummy, {"opponent": object()}),
        (rummy, {"ace_high": "no"}),
        (game24, {"rounds": 0}),
        (game24, {"rounds": 1001}),
        (game24, {"chances": 0}),
        (game24, {"level": "fiendish"}),
        (game24, {"cards": "1 2 3"}),
    ],
)
def test_rules_are_checked_when_they_are_made(package, options):
    with pytest.raises(Mistake):
        package.new_game(**options)


def test_a_view_is_the_same_wherever_the_hidden_cards_are():
    deck = shuffled_deck(42)
    deck[1], deck[51] = deck[51], deck[1]  # Hidden in both games.
    for package in (rummy, solitaire):
        assert package.new_game(7, deck=format_cards(deck)).view == package.new_game(42).view


def test_the_winner_of_rummy_still_sees_only_their_own_hand():
    game = won(rummy)
    assert game.view.hand == unwrap(game).table.seats[0].hand


@pytest.mark.parametrize("throw", [lambda view: 1 / 0, lambda view: view.discards[0]])
def test_a_faulty_opponent_leaves_the_game_as_it_was(throw):
    opponent = type("Bot", (), {"takes_discard": lambda view: False, "throw": throw})
    game = rummy.new_game(1, opponent=opponent)
    game.play("pack")
    view = game.view
    with suppress(ZeroDivisionError, Mistake):
        game.play(game.legal_moves()[0])
    assert (game.view, written(unwrap(game))) == (view, ["pack"])


def test_playing_needs_no_click_and_prints_nothing():
    script = """if True:
        import sys, game24, rummy, solitaire
        for package in game24, rummy, solitaire:
            game = package.new_game(seed=1)
            game.play(package.hint(game.view))
        solitaire.solve(game), game24.solutions("3 3 8 8")
        sys.exit("click" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("solitaire", solitaire.Move(Card(6, "S"), 1.0)),
        ("solitaire", solitaire.Move(None, 3)),
        ("solitaire", solitaire.Move(["AC"], 0)),
        ("game24", game24.Entry(None, "+", 2)),
        ("rummy", rummy.Throw(7)),
    ],
)
def test_a_malformed_move_is_a_mistake(name, move):
    assert NEW[name](42).why_not(move)


def test_cards_may_come_in_a_list():
    assert game24.solutions([3, 3, 8, 8]) == game24.solutions("3 3 8 8")
    for package in (rummy, solitaire):
        assert package.new_game(deck=shuffled_deck(42)).view == package.new_game(42).view


@each_game
def test_a_game_shows_only_its_documented_names(name):
    shown = [each for each in dir(NEW[name](1)) if not each.startswith("_")]
    assert " ".join(shown) == "copy legal_moves play result score seconds seed view why_not"


class Integer:
    """A whole number that is not an `int`, as NumPy's are not."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@each_game
def test_a_seed_may_be_of_any_integer_type(name):
    game = NEW[name](Integer(42))
    assert (game.view, type(game.seed)) == (NEW[name](42).view, int)


@each_game
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_move_may_come_with_its_line_end(name, ending):
    game, twin = NEW[name](42), NEW[name](42)
    move = game.legal_moves()[0]
    game.play(f"{move}{ending}")
    twin.play(move)
    assert game.view == twin.view


@pytest.mark.parametrize("package", [game24, rummy, solitaire])
def test_a_hint_needs_a_view_of_its_own_game(package):
    other = rummy if package is game24 else game24
    for wrong in (package.new_game(1), other.new_game(1).view):
        with pytest.raises(Mistake, match="is needed here"):
            package.hint(wrong)
