"""The 24 game as text."""

from collections.abc import Iterable, Iterator

from cardkit.play.text import counted
from game24.round import Round
from game24.rules import Entry, Hand, Rules, Table, after, next_letter, show_values


class Working(str):
    """An entry worked out, which a window may leave out where it has no room."""


def numbers(hand: Hand) -> str:
    return " ".join(str(card.rank) for card in hand)


def show_state(table: Table) -> str:
    return "   ".join(f"{letter}: {value}" for letter, value in table.items())


def show_entry(entry: Entry, table: Table) -> str:
    """An entry with its values and its result. The table is the one before the entry."""
    letter = next_letter(table)
    return f"{letter} = {show_values(entry, table)} = {after(entry, table)[letter]}"


def show_end(has_won: bool) -> str:
    return "YOU WIN!" if has_won else "TRY AGAIN!"


def show_rounds(rounds: Iterable[Round], plain: bool) -> Iterator[str]:
    """The rounds that were finished, as a table or as sentences for a screen reader."""
    if not plain:
        yield "Round  Hand         Result    Misses  Hints  Points"
    for number, played in enumerate(rounds, 1):
        if played.result and plain:
            yield f"Round {number}: {played.result}, {counted(played.points, 'point')}."
        elif played.result:
            counts = f"{played.misses:>6}  {len(played.hints):>5}  {played.points:>6}"
            yield f"{number:>5}  {numbers(played.hand):<11}  {played.result:<8}  {counts}"


def manual(rules: Rules) -> str:
    chances = "one try each" if rules.players else counted(rules.chances, "chance")
    advice = "  hint        an entry that leads to 24; solve gives up and shows a solution"
    scoring = "With --rounds, a win scores about 40 points if easy, and up to 1,000 if hard."
    scoring += "\nEach spent chance and each new hint takes off a quarter of what is left."
    if rules.is_race:
        advice = "  solve       give the round up, and see a solution"
        scoring = "The first to be right takes the round, and a point. There are no hints."
    if rules.players:
        advice += "\n  NAME        call, by name or number; an answer may follow on the line"
        advice += "\n  pass        leave the hand to the others, after you have called"
    return f"""\
Make 24 from the four cards with + - * /, using each card once. An ace is 1, and
J, Q and K are 11 to 13. You have {chances} at a hand.
  B + C       an entry, by letters or by values (4 + 1); its result is E, then F
              (in an entry, A is the first card; write an ace as 1)
  3*(4+1)+9   a whole answer
  undo, u     take back an entry; restart returns to the four cards, for free
{advice}
  impossible  claim that the hand has no solution (with --any or --cards)
{scoring}"""
