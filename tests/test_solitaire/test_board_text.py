"""A position as text, out and in again."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire
from cardkit import Mistake
from solitaire.board_text import NOTHING_KNOWN, SIZE_LIMIT, parse_board
from solitaire.rules import SCORINGS, Rules

from harness import run
from klondike import seeded

CLEAN = """\
Pile 1: 6S
Pile 2: ? 7D
Pile 3: ? <QC> KH
Pile 4: ? ? ? 5S
Pile 5: ? ? ? ? JS 10D
Pile 6: ? ? ? ? ? 3H
Pile 7: ? ? ? ? ? 7S
Sort piles: AC
Discard: ? 10S 9D
Deck: 2H ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?
Draw: 3
Pass: 2 of 3"""
every_rule = st.builds(
    Rules,
    st.sampled_from([1, 3]),
    st.sampled_from([1, 2, 3, 9, None]),
    st.sampled_from(list(SCORINGS)),
)


def wandered(rng, rules):
    game = solitaire.new_game(rng.randrange(10**6), **rules._asdict())
    for _ in range(rng.randrange(120)):
        if moves := game.legal_moves():
            game.play(rng.choice(moves))
    return game


@given(seeded, every_rule)
@settings(max_examples=60)
def test_a_game_goes_out_and_in_again_with_the_same_view_and_hint(rng, rules):
    game = wandered(rng, rules)
    text = str(game.view)
    again = solitaire.new_game(board=text)
    assert (again.view, again.legal_moves()) == (game.view, game.legal_moves())
    assert solitaire.hint(again.view) == solitaire.hint(game.view)
    assert max(map(len, text.splitlines())) <= 80


@given(seeded, every_rule)
@settings(max_examples=30)
def test_an_imagined_game_has_the_view_and_can_be_played(rng, rules):
    view = wandered(rng, rules).view
    game = solitaire.imagine(view, 1)
    assert game.view == view
    for _ in range(30):
        if moves := game.legal_moves():
            game.play(rng.choice(moves))


def test_the_seed_alone_fixes_an_imagined_game_and_known_cards_stay_in_place():
    def after_two_flips(seed):
        game = solitaire.imagine(parse_board(CLEAN), seed)
        game.play("flip 2")
        assert "Pile 3: ? <QC> KH" in str(game.view)
        assert "Discard: ? 10S 9D 2H " in str(game.view)
        return game.view

    assert after_two_flips(1) == after_two_flips(1) != after_two_flips(2)


def test_a_whole_deck_in_the_discard_pile_fits_the_screen():
    tens = "? " * 28 + "10H 10D 10C 10S ..."
    game = solitaire.new_game(deck=tens)
    game.play("flip 8")
    assert "\nDiscard: TH TD TC TS " in str(game.view)
    assert parse_board(str(game.view)) == game.view


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("piles: AC", "piles: O o O AC"),
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n") + "\r\n",
        CLEAN.replace("10", "T").replace("7D", "7♦").replace("<QC>", "< queen of clubs >"),
        CLEAN.replace(" ?", ",?").replace(" 9D", ", 9D,,"),
        CLEAN.replace("? ", "?").replace(": ", ":").replace("Pile ", "Pile"),
        CLEAN.replace(":", "").replace(" ", " \t"),
        "# from the table\n" + "\n".join(f'"{line}"' for line in reversed(CLEAN.splitlines())),
        CLEAN.replace("2H" + " ?" * 19, "2H ? …").replace("2 of 3", "2/3").replace("Draw: 3", ""),
    ],
    ids=range(11),
)
def test_a_board_as_people_type_it_reads_as_the_clean_one(text):
    assert str(parse_board(text)) == CLEAN


def test_only_the_piles_must_be_given():
    view = parse_board(NOTHING_KNOWN)
    assert (view.deck, view.discard, view.pass_number, view.rules) == ((None,) * 24, (), 1, Rules())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("5S", "7D", "in line 4, 7D is given twice; it is also in line 2"),
        ("5S", "AC", "in line 4, AC is given twice; it is also on its sort pile"),
        ("JS 10D", "JS 9H", "in line 5, 9H cannot go on JS: it is not one rank lower"),
        ("? 7D", "7D ?", "in line 2, a face-down card cannot lie on 7D"),
        ("<QC> KH", "<QC> <KH>", "in line 3, the top card of a pile cannot be face down"),
        ("? 7D", "? ? 7D", "in line 2, pile 2 has too many face-down cards; the most is 1"),
        ("2H ?", "2H ? ?", "in line 10, the deck has 21 cards, but 20 are left for it"),
        ("2H ?", "2H", "in line 10, the deck has 19 cards, but 20 are left for it"),
        ("? ? ? ? ? 3H", "3H", "28 cards are left for a deck of at most 24"),
        ("? 10S", "? " * 30 + "10S", "in line 9, the discard has 32 cards, and only 23 are left"),
        ("? 10S", "... 10S", "in line 9, ... can only end the deck"),
        ("piles: AC", "piles: AC 2C", "in line 8, 2 clubs are named; give only the top one"),
        ("piles: AC", "piles: ?", "in line 8, '?' is not a card"),
        ("6S", "JK", "in line 1, solitaire has no jokers"),
        ("6S", "6X\x1b", "in line 1, '6X\\x1b' is not a card"),
        ("Pile 4", "Pile 8", "in line 4, 'Pile 8' is not a heading like Pile 7, Sort piles or"),
        ("Pile 4", "Pile 3", "in line 4, Pile 3 is given again, after line 3"),
        ("Pile 4", "# Pile 4", "the board has no pile 4"),
        ("Draw: 3", "Draw: 2", "in line 11, draw must be one of 1, 3"),
        ("2 of 3", "4 of 3", "in line 12, pass 4 comes after the last, which is pass 3"),
        ("2 of 3", "0 of 3", "in line 12, '0 of 3' is not a pass"),
        ("Pass: 2 of 3", "Passes: 1", "in line 12, 'Passes' is not a heading"),
        ("Draw: 3", " " * SIZE_LIMIT, "a board holds at most 20,000 characters"),
    ],
    ids=range(23),
)
def test_a_board_that_could_not_come_about_gets_its_line_and_cause(old, new, cause):
    with pytest.raises(Mistake) as caught:
        parse_board(CLEAN.replace(old, new))
    assert str(caught.value).startswith(cause)
    assert len(f"Error: {caught.value}") <= 80


PIECES = [*'?<>:,\n \x00{}"', "...", "KS", "10H", "Pile 2", "Deck", "Talon", " of ", "9" * 30]


@given(seeded)
@settings(max_examples=400)
def test_a_spoilt_board_is_refused_or_can_be_played(rng):
    text = CLEAN
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice([*PIECES, ""]) + text[at + rng.randrange(4) :]
    game = None
    with suppress(Mistake):
        game = solitaire.new_game(board=text)
    if game:
        assert parse_board(str(game.view)) == game.view
        assert game.result is None
        game.play(game.legal_moves()[0])


def test_typed_options_overrule_the_board_and_defaults_do_not(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(CLEAN.replace("Draw: 3", "Draw: 1").replace("of 3", "of 5"), "utf-16")
    for options, ending in [
        ([], "Draw: 1\nPass: 2 of 5\n"),
        (["--draw", "3", "--passes", "unlimited"], "Draw: 3\nPass: 2 of unlimited\n"),
    ]:
        assert ending in run(["solitaire", "--board", str(path), *options], "export\n").stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--board missing.txt", "does not exist"),
        ("--board -", "--board needs a file"),
        ("--board --seed 1", "cannot go with"),
        ("solve --board - --deck ...", "cannot go with"),
        ("solve --board -", "the board has no pile 1"),
    ],
)
def test_a_board_that_cannot_be_had_is_one_line(options, cause):
    done = run(f"solitaire {options}")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


def test_a_game_is_not_taken_for_its_view_nor_the_reverse():
    game = solitaire.new_game(42)
    for function in (solitaire.hint, solitaire.imagine):
        with pytest.raises(Mistake, match="a view of solitaire is needed here"):
            function(game)
    with pytest.raises(Mistake, match="a game is needed here, and this View is not one"):
        solitaire.solve(game.view)


def test_an_empty_pile_may_be_written_as_the_screen_draws_it():
    text = NOTHING_KNOWN.replace("Pile 1: ?", "Pile 1: O") + "\nDiscard: o\nSort piles: AC"
    view = parse_board(text)
    assert (view.piles[0], view.discard) == ((0, ()), ())
