import statistics

import pytest

import game24
from cardkit import Mistake
from cardkit.saving import store

from harness import check_transcript, play, run
from sessions import dealt, reply_to, session_for

RIGHT, WRONG = "3*(4+1)+9", "3+4+1+9"


def race(players="red,blue,green", **options):
    return session_for(dealt(game24, cards="3 4 1 9", players=players, **options), stays=True)


def test_the_screens_of_a_race():
    check_transcript(
        'game24 --players red,blue --rounds 1 --cards "3 4 1 9" --plain',
        f"...\nA: 3   B: 4   C: 1   D: 9\nWho has it: red\nEntry 1: {WRONG}\n...\nTRY AGAIN!\n"
        "...\nWho has it: RED\nError: red is out of this hand\n"
        f"Who has it: 2\nEntry 1: {RIGHT}\n...\nYOU WIN!\n...\nFinal score: red 0   blue 1\n",
    )


@pytest.mark.parametrize(
    ("lines", "scores", "rounds"),
    [
        (f"blue; {RIGHT}", [0, 1, 0], 2),
        (f"1; {WRONG}; 3; impossible; Blue; {RIGHT}", [0, 1, 0], 2),
        (f"1; {WRONG}; 2; {WRONG}; 3; {WRONG}", [0, 0, 0], 2),
        ("red; solve", [0, 0, 0], 2),
        ("solve", [0, 0, 0], 2),
        (f"red; undo; green; A+B; restart; {RIGHT}", [0, 0, 1], 2),
        (f"{RIGHT}; impossible; 4; 0; hint; ok", [0, 0, 0], 1),
    ],
)
def test_who_scores(lines, scores, rounds):
    reply_to(session := race(), lines)
    game = session.game
    assert (list(game.scores.values()), len(game.rounds), game.rules.length) == (scores, rounds, 5)
    assert session.prompt() == "Who has it: "


@pytest.mark.parametrize("players", [2, 4, 6])
def test_a_hand_lasts_until_every_player_is_out(players):
    game = race(players).game
    for number in range(1, players + 1):
        assert (game.view.round_number, game.view.chances_left) == (1, players + 1 - number)
        game.play(number)
        game.play(WRONG)
    assert game.view.round_number == 2


@pytest.mark.parametrize(
    "players",
    [
        "1",
        "7",
        "red",
        "",
        "a,b,c,d,e,f,g",
        "red,RED",
        "é,e\u0301",
        "red,\uff52ed",
        "red,2",
        "red,#x",
        "red,x\x1b",
        "red," + "x" * 21,
        "9" * 5000,
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_names_that_are_refused(players):
    with pytest.raises(Mistake) as caught:
        dealt(game24, players=players)
    assert str(caught.value).isprintable()


def test_no_name_is_a_command():
    dialogue = race().dialogue
    for word in [*dialogue.commands, *dialogue.synonyms, *dialogue.move_words]:
        with pytest.raises(Mistake, match="command"):
            dealt(game24, players=f"red,{word.upper()}")


@pytest.mark.parametrize("option", ["", "--plain"])
def test_names_in_any_script_fit_the_screen(option):
    names = ["三郎" * 10, "Женя", "Zoë Ann", "न" * 20, "w" * 20, "x" * 20]
    keys = f"ЖЕНЯ\n{WRONG}\nzoe\u0308  ann\n{WRONG}\n{names[0]}\n{RIGHT}\nreview\n"
    command = f'game24 --cards "3 4 1 9" --rounds 1 --stay --players "{",".join(names)}" {option}'
    output = run(command, keys).stdout
    assert f"Final score: {names[0]} 1   Женя 0" in output
    assert "Error" not in output
    assert max(len(line) + line.count("三") * 2 for line in output.split("\n")) <= 80


def test_a_race_is_resumed_and_counted():
    play('game24 --players 2 --rounds 1 --cards "3 4 1 9"', "1", WRONG, "player 2", "B+C")
    assert run("game24 --resume").stdout.count("\nPlayer 2 has it.\nEntry 2: ") == 1
    assert "Final score: Player 1 0   Player 2 1" in play("game24 --resume", "A*E+D")
    assert "won by Player 2" in run("game24 review").stdout
    assert "1 round, 2 players" in run("game24 stats").stdout
    assert store.summaries("game24")[0].score is None


def rival_time(seed, pace):
    game = dealt(game24, seed, cards="3 4 1 9", rival=pace)
    return game.deadline


@pytest.mark.parametrize(("pace", "factor"), [("slow", 4), ("even", 2), ("fast", 1)])
def test_the_rivals_pace(pace, factor):
    times = [rival_time(seed, pace) for seed in range(200)]
    assert statistics.mean(times) == pytest.approx(factor * 6.4, rel=0.05)
    assert max(times) > 1.5 * min(times)
    assert times[:5] == [rival_time(seed, pace) for seed in range(5)]


@pytest.mark.parametrize(("lateness", "result"), [(-0.1, "won"), (0.1, "lost")])
def test_the_clock_is_read_when_a_line_is_entered(lateness, result):
    now = [0]
    game = dealt(game24, 1, cards="3 4 1 9", rival="even", rounds=1)
    session = session_for(game, saves=True, clock=lambda: now[0])
    now[0] = rival_time(1, "even") + lateness
    last = session.send(RIGHT)[-1]
    assert last == f"Final score: you {int(lateness < 0)}   computer {int(lateness > 0)}"
    assert game.result == store.load(game24.Game24, 1).result == result


def test_each_round_has_its_own_clock_and_most_rounds_win():
    now = [0]
    session = session_for(game := dealt(game24, 1, rival="fast", rounds=3), clock=lambda: now[0])
    now[0] = 1000
    assert "Too slow" in reply_to(session, "A+B")
    while game.result is None:
        now[0] += 0.5
        session.send(str(game24.hint(game.view)))
    assert (game.scores, game.result) == ({"you": 2, "computer": 1}, "won")


def test_a_tie_with_the_rival_is_no_win():
    session = session_for(game := dealt(game24, cards="3 4 1 9", rival="slow", rounds=2))
    assert "The race is tied." in reply_to(session, f"{RIGHT}; solve")
    assert game.result == "lost"


def test_a_race_is_won_by_hints_from_python():
    game = dealt(game24, 1, players=2)
    while game.result is None:
        game.play(game24.hint(game.view))
    assert list(game.scores.values()) == [5, 0]


def test_the_rival_answers_as_soon_as_a_program_sets_the_clock():
    game = game24.new_game(1, cards="3 4 1 9", rival="fast", rounds=2)
    game.seconds = 999
    view = game.view
    assert view.round_number == 2
    with pytest.raises(Mistake, match="not an entry"):
        game.play("junk")
    assert (game.view, game.why_not("A + B")) == (view, None)
    game.play("A + B")
    assert len(game.view.table) == 3
    game.seconds = 9999
    assert (game.result, game.why_not("C + D")) == ("lost", "the game is over")


def test_a_late_move_is_refused_alike_by_play_and_why_not():
    game = dealt(game24, cards="3 4 1 9", rival="fast", rounds=1)
    game.seconds = game.deadline
    with pytest.raises(Mistake, match=game.why_not(RIGHT)):
        game.play(RIGHT)
    assert (game.result, game.round.entries) == (None, ())
    game.perform()
    assert game.scores == {"you": 0, "computer": 1}


def test_the_unseen_joiners_in_a_name_make_no_difference():
    name = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    assert "YOU WIN!" in reply_to(race(f"red,{name}"), f"{name}; {RIGHT}")
