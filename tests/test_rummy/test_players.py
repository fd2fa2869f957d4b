from random import Random
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import DECK, JOKER, LinkedQueue, format_cards, parse_card, parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from rummy.melds import BITS, HAND_SIZE, distance, is_win, targets, union, without
from rummy.players import classic, expert, futures, steady
from rummy.players.beliefs import beliefs
from rummy.players.tuning import TUNED, Tuning
from rummy.rules import Rules, Shown
from rummy.view import View, view_of

from rummy_games import played, result, seen
from rummy_judges import crowded_hands

any_rules = st.builds(Rules, st.booleans(), st.integers(0, 2), rounds=st.none())
seeds = st.integers(0, 10**6)
SETS = "2C 3C 4C 5C 9H 9D 9S"


@pytest.mark.parametrize("player", [classic, steady, expert])
@settings(max_examples=25)
@given(seeds, any_rules)
def test_a_computer_takes_every_win_and_never_throws_back(player, seed, rules):
    tables = played(seed, (player, player), rules, steps=120)
    for before, picked, after in zip(tables, tables[1:], tables[2:], strict=False):
        if picked.picked:
            seat = before.turn
            elevens = (*before.seats[seat].hand, before.discards.peek()), picked.seats[seat].hand
            could_win = any(is_win(cards, rules.ace_high) for cards in elevens)
            assert (after.winner == seat) == could_win
            assert after.discards.peek() != picked.just_taken
            assert could_win or after.discards.peek() != JOKER


@pytest.mark.parametrize("player", [classic, steady, expert])
def test_even_a_useless_discard_is_not_thrown_back(player):
    view = seen(f"{SETS} 5H 6H 8H KS")
    worst = player.throw(view)
    assert player.throw(view._replace(just_taken=worst)) != worst


def test_classic_follows_its_steps():
    hand = parse_cards("2H 9H 10H 5D 5C KC 3S 4S 6S QS")
    prospects, loose = classic.refresh_probabilities(hand, False)
    assert list(map(format_cards, prospects)) == ["6S 4S 3S", "5D 5C", "10H 9H"]
    assert format_cards(loose) == "2H KC QS"
    assert classic.cards_needed(prospects, False) == set(parse_cards("2S 5S 7S 5H 8H JH"))


def test_classic_chooses_as_the_first_release_did():
    choices = []
    for seed in range(600):
        rules = Rules(bool(seed % 2), seed % 3)
        cards = tuple(shuffled_deck(seed, rules.jokers))
        before = View(rules, cards[:10], cards[10:11], 31, Shown(), None)
        after = View(rules, cards[:11], (), 31, Shown(), cards[10] if seed % 5 else None)
        choices.append(f"{classic.takes_discard(before)} {classic.throw(after)}")
    assert crc32("\n".join(choices).encode()) == 3854300969


@settings(max_examples=25)
@given(seeds, any_rules)
def test_steady_stays_nearest_and_reads_nothing_into_the_other_play(seed, rules):
    for table in played(seed, (steady, steady), rules, steps=30)[:-1]:
        view, ace_high = view_of(table, rules), rules.ace_high
        if table.picked:
            card = steady.throw(view)
            assert distance(without(card, view.hand), ace_high) == distance(view.hand, ace_high)
            assert steady.throw(view._replace(other=Shown())) == card


def test_steady_waits_for_the_cards_that_can_still_come():
    hand = f"{SETS} KH KD 6D 7D"
    assert steady.throw(seen(hand, discards="5D 8D")).rank in (6, 7)
    assert steady.throw(seen(hand, discards="KC KS")).rank == 13


@pytest.mark.parametrize(
    ("player", "other", "least"), [(steady, classic, 0.55), (expert, classic, 0.68)]
)
def test_the_stronger_player_wins_more(player, other, least):
    ends = [played(seed, (player, other), Rules(), seed % 2)[-1] for seed in range(150)]
    assert sum(result(end, 0) for end in ends) / len(ends) > least


@settings(max_examples=40)
@given(seeds, any_rules, st.integers(1, 16))
def test_the_expert_chooses_the_same_wherever_the_unseen_cards_are(seed, rules, steps):
    table = played(seed, (classic, classic), rules, steps=steps)[-1]
    view, other = view_of(table, rules), 1 - table.turn
    unseen = shuffled(view.unseen(), seed)
    seats = list(table.seats)
    seats[other] = seats[other]._replace(hand=(*view.other.held, *unseen[view.pack_size :]))
    rearranged = table._replace(seats=tuple(seats), pack=LinkedQueue(unseen[: view.pack_size]))
    assert len(seats[other].hand) == HAND_SIZE
    choose = expert.throw if table.picked else expert.takes_discard
    assert choose(view_of(rearranged, rules)) == choose(view)


@pytest.mark.parametrize(("taken", "safe"), [("JS QS", "KD"), ("JD QD", "KS")])
def test_the_expert_keeps_back_what_the_other_is_collecting(taken, safe):
    view = seen("2C 3C 4C 9H 9C 9D 5H 6H AH KS KD", held=taken)
    worth = expert.worths(view)
    assert max(parse_cards("KS KD"), key=lambda card: worth[card].net) == parse_card(safe)
    assert str(expert.throw(seen(f"{SETS} 5H 6H KS KD", held=taken))) == safe


def test_the_expert_gives_up_some_chance_for_safety():
    view = seen(f"{SETS} 5H 6H AD KS", held="2D 3D", discards="AH AC AS")
    assert str(expert.throw(view)) == "KS"
    assert str(expert.throw(view, TUNED._replace(risk=0, risk_a_turn=0))) == "AD"


def test_the_expert_hopes_less_for_cards_that_the_other_probably_holds():
    by_futures_alone = TUNED._replace(live_neighbour=0)
    wanted, unwanted = (
        expert.worths(seen(f"{SETS} QH KH 7S AD", held=held), by_futures_alone)[parse_card("AD")]
        for held in ("JS JD", "6H 6D")
    )
    assert wanted.chance < unwanted.chance - 0.2


def test_no_unseen_card_is_likelier_to_be_held_than_a_joker():
    held = beliefs(seen(f"{SETS} QH KH 7S", "AD", held="JS", rules=Rules(jokers=1)), TUNED).held
    assert held[JOKER] == max(held.values())


def test_the_expert_gives_up_a_set_whose_cards_are_gone():
    hand = f"{SETS} KH KD 6D 7D"
    assert expert.throw(seen(hand, discards="5D 8D")).rank in (6, 7)
    assert expert.throw(seen(hand, discards="KC KS")).rank == 13


@pytest.mark.parametrize(
    ("offered", "takes"), [("5H", True), ("JK", True), ("QD", False), ("7S", False)]
)
def test_the_expert_takes_what_helps(offered, takes):
    view = seen("2C 3C 4C 9H 9D 9S 4H 6H KS AD", discards=offered, rules=Rules(jokers=1))
    assert expert.takes_discard(view) == takes


@pytest.mark.parametrize("name", Tuning._fields)
def test_every_constant_counts(name):
    view = seen(
        "2C 3C 4C 9H 9D 9S 4H 6H 7S JD",
        discards="8S 10C 5D QH",
        held="QS QD",
        thrown="8S 5D",
        passed="10C QH",
        rules=Rules(jokers=2),
    )
    halved = TUNED._replace(**{name: getattr(TUNED, name) / 2})
    assert expert.appeal(view, halved) != expert.appeal(view)


def test_beliefs_follow_what_was_taken_passed_and_thrown():
    def believed(**shown):
        belief = beliefs(seen(f"{SETS} KH KD JD 7S", **shown), TUNED)
        assert sum(belief.held.values()) == pytest.approx(HAND_SIZE - ("held" in shown))
        return belief.held[parse_card("5S")], belief.want[parse_card("7S")]

    thrown, passed = believed(discards="6S", thrown="6S"), believed(discards="6S", passed="6S")
    buried, unseen, taken = believed(discards="6S"), believed(), believed(held="6S")
    assert thrown[0] < passed[0] < buried[0] < unseen[0] < taken[0]
    assert buried[1] < unseen[1] < taken[1]


@settings(max_examples=40)
@given(crowded_hands(), st.booleans(), seeds)
def test_futures_agree_with_looking_at_each_one_alone(hand, ace_high, seed):
    rng = Random(seed)
    unseen = [card for card in DECK if card not in hand]
    arrivals = futures.sampled(
        {card: rng.random() for card in [*rng.sample(unseen, 35), JOKER]},
        jokers=rng.randint(0, 2 - hand.count(JOKER)),
        spread=2,
    )
    near = sorted(set(map(union, targets(hand, ace_high, distance(hand, ace_high) + 1))))
    wins = rng.sample(near, min(len(near), 12))
    completed = futures.completed(hand, wins, arrivals)
    assert completed.keys() == set(hand) - {JOKER}
    for future in rng.sample(range(futures.COUNT), 20):
        came = {card for card in unseen if arrivals.cards.get(BITS[card], 0) >> future & 1}
        jokers = hand.count(JOKER) + sum(joker >> future & 1 for joker in arrivals.jokers)
        for thrown, where in completed.items():
            is_completed = any(
                sum(1 for card in {*hand, *came} - {JOKER} if BITS[card] & win) + jokers >= 10
                for win in wins
                if not BITS[thrown] & win
            )
            assert where >> future & 1 == is_completed


@pytest.mark.parametrize("chance", [0, 0.03, 0.3, 0.5, 0.85, 1])
def test_a_card_arrives_as_often_as_its_chance_and_apart_from_others(chance):
    one, other = (futures.with_chance(name, chance) for name in ("one", "other"))
    assert one.bit_count() / futures.HALF == pytest.approx(chance, abs=0.03)
    assert (one & other).bit_count() / futures.HALF == pytest.approx(chance**2, abs=0.03)


def test_half_the_futures_are_short_and_half_are_long():
    arrives = futures.sampled({DECK[0]: 0.4}, jokers=0, spread=2).cards[BITS[DECK[0]]]
    shares = [half.bit_count() / futures.HALF for half in divmod(arrives, 2**futures.HALF)]
    assert shares == pytest.approx([0.18, 0.55], abs=0.03)
