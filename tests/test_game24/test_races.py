import statistics

import pytest

import game24
from cardkit import Mistake
from cardkit.play.reply import Screen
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
        (f"{RIGHT}; impossible; 4; 0; hint; ok; pass; 3 * (4 + 1) + 9", [0, 0, 0], 1),
        (f"red; A+B; undo; undo; {RIGHT}", [1, 0, 0], 2),
        (f"red; A+B; restart; undo; blue; {RIGHT}", [1, 0, 0], 2),
        (f"red; {WRONG}; blue; undo; green; {RIGHT}", [0, 0, 1], 2),
        (f"red; A+B; pass; red; blue; {RIGHT}", [0, 1, 0], 2),
        ("red; pass; blue; pass; green; pass", [0, 0, 0], 2),
        (f"blue {RIGHT}", [0, 1, 0], 2),
        (f"RED, {WRONG}; red {RIGHT}; 3 {RIGHT}", [0, 0, 1], 2),
        ("Blue: 4 + 1; 3 * 5; 15 + 9", [0, 1, 0], 2),
        ("blue 3*(4+1)+8; blue junk", [0, 0, 0], 1),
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
    dialogue = session_for(dealt(game24, 1)).dialogue
    for word in [*dialogue.commands, *dialogue.synonyms, *dialogue.move_words]:
        if word != "pass":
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


def test_a_pass_is_no_claim_that_the_hand_is_impossible():
    session = session_for(game := dealt(game24, cards="1 1 1 1", players=2))
    reply_to(session, "1; pass; 2 impossible")
    assert list(game.scores.values()) == [0, 1]


def test_a_player_may_be_called_pass():
    assert reply_to(race("Pass,blue"), "pass; pass").startswith("Pass is out of this hand.\n")


@pytest.mark.parametrize(
    ("players", "line", "caller"),
    [
        ("Mary,Mary Ann", "mary ann B + C", 1),
        ("Mary,Mary Ann", "mary B + C", 0),
        ("red,red 4", "red 4 + 1", 0),
        ("red,red 4", "red 4 4 + 1", 1),
        ("2", "player 2 4+1", 1),
        ("A,B", "b b + c", 1),
    ],
)
def test_a_name_is_told_from_the_answer_after_it(players, line, caller):
    game = race(players).game
    game.play(line)
    assert (game.round.caller, game.round.table["E"]) == (caller, 5)


@pytest.mark.parametrize(
    ("lines", "error"),
    [
        ("nel", "no such player; did you mean Nell?"),
        ("ne", "no such player; did you mean Nell?"),
        (f"bleu {RIGHT}", "no such player; did you mean blue?"),
        ("mary an", "no such player; did you mean Mary Ann?"),
        ("женч", "no such player; did you mean Женя?"),
        ("hellp", "'hellp' is not a command; did you mean help?"),
        ("nwe", "'nwe' is not a command; did you mean new?"),
        ("zorro", "'zorro' is not a player; give a name, or 1 to 4"),
        ("blue junk", "'junk' is not an entry; try one such as A + B, or help"),
        ("nell; blue", "Nell has called already"),
        (f"nell; blue {RIGHT}", "Nell has called already"),
        ("nell; 2", "Nell has called already"),
        ("nell; 3 4 1 9", "'3 4 1 9' is not an entry; try one such as A + B, or help"),
        ("nell; A+B; undo; undo", "a call stands after its first entry; answer, or pass"),
        ("pass", "first say who has it"),
    ],
)
def test_what_a_race_refuses(lines, error):
    assert reply_to(race("Nell,blue,Mary Ann,Женя"), lines) == f"Error: {error}"


@pytest.mark.parametrize("options", [{"players": 2}, {"rival": "slow"}])
def test_there_are_no_hints_in_a_race(options):
    session = session_for(game := dealt(game24, 1, **options))
    assert session.dialogue.why_not("hint") == "there are no hints in a race"
    for lines in "hint", "1; h", "ok":
        assert reply_to(session, lines) == "Error: there are no hints in a race"
    assert not game.had_help
    assert "an entry that leads to 24" not in reply_to(session, "help")


@pytest.mark.parametrize("options", [{}, {"rival": "slow"}])
def test_only_players_pass(options):
    assert "race between players" in game24.new_game(1, **options).why_not("pass")


def test_a_race_with_a_round_given_up_is_not_lost():
    session = race("red,blue", rounds=2)
    reply_to(session, f"red {RIGHT}; solve")
    assert session.game.result == "won"


def test_only_the_screen_tells_a_player_to_type():
    for options in {"any_hand": True}, {"cards": "1 1 1 1"}, {"players": 2}:
        session = session_for(dealt(game24, 1, **options))
        replies = [session.opening(), *map(session.send, ["junk", "hint", "undo", "solve"])]
        news = [part for reply in replies for part in reply if not isinstance(part, Screen)]
        assert "type" not in " ".join(news).lower()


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


def test_the_caller_may_give_their_name_again_with_the_answer():
    again, once = (reply_to(race("Nell,blue"), f"blue; {name}{RIGHT}") for name in ("blue ", ""))
    assert again == once
    assert "Error" not in again
