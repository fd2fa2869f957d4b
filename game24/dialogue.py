"""The 24 game at the prompt."""

from cardkit.play.dialogue import Dialogue, Look, Reply, Screen
from cardkit.play.words import counted
from game24 import render
from game24.game import Game24
from game24.notation import read_line
from game24.rules import RESULT, after
from game24.solving.solver import write


class Game24Dialogue(Dialogue[Game24]):
    def __init__(self, game: Game24, look: Look) -> None:
        super().__init__(game, look)
        self.commands |= {
            "undo": self.undo,
            "restart": self.restart,
            "hint": self.hint,
            "solve": self.solve,
            "impossible": self.impossible,
        }

    def opening(self) -> Reply:
        yield Screen("Make 24 from the four cards, one step at a time: A + B. Or type help.")
        if self.game.rules.any_hand:
            yield "Some hands have no solution. To claim that, type impossible."
        elif not self.game.round.is_solvable:
            yield "These cards cannot make 24. To claim that, type impossible."
        yield from self._new_round()

    def prompt(self) -> str:
        return f"Entry {len(self.game.round.history.past) + 1}: "

    def move(self, text: str) -> Reply:
        reading = read_line(text, self.game.round.table, self.game.round.dealt)
        if reading.restarts:
            self.game.restart()
        for each in reading.entries:
            worked = render.show_entry(each, self.game.round.table)
            is_last = RESULT in self.game.enter(each)
            yield worked
            yield from self._verdict() if is_last else self._state()

    def undo(self) -> Reply:
        self.game.undo()
        yield from self._state()

    def restart(self) -> Reply:
        self.game.restart()
        yield from self._cards()

    def hint(self) -> Reply:
        from game24.solving.adviser import easiest_solution, entries

        self.game.note_hint()
        table = self.game.round.table
        if solution := easiest_solution(table):
            yield f"Hint: {entries(solution, table)[0]}"
        else:
            yield "Hint: undo" if self.game.round.history.past else "Hint: impossible"

    def solve(self) -> Reply:
        self.game.give_up()
        yield from self._solution()
        yield from self._end_of_round()

    def impossible(self) -> Reply:
        self.game.claim_impossible()
        if self.game.round.is_solvable:
            yield "These cards can make 24."
        yield from self._verdict()

    def help(self) -> Reply:
        yield render.manual(self.game.rules)

    def farewell(self) -> Reply:
        if self.game.rules.rounds is None:
            return
        if len(self.game.rounds) > 1:
            show = render.tell_rounds if self.look is Look.PLAIN else render.show_rounds
            yield from map(Screen, show(self.game))
        yield f"Final score: {self.game.score}"

    def _verdict(self) -> Reply:
        result = self.game.round.result
        yield render.show_end(result == "won")
        if result is None:
            yield f"You have {counted(self.game.chances_left, 'chance')} left."
            yield from self._cards()
            return
        if result == "lost":
            yield "Out of chances."
            yield from self._solution()
        yield from self._end_of_round()

    def _solution(self) -> Reply:
        from game24.solving.adviser import easiest_solution, entries

        table = self.game.round.dealt
        solution = easiest_solution(table)
        if solution is None:
            yield "No solution."
            return
        yield f"Solution: {write(solution)}"
        for entry in entries(solution, table):
            yield f"  {entry}   {render.show_entry(entry, table)}"
            table = after(entry, table)

    def _end_of_round(self) -> Reply:
        if self.game.rules.rounds is not None:
            yield f"This round: {counted(self.game.round.points, 'point')}."
        if self.game.is_over:
            yield from self.farewell()
        else:
            self.game.start_round()
            yield from self._new_round()

    def _new_round(self) -> Reply:
        if rounds := self.game.rules.rounds:
            yield Screen(f"\nRound {len(self.game.rounds)} of {rounds}   Score: {self.game.score}")
        yield from self._cards()

    def _cards(self) -> Reply:
        if self.look is not Look.PLAIN:
            yield Screen(render.show_cards(self.game.round.hand, self.look is Look.COLOUR))
        yield from self._state()

    def _state(self) -> Reply:
        yield Screen(render.show_state(self.game.round.table))
