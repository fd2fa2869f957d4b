import pytest

from cardkit import Mistake
from cardkit.play.dialogue import Look
from game24.dialogue import Game24Dialogue
from game24.game import Game24, Rules
from game24.notation import parse_hand


def dialogue_for(cards):
    game = Game24(0, Rules(own_cards=True))
    game.start_round(parse_hand(cards))
    return Game24Dialogue(game, Look.PLAIN)


def play(cards, lines):
    dialogue = dialogue_for(cards)
    return dialogue.game, [dialogue.answer(line) for line in lines.split(";")][-1]


@pytest.mark.parametrize(
    ("cards", "lines"),
    [
        ("3 3 8 8", "8/(3-8/3)"),
        ("3 3 8 8", "8 / 3; 3 - 8/3; 8 / 1/3"),
        ("3 3 8 8", "D ÷ B; C / (A - E)"),
        ("3 4 A 9", "a*(b+c)+d"),
        ("3 4 A 9", "[4 + A] x 3 + 9 = 24"),
        ("3 4 A 9", "A + B; 9 + 3 × (1 + 4)"),
        ("3 4 A 9", "4+1; 3x5; 15+9=24"),
        ("3H 4D AS 9C", "4D + AS = 5; 3h x E; F + 9C"),
        ("6 4 8 12", "A / B; 3/2 * 8 + 12"),
        ("1 6 4 4", "1 - 6; 4 - -5 * 4"),
        ("J Q K 12", "k + j + q - q"),
        ("1 4 2 6", "1 - 4; 2 - -3; undo; restart; (2 - 1) * 4 * 6"),
        ("1 1 1 1", "impossible"),
    ],
)
def test_right_answers_win(cards, lines):
    assert play(cards, lines)[1][-1] == "YOU WIN!"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("A + A", "A is used twice"),
        ("A + B; A + C", "A is already used"),
        ("A + E", "E has not been made yet"),
        ("A - C; B / E", "divide by zero"),
        ("3 * 6 / (4 - 4)", "divide by zero"),
        ("A + B; 3 * 6 / (4 - 4)", "divide by zero"),
        ("4 ** 3 - 4 * 6", "powers"),
        ("34 - 4 - 6", "joined into 34"),
        ("4 * 6 * 3", "leaves out 4"),
        ("4 * 6 + 3 - 3", "3 is used twice"),
        ("4 * 6 + 4 - 4 + 3", "4 is used too often"),
        ("4 * 7", "no '7' on the table"),
        ("-4 + 4 * 6 + 3", "minus sign"),
        ("4(6 + 3) - 4", "operator is missing"),
        ("4 * (6 + 3 - 4", "brackets do not match"),
        ("(" * 400 + "4*6+4-3" + ")" * 400, "too many brackets"),
        ("4 // 4 * 6", "value is missing"),
        ("__import__('os').getpid() + 1", "is not allowed"),
    ],
    ids=lambda text: text[:24],
)
def test_each_mistake_has_its_own_reason_and_costs_nothing(lines, cause):
    *earlier, last = lines.split(";")
    dialogue = dialogue_for("4 3 4 6")
    for line in earlier:
        dialogue.answer(line)
    with pytest.raises(Mistake, match=cause):
        dialogue.answer(last)
    assert len(dialogue.game.record) == 1 + len(earlier)
    assert dialogue.game.chances_left == 3


def test_24_with_cards_to_spare_is_only_an_entry():
    assert play("4 3 4 6", "4*6")[1] == ["E = 4 * 6 = 24", "B: 3   C: 4   E: 24"]


def test_a_false_claim_spends_a_chance():
    game, reply = play("1 3 4 6", "impossible")
    assert (reply[1], game.chances_left) == ("TRY AGAIN!", 2)


@pytest.mark.parametrize(
    ("cards", "start"), [("3 3 8 8", "A+B"), ("1 5 5 5", "A-B"), ("1 1 1 1", "A+B")]
)
def test_obeying_hints_wins(cards, start):
    dialogue = dialogue_for(cards)
    dialogue.answer(start)
    for _ in range(4):
        if not dialogue.game.is_over:
            dialogue.answer(dialogue.answer("hint")[0].removeprefix("Hint: "))
    assert dialogue.game.round.result == "won"


def test_the_score_rewards_hard_hands_and_no_help():
    answer = "8/(3-8/3)"
    hard, hinted, missed = (
        play("3 3 8 8", first + answer)[0].score for first in ("", "hint;", "3+3+8+8;")
    )
    assert hard > hinted == missed > play("1 1 4 6", "4*6*1*1")[0].score > 0
