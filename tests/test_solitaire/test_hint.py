"""The view, and the hint that is made from it."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import DECK, Card, format_cards, parse_cards, shuffled
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.coach import policy, sampling
from solitaire.coach.hint import Aim, advise, explained
from solitaire.coach.information_set import InformationSet
from solitaire.coach.paths import Paths
from solitaire.coaching import hint_lines
from solitaire.notation import parse_written_move
from solitaire.rules import FLIP, Rules, after, legal_moves
from solitaire.solver.encoding import has_useful_move
from solitaire.solver.portfolio import solve
from solitaire.view import view_of
from solitaire.wording import in_words

from klondike import any_rules, board_of, random_endgame, seeded, uncompiled
from referee import check_game, obeyed

UNLIMITED, OPEN = Rules(3, None), Rules(1, None)
USUAL_RULES = [Rules(), UNLIMITED, Rules(1, 3), OPEN]
RULE_SETS = [*USUAL_RULES, Rules(3, 1), Rules(1, 1)]
LITTLE_WORK = {"WORK": 8000, "OPENING_WORK": 8000, "EXACT": 20_000, "MOST_LISTED": 2000}


def forget():
    for cached in (policy.next_move, policy._planned_move, policy._plans, sampling.search_sample):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """Use the same small budgets with a compiler and without."""
    for name, budget in (LITTLE_WORK | {"MOST_CANDIDATES": 4}).items():
        monkeypatch.setattr(sampling, name, budget)
    forget()
    yield
    forget()


def wandered(seed, rules, moves):
    rng, board = Random(seed), deal(shuffled_deck(seed))
    for _ in range(moves):
        if legal := legal_moves(board, rules):
            board = after(rng.choice(legal), board, rules)
    return board


def text(board, rules):
    view = view_of(board, rules)
    return hint_lines(advise(view), view)


def test_a_view_holds_the_cards_that_have_been_shown_and_no_others():
    rules, rng = Rules(), Random(1)
    board, shown = deal(shuffled_deck(1)), set()
    for _ in range(150):
        shown.update(board.discard, *(pile.face_up() for pile in board.piles))
        view = view_of(board, rules)
        found, waiting = set(), [view]
        while waiting:
            part = waiting.pop()
            assert isinstance(part, tuple | int | str | Rules | None)
            if isinstance(part, Card):
                found.add(part)
            elif isinstance(part, tuple):
                waiting += part
        assert found == shown == set(DECK) - set(view.unseen())
        assert hash(view) == hash(view_of(board, rules))
        board = after(rng.choice(legal_moves(board, rules) or [FLIP]), board, rules)
        if not legal_moves(board, rules):
            break
    assert board.pass_number > 1


@given(st.integers(0, 10**6), any_rules, st.integers(0, 60))
@settings(max_examples=30)
def test_imagining_the_true_order_gives_the_board_back(seed, rules, moves):
    board = wandered(seed, rules, moves)
    view = view_of(board, rules)
    in_place = [card for pile in board.piles for card in reversed(pile.cards)] + list(board.deck)
    assert view.imagine(card for card in in_place if card in view.unseen()) == board


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_dealing_the_unseen_cards_afresh_changes_no_word(rules):
    for number, (board, _) in enumerate(obeyed(deal(shuffled_deck(7)), rules)):
        if number % 4 == 0:
            said, view = text(board, rules), view_of(board, rules)
            forget()  # So the caches cannot be what keeps it the same, or have changed it.
            assert text(view.imagine(shuffled(view.unseen(), number)), rules) == said


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_obeying_ends_from_anywhere_and_only_when_nothing_is_left(rules):
    for seed in range(3):
        *_, (end, _) = obeyed(wandered(seed, rules, 25 * seed), rules)
        assert not has_useful_move(end, rules)
        assert end.pass_number > 1 or not end.deck


@pytest.mark.parametrize("rules", USUAL_RULES, ids=str)
@given(st.integers(0, 10**6), st.integers(0, 40))
@settings(max_examples=5)
def test_every_reason_is_borne_out_by_the_hints_that_follow(rules, seed, moves):
    check_game(wandered(seed, rules, moves), rules)


@pytest.mark.parametrize(("seed", "rules"), [(7, Rules(1, 3)), (15, Rules()), (11, OPEN)], ids=str)
def test_deals_with_needless_discards_and_cards_that_would_come_straight_down(seed, rules):
    check_game(deal(shuffled_deck(seed)), rules)


def test_a_card_that_only_makes_up_for_the_flips_to_it_is_not_called_needed():
    # KD is on top now. After seven flips to 5S, only playing 5S would uncover it again.
    deck = "5S 3S 8C 7S 3C 5D 6H 10C 4H 4C AD 9S 7D 8H 2S 7H JS 5C"
    board = board_of("6D", "", "AH / QS", discard="9D KD", deck=deck, pass_number=2)
    line = []
    for move in map(parse_written_move, [*"3333333", "2 5S 1", "2 KD 2", "2 QS 2"]):
        line.append((view_of(board, UNLIMITED), move))
        board = after(move, board, UNLIMITED)
    assert explained(line).aim is not Aim.TURN
    assert explained(line[7:]).aim is Aim.TURN


def test_no_flip_is_hinted_that_would_only_end_in_turning_a_card(monkeypatch):
    board = board_of("AH / QS", "KD", deck="2C 3C", pass_number=2)
    turn = parse_written_move("2 QS 2")
    monkeypatch.setattr(policy, "_planned_move", lambda view: FLIP if view.deck else turn)
    assert policy.next_move(view_of(board, Rules(1))) == turn
    monkeypatch.undo()


@pytest.mark.parametrize("rules", [Rules(), OPEN], ids=str)
@pytest.mark.parametrize("seed", range(3))
def test_unseen_cards_may_lie_anywhere_in_the_talon(rules, seed):
    board = wandered(seed, rules, 30)
    forgotten = shuffled([*list(board.discard)[1:], *board.deck], seed)[:6]
    check_game(board._replace(unseen=board.unseen.union(forgotten)), rules)


def test_the_face_down_cards_that_a_player_knows_change_no_word():
    board = wandered(2, OPEN, 30)
    knowing = board._replace(unseen=board.unseen & set(board.deck))
    assert view_of(knowing, OPEN).known_face_down
    assert text(knowing, OPEN) == text(board, OPEN)


@given(seeded, any_rules, st.integers(4, 22))
@settings(max_examples=60)
def test_endgames_end_and_are_won_once_every_card_is_known(rng, rules, cards_left):
    boards = [board for board, _ in obeyed(random_endgame(rng, cards_left), rules)]
    assert not has_useful_move(boards[-1], rules)
    known = (board for board in boards if not view_of(board, rules).unseen())
    if board := next(known, None):
        assert boards[-1].is_won == solve(board, rules, 20_000).is_winnable


def test_twins_of_which_only_one_can_go_up_share_one_canonical_position():
    # 10H needs a black jack to lie on. JS is up, but can come down to let JC go instead.
    board = board_of("9H / QH JC 10H", "JH KH / QD", deck="QC KC QS KS KD", up="JS 10C 8H JD")
    down = after(parse_written_move("2 JS 2"), board, UNLIMITED)
    first, second = (
        Paths(InformationSet.of(view_of(each, UNLIMITED))).canonical() for each in (board, down)
    )
    assert first[0] == second[0]


def test_samples_put_each_card_in_each_place_equally_often():
    unseen = tuple(1 << bit for bit in range(9))
    samples = [sampling.sample(unseen, number) for number in range(27)]
    assert all(sorted(sample) == list(unseen) for sample in samples)
    assert len(set(samples)) == 27
    assert set(Counter(each for sample in samples for each in enumerate(sample)).values()) == {3}


def test_a_candidate_stays_in_while_chance_could_explain_its_deficit():
    def candidate(wins):
        return sampling.Candidate(None, None, 0, sum(1 << number for number in wins))

    # Of 24 samples, the leader wins 12. One rival wins 11 others, and one wins 2 of the same.
    leader, close, far = candidate(range(12)), candidate(range(12, 23)), candidate(range(2))
    assert sampling._contenders([far, close, leader], 24, 2.0, 0.24) == [leader, close]


@pytest.mark.parametrize("rules", [Rules(), Rules(1, 2)], ids=str)
def test_a_flip_of_an_information_set_is_a_flip_of_the_board(rules):
    board = deal(shuffled_deck(1))
    while FLIP in legal_moves(board, rules):
        before, board = InformationSet.of(view_of(board, rules)), after(FLIP, board, rules)
        assert before.after_flip() == InformationSet.of(view_of(board, rules)).foreseen_from(before)
    assert board.pass_number == rules.passes


def test_the_samples_overrule_the_prior():
    # Sending JD up turns a card at once, but loses however the cards lie: 10C must lie on it.
    stock = {"deck": "KD QD 9C QC QS", "discard": "KH 8C 10C"}
    board = board_of("KC KS JC / JD", **stock, up="QH 10D 7C JS", pass_number=2)
    assert text(board, Rules()) == [
        "Hint: 2 10C 1",
        "Move 10C from the discard pile onto JD in pile 1.",
        "Playing 10C makes a later move possible: 8C up.",
        "JD could go up now, but 10C may need to lie on it.",
    ]


def test_a_place_in_the_deck_is_forgotten_only_where_it_makes_no_difference():
    stock = parse_cards("9H 9S 10H 10S JH JS QH")
    for flipped, kept in enumerate([0, 1, 2, 0, 4, 5, 0, 0]):
        discard, deck = format_cards(stock[:flipped]), format_cards(stock[flipped:])
        board = board_of("QS KS / KH", discard=discard, deck=deck, up="8H 8S KD KC", pass_number=2)
        assert InformationSet.of(view_of(board, UNLIMITED)).flipped == kept
        assert InformationSet.of(view_of(board, Rules())).flipped == flipped


LATE = {"up": "KD KC 9H 9S", "pass_number": 2}


def reached(seed, rules, moves):
    board = deal(shuffled_deck(seed))
    for move in moves.split(","):
        board = after(parse_written_move(move), board, rules)
    return board


def test_an_ace_is_not_flipped_past_at_draw_1_and_says_why_it_is_at_draw_3():
    assert text(reached(3, OPEN, "1 AC,3"), OPEN) == [
        "Hint: 1 AS",
        "Move AS from the discard pile up to its sort pile.",
        "AS is safe to send up: you will never need it to build on.",
    ]
    rest = format_cards(card for card in DECK if str(card) not in ("AS", "9H"))
    assert text(board_of("9H", discard="AS", deck=rest[:20]), UNLIMITED)[2:] == [
        "That is to see the rest of the deck first, as you have passes to spare.",
        "AS could be played now, but that would shift the flips of the next pass.",
    ]


def test_several_flips_are_one_hint_that_names_their_card():
    board = board_of("10H / JS", "/ KS", deck="JH QS 10S QH", discard="KH", **LATE)
    advice = advise(view_of(board, OPEN))
    assert (advice.move, advice.typed) == (FLIP, "flip 3")
    assert text(board, OPEN)[:2] == [
        "Hint: flip 3",
        "Flip 3 times, to bring 10S to the top of the discard pile.",
    ]


def test_of_two_twins_the_hint_says_why_one_gets_the_place():
    piles = "KC JC 10C JH 10H / QD", "JD / QH", "/ KS", "QC QS KH KD 10D JS 9S / 10S"
    assert text(board_of(*piles, up="9H 9D 9C 8S"), OPEN)[1:] == [
        "Move QD from pile 1 onto KS in pile 3.",
        "That is to turn over pile 1, which has 5 cards face down.",
        "QH fits there too, but has only 1 card under it.",
    ]


def test_the_deck_is_looked_through_first_only_with_passes_to_spare():
    deck = format_cards(card for card in DECK if card.rank > 8)
    stuck = board_of("7H 7S 8S / 8H", deck=deck, up="8D 8C 6H 6S")
    assert text(stuck, UNLIMITED)[2].endswith("as you have passes to spare.")
    assert text(stuck, Rules())[2] == "That is to see more of the deck, with 20 cards still unseen."


def test_a_dead_board_gets_no_hint():
    piles = "10H 10D 10C 10S KH / QH", "KD KC KS JH JD / QD", "JC JS QC / QS"
    board = board_of(*piles, up="9H 9D 9C 9S")
    assert text(board, Rules()) == ["No move or flip can lead to a new card or to progress."]


def test_moves_in_words():
    board = board_of("10H / QS", "/ KH", discard="JH", deck="10S JS QH KS", **LATE)
    view = view_of(board, Rules())
    assert [in_words(parse_written_move(m), view) for m in ("2 QS 2", "2 KH 3", "2 JH 1", "3")] == [
        "Move QS from pile 1 onto KH in pile 2.",
        "Move KH from pile 2 to the empty pile 3.",
        "Move JH from the discard pile onto QS in pile 1.",
        "Flip the deck.",
    ]
    assert in_words(parse_written_move("2 KD 4"), view).startswith("Move KD from its sort pile")
    assert in_words(FLIP, view._replace(deck=())) == "Turn the discard pile over and flip."


def test_the_same_budgets_give_the_same_hints_without_a_compiler():
    plain = uncompiled("coach.policy")
    plain.best_path.__globals__.update(LITTLE_WORK)
    for board, advice in islice(obeyed(deal(shuffled_deck(3)), Rules()), 30):
        assert plain.next_move(view_of(board, Rules())) == advice.move


def test_draw_1_with_unlimited_passes_samples_nothing_and_needs_no_compiler():
    plain, won = uncompiled("coach.policy"), 0
    for board, advice in obeyed(deal(shuffled_deck(1)), OPEN):
        assert plain.next_move(view_of(board, OPEN)) == (advice and advice.move)
    for seed in range(20):
        board = deal(shuffled_deck(seed))
        while move := policy.next_move(view_of(board, OPEN)):
            board = after(move, board, OPEN)
        won += board.is_won
    assert won >= 14
    assert sampling.search_sample.cache_info().misses == 0
