"""Rummy at the prompt."""

from cardkit import Unreadable
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP, Step
from cardkit.play.replay import replay
from cardkit.play.reply import Hint, Reply, Screen, Style, Verdict
from cardkit.play.words import listed
from rummy import hint, render
from rummy.game import Event, Restock, Rummy, State
from rummy.grouping import Group, arranged
from rummy.render import ORDERS, in_order
from rummy.rules import YOU, Table, Throw


class RummyDialogue(Dialogue[Rummy]):
    move_words = ("pack", "discard", "sort")

    def __init__(self, game: Rummy, style: Style) -> None:
        super().__init__(game, style)
        self.order = "sets"
        self.commands |= {"pile": self.pile}

    def opening(self) -> Reply:
        yield Screen("Make a set of four and two of three, or two of five. Type help for more.")
        yield Screen(f"Opponent and rules: {self.game.standing().variant}.")
        if self.game.state.last_turn:
            yield Screen(render.computer_turn(self.game.state.last_turn))
        yield from self.look()

    def look(self) -> Reply:
        yield from self._ending(self.game.table) if self.game.is_over else self._table()

    def prompt(self) -> str:
        return "Throw: " if self.game.table.picked else "Pick from (pack/discard): "

    def manual(self) -> str:
        return render.manual(self.game.rules)

    def move(self, text: str) -> Reply:
        match text.split():
            case ["sort", order] | ["sort", "by", order] if order in ORDERS:
                self.order = order
                yield from self.look()
            case ["sort", *_]:
                raise Unreadable("type sort suit, sort rank or sort sets")
            case _:
                yield from self._play(text)

    def _play(self, text: str) -> Reply:
        for step in self.game.perform(*self.game.read(text)):
            yield from self._tell(step)
        if not self.game.is_over:
            yield from self._table()

    def hint(self) -> Reply:
        from rummy.coaching import hint_lines
        from rummy.players.adviser import advise

        _, *reasons = hint_lines(advise(self.game.view))
        self.game.perform(HELP)
        yield Hint(hint(self.game.view))
        yield from reasons

    def lessons(self) -> list[str]:
        from rummy.coaching import review_lines
        from rummy.players.review import review

        tables = [self.game.start.table]
        tables += [step.after.table for step in replay(self.game) if step.event is not HELP]
        return review_lines(review(tables, self.game.rules), self.style.plain)

    def pile(self) -> Reply:
        yield listed("Discards, from the top:", self.game.view.discards)

    def _tell(self, step: Step[State, Event]) -> Reply:
        if isinstance(step.event, Restock):
            yield render.RESTOCKED
        elif isinstance(step.event, Throw) and step.after.last_turn:
            yield Screen(render.computer_turn(step.after.last_turn))
        if step.after.table.winner is not None:
            yield from self._ending(step.after.table)

    def _table(self) -> Reply:
        table = self.game.table
        if table.picked:
            yield f"You pick the {table.picked.name}."
        groups = self.groups(table, YOU)
        yield from self._pictures(groups)
        yield Screen(f"Your hand: {render.sets(groups)}")
        if self.style.notes:
            yield from map(Screen, render.notes(self.game.state, self.game.rules))
        if not table.picked:
            yield Screen(render.piles(table))

    def _ending(self, table: Table) -> Reply:
        assert table.winner is not None
        if self.style.notes:
            whose = "The computer's" if table.winner == YOU else "Your"
            yield Screen(f"{whose} hand: {render.sets(self.groups(table, 1 - table.winner))}")
        groups = arranged(table.seats[table.winner].hand, self.game.rules.ace_high)
        yield from self._pictures(groups)
        yield Verdict(f"{render.verdict(table)} {render.sets(groups)}")

    def groups(self, table: Table, seat: int) -> list[Group]:
        """A hand in the order that the player has chosen."""
        return in_order(table.seats[seat].hand, self.order, self.game.rules.ace_high)

    def _pictures(self, groups: list[Group]) -> Reply:
        if not self.style.plain:
            yield Screen(render.pictures(groups))
