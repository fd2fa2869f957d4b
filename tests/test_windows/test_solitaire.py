"""Solitaire in its real window, by the window's own events."""

from time import monotonic

import pytest

import solitaire
from cardkit import DECK, LinkedStack, format_cards, parse_cards
from cardkit.play.progress import report_progress
from cardkit.play.reply import Hint
from cardkit.saving import store
from solitaire.board import Pile
from solitaire.game import Solitaire
from solitaire.rules import Rules
from solitaire.solver.bitboard import IS_COMPILED

from harness import run as run_command
from sessions import dealt, solved, written

window_driver = pytest.importorskip("window_driver", exc_type=ImportError)

from cardkit.gui.keys import CONTROL, SHIFT  # noqa: E402
from cardkit.gui.pen import GOLD, SKY  # noqa: E402


@pytest.fixture
def driver(open_window):
    """The piles show 6S 7D KH 5S JS 3H AC, and the first flip is 5H 10S 9D."""
    return open_window(dealt(solitaire, 42))


def with_piles(*piles, deck_size=24):
    """Return a game whose first piles are these, each as its face-down count and its cards.

    The other cards are in the deck, or lie face down under QD in the last pile.
    """
    laid = [Pile(LinkedStack(parse_cards(cards)), face_down) for face_down, cards in piles]
    [queen] = parse_cards("QD")
    rest = [card for card in DECK if card != queen and not any(card in pile.cards for pile in laid)]
    deck, hidden = rest[:deck_size], rest[deck_size:]
    empty = [Pile(LinkedStack())] * (6 - len(laid))
    last = Pile(LinkedStack([*hidden, queen]), len(hidden))
    board = dealt(solitaire, 42).board._replace(
        piles=(*laid, *empty, last), deck=LinkedStack(deck), unseen=frozenset(rest)
    )
    return Solitaire(42, board, Rules())


def test_a_whole_game_by_mouse(driver):
    game, deck = driver.game, driver.spot("back-0-0-2")
    moves = solved(game).moves
    for number, move in enumerate(moves):
        assert not driver.cards() & set(map(str, game.view.unseen()))
        if move.card is None:
            driver.click(deck)
            continue
        card, place = window_driver.spots_of(move, game.board)
        if move.pile is None and number % 2:
            driver.click(card, **({"times": 2} if number % 4 == 1 else {"button": 3}))
        else:
            (driver.drag if number % 3 else driver.click)(card, place)
    assert game.events == moves
    assert f"YOU WIN!\nFinal score: 520\n{len(moves)} moves" in driver.text("verdict")
    assert [stored.result for stored in store.summaries("solitaire")] == ["won"]
    driver.click("New-game")
    assert driver.game.seed == 43


def test_the_canvas_does_not_depend_on_hidden_cards(open_window):
    game = dealt(solitaire, 42)
    hidden = game.view.unseen()
    others = iter(hidden)
    deck = format_cards(next(others) if card in hidden else card for card in game.cards)
    assert open_window(game).drawing() == open_window(dealt(solitaire, 42, deck=deck)).drawing()


def test_a_card_follows_the_pointer_and_is_played_on_release(driver):
    (x, y), target = driver.spot("card-6S"), driver.spot("card-7D")
    driver.mouse("Button-1", (x, y))
    driver.mouse("B1-Motion", target)
    assert (driver.spot("card-6S"), written(driver.game)) == (target, [])
    driver.mouse("ButtonRelease-1", target)
    assert written(driver.game) == ["2 6S 2"]


def test_a_run_is_dragged_whole_and_lies_in_order(open_window):
    driver = open_window(with_piles((0, "8H 7S 6D"), (0, "9C")))
    (x, y), (_, top_y) = driver.spot("card-8H"), driver.spot("card-6D")
    driver.mouse("Button-1", (x, y))
    driver.mouse("B1-Motion", (x + 130, y + 5))
    assert driver.spot("card-6D") == (x + 130, top_y + 5)
    driver.mouse("ButtonRelease-1", (x + 130, y + 5))
    driver.wait()
    heights = [driver.spot(f"card-{card}")[1] for card in ("9C", "8H", "7S", "6D")]
    assert (written(driver.game), heights) == (["2 8H 2"], sorted(heights))


def test_a_refused_move_slides_back_with_its_reason(driver):
    home = driver.spot("card-5S")
    driver.drag("card-5S", "card-6S")
    assert "5S cannot go on 6S: they are the same colour" in driver.text("message")
    assert (driver.spot("card-5S"), written(driver.game)) == (home, [])
    driver.click("card-5S", button=3)
    assert "5S cannot go up, and no pile takes it" in driver.text("message")


def test_a_drag_that_ends_elsewhere_plays_nothing(driver):
    """AC could go up, but the deck and the discard are no sort piles, though in the same row."""
    (x, y), deck = driver.spot("card-AC"), driver.spot("back-0-0-2")
    for end in ((x, y), (x, -20), (x, 5000), (-50, y), deck, "place-0-1", "Hint"):
        driver.drag("card-AC", "place-0-6", end)
        assert (driver.spot("card-AC"), written(driver.game)) == ((x, y), [])
    driver.drag(deck, "card-7D")
    driver.drag("Hint", "Peek")
    driver.click("card-AC", "place-0-1")
    assert written(driver.game) == []


@pytest.mark.parametrize("interruption", ["Escape", "space", "right click"])
def test_a_drag_can_be_called_off(driver, interruption):
    target = driver.spot("card-7D")
    driver.mouse("Button-1", "card-6S")
    driver.mouse("B1-Motion", target)
    driver.click(target, button=3) if " " in interruption else driver.press(interruption)
    driver.mouse("ButtonRelease-1", target)
    assert written(driver.game) == ["3"] * (interruption == "space")
    assert "Error" not in driver.text()


def test_quick_clicks_play_only_the_card_that_was_aimed_at(open_window):
    driver = open_window(with_piles((1, "AH AS"), (0, "3C"), (0, "2H")))
    driver.click("card-AS", times=3)
    assert written(driver.game) == ["1 AS"]
    driver.press("Escape")
    driver.click("card-AH", times=2)
    driver.click("card-2H")
    driver.click("card-3C", times=2)  # The first puts 2H under the pointer.
    driver.click("back-0-0-2", times=2)
    assert written(driver.game) == ["1 AS", "1 AH", "2 2H 2", "3", "3"]


def test_a_choice_is_shown_and_can_be_put_back(driver):
    for way_back in ("card-6S", (340, 130), (90, 560)):
        driver.click("card-6S")
        assert driver.edge("card-6S") == GOLD
        driver.click(way_back)
        assert driver.edge("card-6S") != GOLD
    assert written(driver.game) == []


def test_a_flip_is_fanned_and_only_its_top_card_can_be_lifted(driver):
    driver.press("space")
    lefts = [driver.spot(f"card-{card}")[0] for card in ("5H", "10S", "9D")]
    assert lefts == sorted(set(lefts))
    driver.drag("card-5H", "card-6S")
    assert "Error" not in driver.text()
    assert written(driver.game) == ["3"]


@pytest.mark.parametrize("size", [(640, 480), (960, 720), (1200, 400), (500, 850)])
def test_the_longest_pile_stays_on_the_table(open_window, size):
    run = "KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS"
    driver = open_window(with_piles((6, f"{format_cards(DECK[13:19])} {run}")))
    driver.resize(*size)
    assert (
        driver.canvas.bbox(driver.canvas.find_withtag("card-AS")[0])[3]
        <= (driver.canvas.bbox("message")[1])
    )
    tops = [driver.spot(f"card-{card}")[1] for card in run.split()]
    assert tops == sorted(set(tops))
    driver.click("card-AS", times=2)
    assert written(driver.game) == ["1 AS"]


def test_every_action_has_a_key(driver):
    driver.press("7", "7", "1", "2", "f", "u", "r", "F5", "a")
    assert written(driver.game) == ["1 AC", "2 6S 2", "3", "undo 1", "redo 1", "undo 3", "1 AC"]
    driver.press("u", "l", "u", "Right", "Return", "Right", "Return")
    assert written(driver.game)[-3:] == ["1 AC", "undo 1", "2 6S 2"]
    driver.press("Up", "Left", "Return", "d", "3")
    assert "9D cannot go on KH" in driver.text("message")
    driver.press("F8")
    assert "No move lost the game." in driver.text("page")
    driver.press("u", "F9")  # The first key only closes the page.
    assert written(driver.game)[-1] == "hint"
    assert "Played: " in driver.text("page")


def test_a_card_comes_down_by_keys(open_window):
    driver = open_window(with_piles((0, "AS"), (0, "2H")))
    driver.press("1", "1", "Right", "Left", "Left", "Return", "2")
    assert written(driver.game) == ["1 AS", "2 AS 2"]


@pytest.mark.parametrize("key", ["h", "p"])
def test_a_hint_is_shown_on_the_cards_and_enter_plays_it(driver, key):
    for _ in range(6):
        driver.press(key)
        move = driver.window.hint
        marked = {
            name
            for name in driver.window.scene.pieces
            if name.startswith(("card", "back", "place")) and driver.edge(name) == SKY
        }
        if move.card:
            assert marked >= set(window_driver.spots_of(move, driver.game.board))
        else:
            assert [name[:8] for name in marked] == ["back-0-0"]
        driver.press("Return")
        assert driver.game.events[-1] == move


def test_a_dead_board_says_so(open_window):
    driver = open_window(with_piles((0, "5S"), deck_size=0))
    assert "No useful moves left" in driver.text("message")
    driver.click("card-5S", "card-5S")
    assert "No useful moves left" in driver.text("message")


def test_every_card_of_an_auto_slides_to_its_sort_pile(open_window):
    driver = open_window(with_piles((3, "4S 3S 2S AS")))
    names = [f"card-{rank}S" for rank in "A234"]
    home = driver.spot("place-0-5")
    driver.root.event_generate("<KeyPress-l>")
    assert driver.text("figure-1") == "40"
    assert driver.canvas.bbox("card-AS")[1] > home[1]
    driver.wait()
    assert all(driver.canvas.bbox(name)[1] < home[1] for name in names)


@pytest.mark.parametrize("stop", ["Escape", "click", "close"])
def test_the_window_lives_while_it_thinks(driver, monkeypatch, stop):
    seen = []

    def think_on(view):
        deadline = monotonic() + 10  # Only so that a frozen window fails.
        while monotonic() < deadline:
            report_progress()

    def meanwhile():
        seen.append(driver.text("message"))
        driver.root.event_generate("<KeyPress-f>")
        if stop == "click":
            driver.click("back-0-0-2")
        else:
            driver.window.close() if stop == "close" else driver.press(stop)

    monkeypatch.setattr("solitaire.coach.hint.advise", think_on)
    driver.root.after(50, meanwhile)
    driver.press("h")
    assert seen[0].startswith("Thinking")
    assert written(driver.game) == []
    assert stop == "close" or driver.text("message") == "Stopped thinking."


def test_the_header_follows_the_game(open_window):
    now = [0]
    driver = open_window(dealt(solitaire, 42), clock=lambda: now[0])
    driver.press("7", "7", *["f"] * 9)
    now[0] = 100
    driver.wait(lambda: "1:40" in driver.text())
    assert driver.figures()["Pass"] == "2 of 3"
    assert driver.figures()["Score"] == "10"
    assert driver.figures()["Moves"] == "10"


@pytest.mark.parametrize("how", [{"times": 2}, {"button": 3}])
def test_a_double_or_right_click_does_what_typing_the_card_does(open_window, how):
    driver = open_window(with_piles((0, "AS"), (0, "2H"), (0, "8H 7S"), (0, "9C")))
    driver.click("card-AS", "card-8H", "card-AS", **how)
    assert written(driver.game) == ["1 AS", "2 8H 4", "2 AS 2"]


def test_control_z_and_control_y_undo_and_redo(driver):
    driver.press("f", "f")
    driver.press("z", "z", "z", "y", state=CONTROL)
    driver.press("Z", state=CONTROL | SHIFT)
    assert written(driver.game)[2:] == ["undo 1", "undo 1", "redo 1", "redo 1"]


def test_a_red_rank_is_light_and_a_black_one_dark_so_that_they_differ_in_greys(driver):
    for card, is_light in (("7D", True), ("KH", True), ("6S", False), ("AC", False)):
        items = driver.canvas.find_withtag(f"card-{card}")
        rank = next(item for item in items if driver.text(item) == card[:-1])
        assert (min(driver.root.winfo_rgb(driver.fill(rank))) > 0x8000) == is_light


@pytest.mark.skipif(not IS_COMPILED, reason="it needs the compiled budgets")
def test_a_review_stands_beside_the_board_as_it_was_and_leads_back_to_it(open_window):
    driver = open_window(game := dealt(solitaire, 5))
    driver.press(*"f" * 24, "F8")
    comparison = driver.window.page.comparison
    assert driver.text("page").startswith(f"The game was lost at move {comparison.number}: ")
    assert "type" not in driver.text().lower()
    pieces = driver.window.scene.pieces
    cards = {name: piece for name, piece in pieces.items() if name.startswith("review-card")}
    shown = {piece.look.arguments[0]: piece for piece in cards.values() if piece.look.arguments}
    view = comparison.view
    assert set(shown) == {*view.discard, *(pile.face_up[-1] for pile in view.piles)}
    assert max(piece.box.right for piece in cards.values()) < pieces["page"].box.x
    assert shown[comparison.advice.move.card].box.holds(*pieces["arrow-Better"].box[:2])
    assert pieces["review-place-0-0"].box.holds(*pieces["arrow-Yours"].box[:2])
    driver.click("review-retry")
    assert (game.view, driver.text("page")) == (view, "")
    assert "Retry" in driver.dim_buttons()


@pytest.mark.skipif(not IS_COMPILED, reason="it needs the compiled budgets")
def test_a_peek_at_a_lost_game_leads_to_retry(open_window):
    driver = open_window(game := dealt(solitaire, 5))
    driver.press(*"f" * 24, "p")
    assert "Retry takes you there." in driver.text("message")
    assert "type" not in driver.text().lower()
    driver.press("t")
    assert solved(game).is_winnable


def test_a_hint_of_several_flips_marks_the_deck_and_is_played_at_once(driver, monkeypatch):
    dialogue = driver.session.dialogue
    monkeypatch.setitem(dialogue.commands, "hint", lambda: [Hint("flip 3")])
    driver.press("h")
    assert driver.edge("back-0-0-2") == SKY
    driver.root.event_generate("<KeyPress-Return>")
    assert (written(driver.game), driver.text("figure-2")) == (["3, 3, 3"], "3")


def test_a_board_with_unknown_cards_is_refused_in_one_line(driver, tmp_path):
    (board := tmp_path / "board.txt").write_text(str(driver.game.view))
    done = run_command(["solitaire", "--gui", "--board", str(board)])
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("Error: a window cannot ask for unknown cards;")


def test_the_game_after_an_unfinished_daily_deal_is_not_named_for_it(open_window):
    driver = open_window(dealt(solitaire, 42), day=20270102)
    driver.press("f", "F2")
    assert "Daily solitaire 2027-01-02: unfinished" in driver.text("message")
    assert driver.text("heading").startswith("Seed 43\n")
