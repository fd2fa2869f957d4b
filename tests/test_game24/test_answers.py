from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardkit import Mistake, Unreadable
from cardkit.play.input_lines import tidy
from game24.dealer import parse_hand
from game24.notation import read_entry, read_line
from game24.rules import RESULT, Entry, after, lay_out


def read(cards, lines):
    """The last of some lines that are parted by `|`, as its reading and the table that it left."""
    table = dealt = lay_out(card.rank for card in parse_hand(cards))
    for line in lines.split("|"):
        reading = read_line(tidy(line), table, dealt)
        for move in reading:
            table = dealt if move == "restart" else after(move, table)
    return reading, table


@pytest.mark.parametrize(
    ("cards", "lines"),
    [
        ("3 3 8 8", "8/(3-8/3)"),
        ("3 3 8 8", "8 / 3 | 3 - 8/3 | 8 / 1/3"),
        ("3 3 8 8", "D ÷ B | C / (A - E)"),
        ("3 3 8 8", "8÷\uff083\uff0d8÷3\uff09\u3000\uff1d24"),
        ("3 3 8 8", "24 = 8/(3-8/3)"),
        ("3 3 8 8", "8:(3-8:3)"),
        ("3 3 8 8", "8/[3-8/3]"),
        ("3 3 8 8", "8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24."),
        ("3 3 8 8", "E = 8 / 3 = 8/3, F = 3 - (8/3) = 1/3, Result = 8 / (1/3) = 24"),
        ("1 2 3 4", "(1 + 2 + 3) × 4 = 6 × 4 = 24"),
        ("1 2 3 4", "24 = 6 × 4 = (1 + 2 + 3) × 4"),
        ("1 2 3 4", "4(1+2+3)"),
        ("1 2 3 4", "(1+2+3)4"),
        ("1 2 3 4", "(1+3) (2+4) = 4 (2+4) = 24"),
        ("1 2 3 4", "Answer: 1·2·3·4 = 24"),
        ("1 2 3 4", "1+2=3, (3+3)*4=24"),
        ("1 2 3 4", "1+2+3=6, 6*4=24"),
        ("1 2 3 4", "a+b, e+c, f*d"),
        ("4 6 3 3", "4*6-(3-3) = 24 - 0 = 24"),
        ("4 5 6 10", "4*5=20, 10-6=4, 20+4=24"),
        ("4 5 6 10", "4+5 | 4*5=20, 10-6=4, 20+4=24"),
        ("4 5 10 12", "4 * 5 = 20; 12 / 10 = 1.2; 1.2 * 20 = 24"),
        ("4 5 10 12", "4 * 5 | 12 / 10 | 1.20 * 20"),
        ("3 4 A 9", "a*(b+c)+d"),
        ("3 4 A 9", "[4 + A] x 3 + 9 = 24"),
        ("3 4 A 9", "(4+a)*3+9 = (a+4)*3+9"),
        ("3 4 A 9", "A + B | 9 + 3 × (1 + 4)"),
        ("3 4 A 9", "4+1 | 3x5 | 15+9=24"),
        ("3H 4D AS 9C", "4D + AS = 5 | 3♥ x E | F + 9C"),
        ("6 4 8 12", "A / B | 3/2 * 8 + 12"),
        ("1 6 4 4", "1 - 6 | 4 - -5 * 4"),
        ("1 6 4 4", "1 - 6 = -5, -5 * 4 = -20, 4 - (-20) = 24"),
        ("J Q K 12", "k + j + q - q"),
        ("8 6 1 2", "C/D | 8*6/1/2"),
        ("2 2 1 7", "2+2 | 4*(7-A)"),
        ("4 2 1 3", "C/D | 4*2/(1/3)"),
        ("4 2 1 3", "C/D | 4*2/1/3 = 24"),
    ],
)
def test_right_answers_make_24(cards, lines):
    assert read(cards, lines)[1] == {RESULT: 24}


@pytest.mark.parametrize(
    ("cards", "lines", "entries", "restarts"),
    [
        ("4 3 4 6", "4*6", "A * D", False),
        ("4 3 4 6", "4*6 = 24; 4-3", "A * D, C - B", False),
        ("4 3 4 6", "4*6=24, 4-3=1", "A * D, C - B", False),
        ("8 3 3 7", "3-3 = 0, (8+7)*0", "B - C, A + D, F * E", False),
        ("4 3 4 6", "4 + a", "C + A", False),
        ("9 3 4 6", "a - b = 9 - 3 = 6", "A - B", False),
        ("3 3 8 8", "8/3 | 8/3", "D / B", False),
        ("3 3 8 8", "8/3 | 3 - 8/3 | 8 / (1/3)", "D / F", False),
        ("1 6 4 4", "1 - 6 | 4 - (-5)", "C - E", False),
        ("3 3 8 8", "8/3 | 8/(3-8/3)", "B - E, D / F", False),
        ("3 3 8 8", "8/3 | 8 / (3 - 8 / 3)", "D / B, A - E, C / F", True),
        ("3 3 8 8", "8/3 | 3 - 8 / 3", "B - E", False),
        ("8 6 1 2", "C/D | 8*6/1/2", "A * B, E / C, F / D", True),
        ("8 6 1 2", "C/D | 8*6/(1/2)", "A * B, F / E", False),
        ("8 6 1 2", "C/D | a+b+c+d", "A + B, E + C, F + D", True),
        ("8 6 1 2", "A+B | (8-D*1)/B", "D * C, A - E, F / B", True),
        ("8 6 1 2", "C/D | a*6*1/2", "A * B, F * E", False),
    ],
)
def test_the_entries_of_a_line(cards, lines, entries, restarts):
    reading, _ = read(cards, lines)
    assert ", ".join(map(str, reading)) == (f"restart, {entries}" if restarts else entries)


@pytest.mark.parametrize("lines", ["3+4+1+9 = 24", "3+4+1+9 = 24.", "3+4 | 1+9 | 7+10=24"])
def test_a_wrong_answer_that_ends_in_24_is_played_for_the_game_to_judge(lines):
    assert read("3 4 1 9", lines)[1] == {RESULT: 17}


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("A + A", "A is used twice"),
        ("A + B | A + C", "A is already used"),
        ("A + E", "E has not been made yet"),
        ("A + B + C + D + E", "E is already used"),
        ("A - C | B / E", "divide by zero"),
        ("3 * 6 / (4 - 4)", "divide by zero"),
        ("A + B | 3 * 6 / (4 - 4)", "divide by zero"),
        ("4 * 6 = 24/0", "divide by zero"),
        ("4 ** 3 - 4 * 6", "powers"),
        ("4 ^ 3 - 4 * 6", "powers"),
        ("34 - 4 - 6", "joined into 34"),
        ("4 * 6 * 3", "leaves out 4"),
        ("4 * 6 + 3 - 3", "3 is used twice"),
        ("4 * 6 + 4 - 4 + 3", "4 is used too often"),
        ("4 * 7", "no '7' on the table"),
        ("-4 + 4 * 6 + 3", "minus sign"),
        ("-(4 - 4) * 6 + 3", "minus sign"),
        ("4 * 6 4 - 3", "operator is missing"),
        ("4 * 6 + 4 3", "operator is missing"),
        ("4 * (6 + 3 - 4", "brackets do not match"),
        ("4 * 6) + (3 - 4", "brackets do not match"),
        ("(" * 400 + "4*6+4-3" + ")" * 400, "too many brackets"),
        ("4" + "/3" * 400, "too many operators"),
        ("4*6" + "=24" * 300, "too many equals"),
        ("4 // 4 * 6", "value is missing"),
        ("4 * 6 =", "value is missing"),
        ("4! + 4 - 3 - 6", "'!' is not allowed"),
        ("__import__('os').getpid() + 1", "is not allowed"),
        ("4 * 3 = 13", r"4 \* 3 is 12, not '13'"),
        ("4 * 3 = 24", r"4 \* 3 is 12, not '24'"),
        ("F = 4 * 3", "F is not on the table"),
        ("4 * 6 * (4 - 3) = 25", "is 24, not '25'"),
        ("4 * 6 * (4 - 3) = 23 * 1 = 24", r"is 24, not '23\*1'"),
        ("4 * 6 + (4 - 3) = 24 + 1 = 24", "is 25, not '24'"),
        ("24 = 4 * 6 + (4 - 3)", "is 25, not '24'"),
        ("4*6=24, 4-3=1, 24+1=24", "is 25, not '24'"),
        ("A + B | 4*6=24, 4-3=2, 24*1=24", "is 1, not '2'"),
        ("4*6=24, (4-3)*24=25", "is 24, not '25'"),
        ("4 * 3 = 12 + 6 = 18", "is 12, not"),
        ("(4 + 4 - 2) * 4 = 6 * 4 = 24", "no '2' on the table"),
        ("4 / 3 = 1.333", "is 4/3, not '1.333'"),
        ("4 / 3 | 1.3333333333333333 * 6", "must be exact"),
        ("4*6*(4-3)=24; 24+1", "after every card is used"),
        ("6/3(4+4)", "two readings"),
        ("A/B | 4*6/4/3", "two readings"),
    ],
    ids=lambda text: text[:32],
)
def test_each_mistake_has_its_own_reason(lines, cause):
    with pytest.raises(Mistake, match=cause) as caught:
        read("4 3 4 6", lines)
    assert len(f"Error: {caught.value}") <= 80


@pytest.mark.parametrize("line", ["b / e", "b/e", "3 / 0"])
def test_a_line_that_cannot_be_played_is_refused_by_reading_it(line):
    dealt = lay_out([4, 3, 4, 6])
    with pytest.raises(Mistake, match="divide by zero"):
        read_line(line, after(Entry("A", "-", "C"), dealt), dealt)


def test_a_fraction_that_could_stand_in_two_places_is_not_guessed():
    with pytest.raises(Mistake, match="two readings"):
        read("1 2 3 6", "3/6 | 1/2/1/2")


@pytest.mark.parametrize("word", ["exit", "next", "hnit", "fax", "a", "ace", "24", "3 3 8 8", ";"])
def test_a_word_is_unreadable_so_that_a_command_can_be_suggested(word):
    with pytest.raises(Unreadable, match="not an entry"):
        read("3 3 8 8", word)


def test_read_entry_reads_one_entry_and_leaves_the_rest():
    table = after(Entry("C", "/", "A"), lay_out([3, 3, 8, 8]))
    assert read_entry("b - e", table) == Entry("B", "-", "E")
    for other in ("8/(3-8/3)", "3 + 8", "b - e; d / f", "B - B", "A + B"):
        assert read_entry(other, table) is None


@pytest.mark.parametrize(
    "text", ["4 1 8 7", "[4,1,8,7]", "(4, A, 8, 7)", "{4;1;8;7}", '["4H", "ace of spades", 8, 7]']
)
def test_a_hand_as_programs_and_people_write_it(text):
    assert [card.rank for card in parse_hand(text)] == [4, 1, 8, 7]


SIGNS = {"+": "+\uff0b", "-": "-−–\uff0d", "*": "*xX×·⋅\uff0a", "/": "/÷:\uff0f"}
BRACKETS = ["()", "[]", "{}", "\uff08\uff09"]


class Writer:
    """Writes random working in a random style, and notes the sums that it means."""

    def __init__(self, rng):
        self.rng, self.sums = rng, []

    def bracketed(self, text):
        return text.join(self.rng.choice(BRACKETS))

    def number(self, value):
        decimal = Decimal(value.numerator) / value.denominator
        if len(str(decimal)) < 8 and self.rng.random() < 0.5:
            return str(decimal)
        return str(value)

    def operand(self, letter, value):
        """Its text, its value and how tightly it binds."""
        if self.rng.random() < 0.3 and letter not in (None, "A"):
            return letter, value, 3
        if value in (11, 12, 13):
            return "JQK"[int(value) - 11] + self.rng.choice(["", "H", "♠"]), value, 3
        text = self.number(value)
        return (text if value >= 0 and "/" not in text else self.bracketed(text)), value, 3

    def expression(self, operands):
        if len(operands) == 1:
            return self.operand(*operands[0])
        cut = self.rng.randrange(1, len(operands))
        left, a, left_binds = self.expression(operands[:cut])
        right, b, right_binds = self.expression(operands[cut:])
        operator = self.rng.choice("+-*/" if b else "+-*")
        binds = 1 if operator in "+-" else 2
        if left_binds < binds or self.rng.random() < 0.1:
            left, left_binds = self.bracketed(left), 3
        sign = self.rng.choice(SIGNS[operator]).center(self.rng.choice([1, 3]))
        if right_binds <= binds:
            right = self.bracketed(right)
            if operator == "*" and left_binds == 3 and self.rng.random() < 0.5:
                sign = ""
        self.sums.append((a, operator, b))
        return left + sign + right, obvious_value(a, operator, b), binds

    def working(self, table):
        """Clauses that use up the table."""
        values, clauses = list(table.items()), []
        while len(values) > 1:
            self.rng.shuffle(values)
            count = self.rng.choice([len(values), self.rng.randint(2, len(values))])
            text, value, _ = self.expression(values[:count])
            # Of two equal cards either may be gone, so later clauses name no letter.
            values = [(None, value), *((None, left) for _, left in values[count:])]
            stated = self.number(value)
            a, operator, b = self.sums[-1]
            chains = [f"{text} = {stated}", f"{text} = ({a}) {operator} ({b}) = {stated}"]
            if len(values) > 1:
                clauses.append(
                    self.rng.choice([f"{text};", *(c + e for c in chains for e in ",;")])
                )
            else:
                clauses.append(self.rng.choice([text, *chains]))
        return self.rng.choice(["", "Answer: "]) + " ".join(clauses)


def obvious_value(a, operator, b):
    return Fraction(a, b) if operator == "/" else {"+": a + b, "-": a - b, "*": a * b}[operator]


@settings(max_examples=600)
@given(st.integers(0, 2**32).map(Random))
def test_random_working_in_any_style_after_any_entries_is_read_as_written(rng):
    table = dealt = lay_out(rng.randint(1, rng.choice([4, 13])) for _ in range(4))
    for _ in range(rng.randint(0, 2)):
        left, right = rng.sample(list(table), 2)
        table = after(Entry(left, rng.choice("+-*//" if table[right] else "+-*"), right), table)
    writer = Writer(rng)
    text = writer.working(rng.choice([table, dealt]))
    is_fraction_written_bare = any(
        f"{abs(value)}" in tidy(text).translate(str.maketrans("÷:\uff0f", "///", " "))
        for value in table.values()
        if value.denominator > 1
    )
    try:
        reading = read_line(tidy(text), table, dealt)
    except Unreadable as refusal:
        assert is_fraction_written_bare, text
        assert "two readings" in str(refusal)  # noqa: PT017
        return
    if reading[0] == "restart":
        table, reading = dealt, reading[1:]
    sums = []
    for entry in reading:
        sums.append((table[entry.left], entry.operator, table[entry.right]))
        table = after(entry, table)
    assert table == {RESULT: obvious_value(*writer.sums[-1])}, text
    assert sums == writer.sums or is_fraction_written_bare, text
