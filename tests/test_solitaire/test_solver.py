import importlib.util
import re
import statistics
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings

from cardkit import Illegal, format_cards, parse_deck
from cardkit.play.dialogue import Look
from cardkit.shuffle import shuffled_deck
from solitaire.board import deal
from solitaire.dialogue import SolitaireDialogue
from solitaire.game import Solitaire
from solitaire.rules import Rules, after
from solitaire.solving import adviser, encoding, search, solver
from solitaire.solving.shortening import winning_line

from harness import Terminal, run
from klondike import any_rules, can_reach, random_endgame, seeded

LOST, HARD = 46, 113726  # Seeds: one is unwinnable, and one outlasts a hint's budget.
RULE_SETS = [Rules(3, 3), Rules(3, None), Rules(1, 1), Rules(1, None)]


@pytest.fixture(scope="module")
def plain_search():
    """The search as plain Python, whether or not it was compiled."""
    spec = importlib.util.spec_from_file_location(
        "plain", Path(solver.__file__).with_name("search.py")
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def solve_with(module, board, rules, positions):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(encoding, "search", module)
        patch.setattr(solver, "Search", module.Search)
        return solver.solve(board, rules, positions)


def search_alone(board, rules, free_rank, dives):
    return search.Search(encoding.encode(board, rules, free_rank)).run(dives)


def wins(moves, board, rules):
    try:
        for move in moves:
            board = after(move, board, rules)
    except Illegal:
        return False
    return board.is_won


def new_dialogue(seed, rules):
    return SolitaireDialogue(Solitaire(seed, shuffled_deck(seed), rules), Look.PLAIN)


def obey_hints(dialogue):
    """Follow hints until there are none, and return the last reply."""
    for _ in range(500):
        reply = dialogue.answer("hint")
        if not reply[0].startswith("Hint: "):
            return reply
        reply = dialogue.answer(reply[0].removeprefix("Hint: "))
        if dialogue.game.is_over:
            return reply
    pytest.fail("the hints go on for ever")


@settings(max_examples=250)
@given(rng=seeded, rules=any_rules)
def test_endgames_agree_with_an_unpruned_search(plain_search, rng, rules):
    board = random_endgame(rng, rng.randint(6, 22))
    verdict = solver.solve(board, rules, 10**6)
    assert verdict == solve_with(plain_search, board, rules, 10**6)
    if verdict.is_winnable:
        assert wins([move for _, move in winning_line(verdict.steps, board, rules)], board, rules)
    else:
        assert not can_reach(lambda reached: reached.is_won, board, rules, 400)


@settings(max_examples=400)
@given(seeded, any_rules)
def test_no_relaxed_game_condemns_a_winnable_one(rng, rules):
    board = (
        random_endgame(rng, 30) if rng.random() < 0.3 else deal(shuffled_deck(rng.randrange(10**9)))
    )
    if search_alone(board, rules, 0, 100):
        assert False not in [search_alone(board, rules, rank, 100) for rank in solver.FREE_RANKS]


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_compiled_and_plain_searches_visit_the_same_positions(plain_search, rules):
    assert not plain_search.IS_COMPILED
    for seed in range(8):
        board = deal(shuffled_deck(seed))
        assert solver.solve(board, rules, 8000) == solve_with(plain_search, board, rules, 8000)


TRAPS = {
    "a card must come back down": (
        "4H 10S 6D 10H KC QS 9H 2C 5S 2H 9C 2S 2D AS 5C 8D 9D 3S AD 10D JD 3H 7H 8C JS 9S 10C "
        "AH 5D 5H QH KS 8H 7D JH 7C 6S KD 7S KH 4D 6H 6C AC 3D 4C QC JC 8S QD 4S 3C "
    ),
    "a safe card must stay in the deck": (
        "6C 7D QD 2D QH 5D 6H 10C 10S QC JD 6D 7S 4H AH 8H 4C 10D KH 3D 9S 2C 3H AD KD 7C 9D "
        "9C 3S 8C 4S KC 3C 5C KS 9H 6S 5H AS AC 2H JH JC 8D 7H 2S QS 4D 10H JS 5S 8S "
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_deals_that_careless_pruning_loses(trap):
    board, rules = deal(parse_deck(TRAPS[trap])), Rules(passes=None)
    line = winning_line(solver.solve(board, rules, 10**7).steps, board, rules)
    assert wins([move for _, move in line], board, rules)


def test_a_spent_budget_is_unknown():
    done = run(f"solitaire solve --seed {HARD} --seconds 0.001")
    assert (done.stdout, done.returncode) == ("# unknown\n", 3)


def test_lines_are_short_and_have_no_move_to_spare():
    rules, lengths = Rules(), []
    for seed in range(60):
        board = deal(shuffled_deck(seed))
        if steps := solver.solve(board, rules, 20_000).steps:
            line = winning_line(steps, board, rules)
            moves = [move for _, move in line]
            assert not any(wins(moves[at + 1 :], line[at][0], rules) for at in range(len(line)))
            lengths.append(len(line))
    assert statistics.median(lengths) <= 110


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_obeying_hints_wins_a_winnable_deal(rules):
    seed = adviser.first_winnable_seed(100, rules)
    assert obey_hints(new_dialogue(seed, rules))[-1] == "YOU WIN! Final score: 520"


@pytest.mark.parametrize("seed", range(4))
def test_unproved_hints_say_so_and_end(seed, monkeypatch):
    monkeypatch.setattr(adviser, "solve", lambda *_: solver.Verdict(None, [], 0))
    dialogue = new_dialogue(seed, Rules(passes=None))
    assert "unproved" in dialogue.answer("hint")[-1]
    assert re.search("cannot be won|YOU WIN", " ".join(obey_hints(dialogue)))


def test_a_lost_game_says_exactly_how_far_to_undo():
    dialogue = new_dialogue(42, Rules())
    for _ in range(24):
        dialogue.answer("3")
    moves = int(re.search(r"Undo (\d+) moves", dialogue.answer("hint")[1])[1])
    dialogue.answer(f"undo {moves - 1}")
    assert "Undo 1 move " in dialogue.answer("solve")[1]
    dialogue.answer("undo")
    assert dialogue.answer("hint")[0].startswith("Hint: ")


def test_winnable_skips_only_lost_deals():
    verdicts = (run(f"solitaire solve --seed {seed}").returncode for seed in count(LOST))
    skipped = next(at for at, status in enumerate(verdicts) if status != 1)
    assert skipped > 0
    assert run(f"solitaire --winnable --seed {LOST}").stdout.startswith(f"Seed: {LOST + skipped}\n")


def test_ctrl_c_stops_a_slow_hint_and_returns_to_the_prompt():
    with Terminal(f"solitaire --seed {HARD}") as terminal:
        terminal.read()
        terminal.press("hint\n")
        terminal.read(until="Thinking")
        terminal.press("\x03")
        assert "Stopped thinking." in terminal.read()
        assert "Cards in deck: 21" in terminal.type("3")


@pytest.mark.parametrize("jobs", [1, 2])
def test_survey_reports_a_bad_line_and_solves_the_rest(jobs):
    won, lost = (format_cards(shuffled_deck(seed)) for seed in (42, LOST))
    lost = ";".join(f'"{card}"' for card in lost.lower().split())
    decks = f"\ufeff{won}\r\n\r\n# note\r\n{won[3:]}\r\n{'x' * 5000}\r\n{lost}"
    done = run(f"solitaire survey - --jobs {jobs}", decks)
    assert re.fullmatch(r"1\twinnable\t[\d.]+\n6\tunwinnable\t[\d.]+\n", done.stdout)
    assert "line 4: 6S is missing\nError: line 5: a line holds at most" in done.stderr
    assert "Winnable: 50.0% (9.5 to 90.5)" in done.stderr
    assert done.returncode == 2


def test_survey_stops_cleanly_on_ctrl_c():
    with Terminal("solitaire survey --seeds 1-1000000000 --jobs 2") as terminal:
        terminal.read(until=r"\b3\t")
        terminal.press("\x03")
        assert "Winnable: " in terminal.read()
        assert terminal.status() == 130
