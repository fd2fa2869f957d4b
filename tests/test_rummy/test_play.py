import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import DECK, JOKER, LinkedQueue, format_cards, parse_cards, shuffled
from cardkit.play.dialogue import Look
from cardkit.shuffle import shuffled_deck
from rummy import match
from rummy.dialogue import RummyDialogue
from rummy.game import Rummy
from rummy.melds import is_win
from rummy.players import classic, expert
from rummy.rules import Rules
from rummy.view import PLAYERS, view_of

from harness import run

any_rules = st.builds(Rules, st.booleans(), st.integers(0, 2))
seeds = st.integers(0, 10**6)
WIN = "2C 3C 4C 5C 6S 7S 8S 8H 8D 8C"
JUNK = "AH 4H 7H 10H KH 3D 6D QD 9C JS"


def new_game(seed, rules):
    return Rummy(seed, shuffled_deck(seed, rules.jokers), rules, "classic")


def deck_for(yours, theirs, next_cards=""):
    pairs = zip(parse_cards(yours), parse_cards(theirs), strict=True)
    cards = [card for pair in pairs for card in pair] + parse_cards(next_cards)
    return format_cards(cards + [card for card in DECK if card not in cards])


def every_card(table):
    return sorted([*table.seats[0].hand, *table.seats[1].hand, *table.pack, *table.discards])


@given(seeds, any_rules, st.randoms())
def test_no_card_leaks_through_any_number_of_new_packs(seed, rules, rng):
    game = new_game(seed, rules)
    for _ in range(80):
        if game.is_over:
            break
        game.pick(rng.random() < 0.1)
        game.throw(rng.choice(game.view.hand))
        if game.table.needs_new_pack:
            top = game.table.discards.peek()
            game.restock()
            assert list(game.table.discards) == [top]
        assert [len(seat.hand) for seat in game.table.seats] == [10, 10]
        assert every_card(game.table) == sorted(DECK + (JOKER,) * rules.jokers)


@pytest.mark.parametrize("name", PLAYERS)
@settings(max_examples=40)
@given(seeds, any_rules)
def test_a_computer_takes_every_win_and_never_throws_back(name, seed, rules):
    game = new_game(seed, rules)
    while not game.is_over and len(game.record) < 200:
        if game.table.needs_new_pack:
            game.restock()
        seat, hand, offered = game.table.turn, game.view.hand, game.table.discards.peek()
        game.play_turn(name)
        taken, thrown = game.last_turn
        elevens = (*hand, offered), (*game.table.seats[seat].hand, thrown)
        could_win = any(is_win(cards, rules.ace_high) for cards in elevens)
        assert thrown != taken
        assert game.table.winner == seat or not could_win
        assert game.is_over == is_win(game.table.seats[seat].hand, rules.ace_high)


@settings(max_examples=40)
@given(seeds, any_rules, st.integers(0, 8), st.booleans())
def test_the_expert_chooses_the_same_wherever_the_unseen_cards_are(seed, rules, turns, has_picked):
    game = new_game(seed, rules)
    for _ in range(turns):
        if not game.is_over:
            game.play_turn("classic")
    if has_picked:
        game.pick(False)
    table, other = game.table, 1 - game.table.turn
    shown = table.seats[other].shown.held
    unseen = shuffled(game.view.unseen(), seed)
    hand, pack = (*shown, *unseen[len(table.pack) :]), LinkedQueue(unseen[: len(table.pack)])
    seats = list(table.seats)
    seats[other] = seats[other]._replace(hand=hand)
    rearranged = table._replace(seats=tuple(seats), pack=pack)
    assert every_card(rearranged) == every_card(table)
    choose = expert.throw if has_picked else expert.takes_discard
    assert choose(view_of(rearranged, rules)) == choose(game.view)


def test_classic_follows_its_steps():
    hand = parse_cards("2H 9H 10H 5D 5C KC 3S 4S 6S QS")
    prospects, loose = classic.refresh_probabilities(hand, False)
    assert list(map(format_cards, prospects)) == ["6S 4S 3S", "5D 5C", "10H 9H"]
    assert format_cards(loose) == "2H KC QS"
    assert classic.cards_needed(prospects, False) == set(parse_cards("2S 5S 7S 5H 8H JH"))


def test_a_win_at_the_deal_is_seen_for_both_sides():
    sets = "2C 3C 4C 5C | 6S 7S 8S | 8H 8D 8C\n"
    assert run(f"rummy --deck '{deck_for(WIN, JUNK)}'").stdout.endswith(f"YOU WIN! {sets}")
    assert run(f"rummy --deck '{deck_for(JUNK, WIN)}'").stdout.endswith(f"COMPUTER WINS! {sets}")


@settings(max_examples=20)
@given(seeds, any_rules)
def test_hints_can_be_obeyed_and_teach(seed, rules):
    dialogue = RummyDialogue(new_game(seed, rules), Look.PLAIN)
    while not dialogue.game.is_over and len(dialogue.game.record) < 100:
        first, *why = dialogue.answer("hint")
        assert re.search(r"\d cards? from a win|wins the game", " ".join(why))
        named = set(parse_cards(why[-1].partition(":")[2].replace("none", "")))
        assert named <= {*dialogue.game.view.unseen(), *dialogue.game.view.discards[:1]}
        dialogue.answer(first.removeprefix("Hint: "))


def test_a_match_is_the_same_in_any_number_of_jobs():
    one, two = (run(f"rummy match expert classic --games 60 --seed 5 --jobs {n}") for n in (1, 2))
    share = re.fullmatch(r"expert wins ([\d.]+)% \(.*\) of 60 games\n", one.stdout)[1]
    assert one.stdout == two.stdout
    assert float(share) > 60
    assert "60/60 games" in two.stderr


def test_a_game_that_will_not_end_is_a_draw(monkeypatch):
    monkeypatch.setattr(classic, "takes_discard", lambda view: False)
    monkeypatch.setattr(classic, "throw", lambda view: view.hand[-1])
    assert list(match.results(("classic", "classic"), Rules(), 1, 2, 1)) == [match.DRAW] * 2
