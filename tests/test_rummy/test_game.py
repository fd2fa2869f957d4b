import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rummy
from cardkit import DECK, JOKER, Mistake, parse_deck
from cardkit.saving import store
from rummy import match
from rummy.game import Deal, Restock
from rummy.melds import deadwood, points
from rummy.opponents import move_of
from rummy.players import steady
from rummy.rules import deal

from harness import play, run
from sessions import dealt, reply_to, session_for

seeds = st.integers(0, 10**6)
WIN = "2C 3C 4C 5C 6S 7S 8S 8H 8D 8C"
JUNK = "AH 4H 7H 10H KH 3D 6D QD 9C JS"


class Hoarder:
    """It never improves its hand."""

    def takes_discard(self, view):
        return False

    def throw(self, view):
        return view.hand[-1]


def deck_for(yours, theirs, next_cards=""):
    pairs = zip(yours.split(), theirs.split(), strict=True)
    return " ".join([*map(" ".join, pairs), next_cards, "..."])


@settings(max_examples=30)
@given(seeds, st.integers(0, 2), st.randoms())
def test_no_card_is_lost_through_any_number_of_new_packs(seed, jokers, rng):
    game = dealt(rummy, seed, jokers=jokers, opponent=Hoarder())
    while game.result is None and len(game.record) < 320:
        game.play("discard" if rng.random() < 0.1 else "pack")
        game.play(rng.choice(game.legal_moves()))
    for before, event, after in game.replay():
        (you, computer), pack, discards, *_ = after.table
        assert sorted([*you.hand, *computer.hand, *pack, *discards]) == sorted(
            DECK + (JOKER,) * jokers
        )
        assert not isinstance(event, Restock) or list(discards) == [before.table.discards.peek()]


@pytest.mark.parametrize(
    ("yours", "theirs", "verdict", "result"),
    [(WIN, JUNK, "YOU WIN!", "won"), (JUNK, WIN, "THE COMPUTER WINS!", "lost")],
)
def test_a_win_at_the_deal_is_seen_for_both_sides(yours, theirs, verdict, result):
    deck = deck_for(yours, theirs)
    sets = "2C 3C 4C 5C | 6S 7S 8S | 8H 8D 8C\n"
    assert run(f'rummy --deck "{deck}"').stdout.endswith(f"{verdict} {sets}")
    assert dealt(rummy, deck=deck).result == result


@settings(max_examples=15)
@given(seeds, st.booleans(), st.integers(0, 2))
def test_hints_can_be_obeyed(seed, ace_high, jokers):
    session = session_for(game := dealt(rummy, seed, ace_high=ace_high, jokers=jokers))
    while game.result is None and len(game.record) < 100:
        hint, *_ = session.send("hint")
        assert hint.move == rummy.hint(game.view)
        session.send(str(hint.move))


def test_a_match_is_the_same_in_any_number_of_jobs():
    one, two = (run(f"rummy match expert classic --games 60 --seed 5 --jobs {n}") for n in (1, 2))
    share = re.fullmatch(r"expert wins ([\d.]+)% \(.*\) of 60 games\n", one.stdout)[1]
    assert one.stdout == two.stdout
    assert float(share) > 60


def test_each_opponent_plays_its_own_game():
    def record(opponent):
        game = dealt(rummy, 3, opponent=opponent)
        while game.result is None:
            game.play(game.legal_moves()[0])
        return tuple(game.events)

    assert record("steady") == record(steady)
    assert len({record(name) for name in ("classic", "steady", "expert")}) == 3


def test_a_game_that_will_not_end_is_a_draw(monkeypatch):
    monkeypatch.setattr(match, "player", lambda name: Hoarder())
    assert match.result(("one", "other"), rummy.Rules(), 1, 0) == match.DRAW


@pytest.mark.parametrize(
    ("order", "hand"),
    [
        ("suit", "2D 4D | 3C 5C 7C | AS 5S 6S 9S KS"),
        ("rank", "AS 2D 3C 4D 5C 5S 6S 7C 9S KS"),
        ("suit; sort sets", "2D 4D | 5C 7C | 5S 6S | AS 3C 9S KS"),
    ],
)
def test_sort_chooses_how_the_hand_is_shown(order, hand):
    assert f"Your hand: {hand}\n" in reply_to(session_for(dealt(rummy, 42)), f"sort {order}; look")


def test_the_notes_name_made_sets_and_what_the_computer_holds():
    deck = deck_for("2C 3C 4C 9H 9D AH 5H KH JC KS", "6S 7S 8S 8H 8D 2H 4D QD 10C AS", "3D 8C 6D")
    session = session_for(dealt(rummy, deck=deck), notes=True)
    assert "Made sets: 2C 3C 4C\nDiscard pile" in reply_to(session, "look")
    assert "The computer has taken and holds: 8C\n" in reply_to(session, "pack; 8C")


@settings(max_examples=10)
@given(seeds)
def test_the_notes_list_only_cards_seen_to_be_taken(seed):
    game, taken = dealt(rummy, seed), set()
    while game.result is None and len(game.record) < 200:
        game.play("pack")
        game.play(game.legal_moves()[-1])
        taken.add(game.state.last_turn and game.state.last_turn.taken)
        assert set(game.state.taken) <= taken & set(game.table.seats[1].hand)


def test_the_notes_show_both_hands_at_the_end():
    opening = session_for(dealt(rummy, deck=deck_for(WIN, JUNK)), notes=True).opening()
    [theirs] = [line for line in opening if line.startswith("The computer's hand: ")]
    assert sorted(theirs.replace("|", "").split()[3:]) == sorted(JUNK.split())


def test_a_hand_scores_ten_and_the_losers_deadwood():
    deck = deck_for("2C 3C 4C 5C 6S 7S 8S 8H 8D KC", "AH 2H 3H 10H KH AD 6D QD 9C JS", "8C")
    output = run(f'rummy --rounds 1 --deck "{deck}"', "discard\nKC\n").stdout
    assert output.endswith("Score: you 66   computer 0\nFinal score: you 66   computer 0\n")


@pytest.mark.parametrize("seed", range(6))
def test_a_match(seed):
    session = session_for(game := dealt(rummy, seed, rounds=4, jokers=seed % 3), saves=True)
    told = session.opening()
    assert game.start.table == dealt(rummy, seed, jokers=seed % 3).table
    while game.result is None:
        told += session.send(str(move_of(steady, game.view)))
        assert game.result or game.table.turn == 0
    steps, totals, lines = list(game.replay()), [0, 0], []
    deals = [step.after.table for step in steps if isinstance(step.event, Deal)]
    assert not any(step.after.taken for step in steps if isinstance(step.event, Deal))
    assert [table.turn for table in deals] == [1, 0, 1]
    assert len({table.seats for table in [game.start.table, *deals]}) == 4
    for table in [game.start.table, *(step.after.table for step in steps)]:
        if table.winner is not None:
            totals[table.winner] += 10 + points(deadwood(table.seats[1 - table.winner].hand, False))
            lines.append("Score: you {}   computer {}".format(*totals))
    assert [line for line in told if line.startswith("Score: ")] == lines
    assert told[-1] == "Final score: you {}   computer {}".format(*totals)
    assert game.result == ("won" if totals[0] > totals[1] else "lost")
    assert store.load(rummy.Rummy, 1).state == game.state


def test_a_match_goes_on_from_a_hand_that_is_dealt_won():
    output = run(f'rummy --rounds 2 --deck "{deck_for(WIN, JUNK)}"').stdout
    assert re.search(
        "YOU WIN!.*\n.*\nScore: you 80   computer 0\n\nHand 2 of 2\nThe computer picks", output
    )


def test_a_match_is_resumed_in_its_hand():
    play(f"rummy --rounds 2 --deck '{deck_for(WIN, JUNK)}'", "pack")
    output = run("rummy --resume").stdout
    assert re.search("Hand 2 of 2\n(.|\n)*Throw: quit\nFinal score: you 80   computer 0\n", output)
    assert "Hand 1 of 2   Score: you 80   computer 0" in run("rummy review").stdout


@pytest.mark.parametrize(
    ("scores", "result"), [((31, 30), "won"), ((30, 30), "lost"), ((29, 30), "lost")]
)
def test_a_match_goes_to_the_higher_score(scores, result):
    game = dealt(rummy, deck=deck_for(WIN, JUNK), rounds=1)
    game.state = game.state._replace(scores=rummy.Score(*scores))
    assert game.result == result


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_dealt_wins_the_first_players_counts(first):
    cards = parse_deck(deck_for(WIN, "AH 2H 3H 4H 5H 9D 10D JD QD KD"))
    assert deal(cards, rummy.Rules(), first).winner == first


def test_an_opponent_is_named_when_it_throws_what_it_does_not_hold():
    opponent = Hoarder()
    opponent.throw = lambda view: view.discards[0]
    game = dealt(rummy, 1, opponent=opponent)
    game.play("pack")
    with pytest.raises(Mistake, match=r"Hoarder.* threw .*, which it does not hold"):
        game.play(game.legal_moves()[0])


def test_a_stored_game_outlives_the_limits_and_names_of_its_day(monkeypatch):
    game = dealt(rummy, 3, opponent="steady", jokers=2, rounds=5)
    reply_to(session_for(game, saves=True), "hint; ok; hint; ok")
    for module in (rummy, rummy.rules, rummy.melds):
        monkeypatch.setattr(module, "MOST_ROUNDS", 4, raising=False)
        monkeypatch.setattr(module, "MOST_JOKERS", 1, raising=False)
    monkeypatch.setattr(rummy.opponents, "NAMES", ("classic", "expert"))
    for option in ({"rounds": 5}, {"jokers": 2}, {"opponent": "steady"}):
        with pytest.raises(Mistake):
            rummy.new_game(3, **option)
    resumed = store.load(rummy.Rummy, 1)
    for each in (game, resumed):
        while each.result is None:
            each.play(move_of(steady, each.view))
    assert resumed.events == game.events


@pytest.mark.parametrize(
    "damage",
    [
        {"opponent": "nobody"},
        {"opponent": None},
        {"rules": {"rounds": 0}},
        {"rules": {"jokers": 10**12}},
        {"rules": {"ace_high": "no"}},
    ],
)
def test_a_stored_game_that_could_never_be_played_is_damaged(damage, monkeypatch):
    game = dealt(rummy, 3)
    setup = game.setup() | damage
    monkeypatch.setattr(game, "setup", lambda: setup)
    session_for(game, saves=True).send("pack")
    with pytest.raises(store.DamagedGame):
        store.load(rummy.Rummy, 1)
