"""The 24 game at the prompt."""

from collections.abc import Iterable

from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP, Step
from cardkit.play.reply import Hint, Reply, Screen, Style, Verdict
from cardkit.play.words import counted
from game24 import hint, render
from game24.game import Deal, Event, Game24, Rounds, Word
from game24.render import Working
from game24.round import Round
from game24.rules import Entry, after
from game24.solving.adviser import easiest_solution, entries


class Game24Dialogue(Dialogue[Game24]):
    move_words = tuple(Word)
    review_is_help = False  # It tells only of rounds that are decided.

    def __init__(self, game: Game24, style: Style) -> None:
        super().__init__(game, style)
        self.commands |= {"restart": self.restart}

    def opening(self) -> Reply:
        yield Screen("Make 24 from the four cards, one step at a time: A + B. Or type help.")
        if self.game.rules.any_hand:
            yield "Some hands have no solution. To claim that, type impossible."
        elif not self.game.round.is_solvable:
            yield "These cards cannot make 24. To claim that, type impossible."
        yield from self._new_round()

    def prompt(self) -> str:
        return f"Entry {len(self.game.round.entries) + 1}: "

    def manual(self) -> str:
        return render.manual(self.game.rules)

    def move(self, text: str) -> Reply:
        for step in self.game.perform(*self.game.read(text)):
            yield from self._tell(step)
        if self.game.is_over:
            yield from self.farewell()

    def look(self) -> Reply:
        yield from self._cards(self.game.round)

    def restart(self) -> Reply:
        self.game.play(Word.RESTART)
        yield from self.look()

    def hint(self) -> Reply:
        now, move = self.game.round, hint(self.game.view) or Word.UNDO
        if now.on_the_table not in now.hints:  # The same hint is charged once.
            self.game.perform(HELP)
        yield Hint(move)
        if isinstance(move, Entry):
            yield render.show_values(move, now.table)

    def lessons(self) -> Iterable[str]:
        from game24.coaching import review_lines

        return review_lines(self.game)

    def farewell(self) -> Reply:
        if self.game.rules.rounds is None:
            return
        if len(self.game.state) > 1:
            show = render.tell_rounds if self.style.plain else render.show_rounds
            yield from map(Screen, show(self.game))
        yield f"Final score: {self.game.score}"

    def _tell(self, step: Step[Rounds, Event]) -> Reply:
        if isinstance(step.event, Deal):
            yield from self._new_round()
            return
        before, now = step.before.peek(), step.after.peek()
        if isinstance(step.event, Entry):
            yield Working(render.show_entry(step.event, before.table))
        elif step.event is Word.IMPOSSIBLE and now.is_solvable:
            yield "These cards can make 24."
        if now.result or now.misses > before.misses:
            yield from self._verdict(now)
        elif isinstance(step.event, Entry) or step.event is Word.UNDO:
            yield Screen(render.show_state(now.table))

    def _verdict(self, now: Round) -> Reply:
        if now.result != "given up":
            yield Verdict(render.show_end(now.result == "won"))
        if now.result is None:
            yield f"You have {counted(self.game.chances_left, 'chance')} left."
            yield from self._cards(now)
            return
        if now.result == "lost":
            yield "Out of chances."
        if now.result != "won":
            yield from _solution(now)
        if self.game.rules.rounds is not None:
            yield f"This round: {counted(now.points, 'point')}."

    def _new_round(self) -> Reply:
        if rounds := self.game.rules.rounds:
            yield Screen(f"\nRound {len(self.game.state)} of {rounds}   Score: {self.game.score}")
        yield from self._cards(self.game.round)

    def _cards(self, now: Round) -> Reply:
        if not self.style.plain:
            yield Screen(render.show_cards(now.hand, self.style.colour))
        yield Screen(render.show_state(now.table))


def _solution(played: Round) -> Reply:
    table = played.dealt
    solution = easiest_solution(table)
    if solution is None:
        yield "No solution."
        return
    yield f"Solution: {solution}"
    for entry in entries(solution, table):
        yield Working(f"  {entry}   {render.show_entry(entry, table)}")
        table = after(entry, table)
