"""The 24 game at the prompt."""

from cardkit import Unreadable
from cardkit.art import picture, side_by_side
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP, Transition
from cardkit.play.reply import Hint, Outcome, Reply, Screen, Style
from cardkit.play.text import counted
from cardkit.play.wrapping import packed, scoreboard
from game24 import hint, render
from game24.events import Beaten, Deal, Event, Word
from game24.game import Game24, Rounds
from game24.names import find_call, mistyped_name
from game24.round import Round
from game24.rules import CARD_LETTERS, Entry, after, show_values
from game24.solving.difficulty import easiest_solution
from game24.solving.solver import entries

WHEN_TIMED = "The clock is read when you press Enter."
HOW_TO_CALL = "Whoever has it, type your name or number:"


class Game24Dialogue(Dialogue[Game24]):
    move_words = tuple(Word)
    spells_cards = False  # Its replies name values, never cards.
    review_is_help = False  # A review tells only of rounds that are decided.

    def __init__(self, game: Game24, style: Style) -> None:
        super().__init__(game, style)
        if game.rules.is_race:
            del self.commands["hint"], self.commands["ok"]

    def opening(self) -> Reply:
        yield Screen("Make 24 from the four cards, one step at a time: A + B. Or type help.")
        if self.game.rules.any_hand:
            yield Screen("Some hands have no solution. To claim that, type impossible.")
        elif not self.game.round.is_solvable:
            yield Screen("These cards cannot make 24. To claim that, type impossible.")
        if pace := self.game.rules.rival:
            yield Screen(f"You race a computer of {pace} pace. {WHEN_TIMED}")
        elif self.game.awaits_call:
            numbered = (f"{number}) {name}" for number, name in enumerate(self.names, 1))
            yield from map(Screen, packed([HOW_TO_CALL, *numbered], "  ", indent="  "))
        yield from self._new_round()

    @property
    def names(self) -> tuple[str, ...]:
        return self.game.rules.players

    def prompt(self) -> str:
        if self.game.awaits_call:
            return "Who has it: "
        return f"Entry {len(self.game.round.entries) + 1}: "

    def manual(self) -> str:
        return render.manual(self.game.rules)

    def reply_to(self, text: str) -> list[str]:
        """A line that comes after the rival's answer was meant for a hand that has gone."""
        if text not in ("quit", "new") and (transitions := self.game.perform()):
            return list(self._tell_all(transitions))
        if self.game.awaits_call and not self.game.is_over and find_call(text, self.names):
            return list(self.move(text))  # A stored name may since have become a command.
        return super().reply_to(text)

    def why_not(self, text: str) -> str | None:
        if text in ("hint", "ok") and self.game.rules.is_race:
            return "there are no hints in a race"
        return super().why_not(text)

    def _suggest(self, text: str) -> None:
        words = [*self.commands, *self.move_words]
        if self.game.awaits_call and (name := mistyped_name(text, self.names, words)):
            raise Unreadable(f"no such player; did you mean {name}?")
        super()._suggest(text)

    def move(self, text: str) -> Reply:
        yield from self._tell_all(self.game.perform(*self.game.read(text)))
        if text == Word.RESTART:
            yield from self.look()

    def look(self) -> Reply:
        now = self.game.round
        if not self.style.plain:
            pictures = (picture(card, self.style.colour) for card in now.hand)
            labelled = zip(pictures, CARD_LETTERS, strict=True)
            yield Screen(side_by_side(f"{card}\n{letter:^11}" for card, letter in labelled))
        yield Screen(render.show_state(now.table))
        if now.caller is not None:
            yield Screen(f"{self.names[now.caller]} has it.")

    def hint(self) -> Reply:
        now = self.game.round
        move = hint(self.game.view) or Word.UNDO
        if now.on_the_table not in now.hints:  # The same hint is charged once.
            self.game.perform(HELP)
        yield Hint(move)
        if isinstance(move, Entry):
            yield show_values(move, now.table)

    def lessons(self) -> Reply:
        from game24.coaching import review_lines

        return review_lines(self.game)

    def farewell(self) -> Reply:
        game = self.game
        if game.rules.is_race:
            if game.is_over:
                best = max(game.scores.values())
                first, *tied = (name for name, score in game.scores.items() if score == best)
                yield Outcome("The race is tied." if tied else f"Winner: {first}")
            yield from scoreboard("Final score:", game.scores)
        elif game.rules.rounds:
            if len(game.state) > 1:
                yield from map(Screen, render.show_rounds(game.rounds, self.style.plain))
            yield f"Final score: {game.score}"

    def _tell_all(self, transitions: list[Transition[Rounds, Event]]) -> Reply:
        for before, event, rounds in transitions:
            if isinstance(event, Deal):
                yield from self._new_round()
            else:
                yield from self._tell(event, before.peek(), rounds.peek())
        if self.game.is_over:
            yield from self.farewell()

    def _tell(self, event: Event, before: Round, now: Round) -> Reply:
        if isinstance(event, Entry):
            yield render.Working(render.show_entry(event, before.table))
        elif isinstance(event, Beaten):
            yield Outcome(f"Too slow: the computer had it after {event.seconds} seconds.")
        elif event is Word.IMPOSSIBLE and now.is_solvable:
            yield "These cards can make 24."
        if now.misses > before.misses:
            yield from self._miss(now)
        elif now.result == "won":
            yield Outcome(render.show_end(has_won=True))
        elif isinstance(event, Entry) or event is Word.UNDO:
            yield Screen(render.show_state(now.table))
        if now.result:
            yield from self._end_of_round(now)

    def _miss(self, now: Round) -> Reply:
        if now.answers[-1].said is not Word.PASS:
            yield Outcome(render.show_end(has_won=False))
        if now.result:
            yield "Everyone is out." if self.names else "Out of chances."
            return
        if self.names:
            yield f"{self.names[now.out[-1]]} is out of this hand."
        else:
            yield f"You have {counted(self.game.view.chances_left, 'chance')} left."
        yield from self.look()

    def _end_of_round(self, now: Round) -> Reply:
        rules, table = self.game.rules, now.dealt
        if now.result == "won":
            scorer = "you" if now.caller is None else self.names[now.caller]
        else:
            scorer = "the computer" if rules.rival else "no one"
            solution = easiest_solution(table)
            yield f"Solution: {solution}" if solution else "No solution."
            for entry in entries(solution, table) if solution else []:
                yield render.Working(f"  {entry}   {render.show_entry(entry, table)}")
                table = after(entry, table)
        if rules.is_race:
            yield f"The point goes to {scorer}."
        elif rules.rounds:
            yield f"This round: {counted(now.points, 'point')}."

    def _new_round(self) -> Reply:
        game = self.game
        heading = f"Round {len(game.state)} of {game.rules.length}   Score:"
        if game.rules.is_race:
            yield from map(Screen, ["", *scoreboard(heading, game.scores)])
        elif game.rules.rounds:
            yield Screen(f"\n{heading} {game.score}")
        yield from self.look()
