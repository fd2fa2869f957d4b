"""Rummy at the prompt."""

from collections.abc import Iterable
from itertools import groupby

from cardkit import JOKER, Unreadable, format_cards, merge_sort
from cardkit.cards import SUITS
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP, Transition
from cardkit.play.progress import report_progress
from cardkit.play.reply import Outcome, Page, Reply, Screen, Style
from cardkit.play.text import counted, listed
from cardkit.play.wrapping import scoreboard
from rummy import render
from rummy.game import Deal, Event, Restock, Rummy, State
from rummy.grouping import Group, Status, arranged
from rummy.rules import YOU, Table, Throw


class RummyDialogue(Dialogue[Rummy]):
    move_words = ("pack", "discard", "sort")

    def __init__(self, game: Rummy, style: Style) -> None:
        super().__init__(game, style)
        self.order = "sets"
        self.commands |= {"pile": self.pile}

    def opening(self) -> Reply:
        game = self.game
        yield Screen("Make a set of four and two of three, or two of five. Type help for more.")
        yield Screen(f"Opponent and rules: {game.statistics_row().variant}.")
        # A new game is told from its deal, as a match may open with a hand that is dealt won.
        yield from self._news(game.state if game.is_touched else game.start, with_heading=True)
        yield from self._tell(() if game.is_touched else game.replay())
        if not game.is_over:
            yield from self.look()

    def look(self) -> Reply:
        table = self.game.table
        if self.game.is_over:
            yield from self._ending(self.game.state)
            return
        if table.picked:
            yield render.pick(table.picked)
        groups = self.groups(table, YOU)
        if not self.style.plain:
            yield Screen(render.pictures(groups))
        if self.style.plain and self.order == "sets":
            yield Screen("Your hand:")
            for status, cards in groups:
                yield Screen(f"{status.value}: {format_cards(cards)}.")
        else:
            yield Screen(f"Your hand: {render.sets(groups)}")
            if self.style.notes or self.style.plain:
                yield Screen(render.made_sets(table, self.game.rules))
        if self.style.notes and (taken := self.game.state.taken):
            yield Screen(f"The computer has taken and holds: {format_cards(taken)}")
        if self.style.notes and self.game.rules.rounds:
            yield Screen(render.standing(self.game.state, self.game.rules))
        if not table.picked:
            pack = counted(len(table.pack), "card")
            yield Screen(f"Discard pile: {table.discards.peek().name}   Pack: {pack}")

    def prompt(self) -> str:
        return "Throw: " if self.game.table.picked else "Pick from (pack/discard): "

    def manual(self) -> str:
        return render.aim(self.game.rules) + render.WORDS

    def move(self, text: str) -> Reply:
        match text.split():
            case ["sort", order] | ["sort", "by", order] if order in render.ORDERS:
                self.order = order
                return self.look()
            case ["sort", *_]:
                raise Unreadable("type sort suit, sort rank or sort sets")
        return self._play(text)

    def _play(self, text: str) -> Reply:
        game, before = self.game, self.game.state
        yield from self._tell(game.perform(*game.read(text)))
        if game.is_over:
            return
        if not self.style.plain or game.state.hand_number > before.hand_number:
            yield from self.look()
            return
        # With --plain, what the move changed is told in place of the whole table.
        table, rules = game.table, game.rules
        if table.picked:
            yield render.pick(table.picked)
        if (made := render.made_sets(table, rules)) != render.made_sets(before.table, rules):
            yield made
        if not table.picked:
            yield f"The pack has {counted(len(table.pack), 'card')}."

    def hint(self) -> Reply:
        from rummy.coaching import hint_lines

        yield from hint_lines(self.game.view, self.style.plain)
        self.game.perform(HELP)

    @property
    def can_review(self) -> bool:
        return self.game.state.hand_number > 1

    @property
    def review_is_help(self) -> bool:
        """Once a match has a decided hand, its reviews leave out the hand in play."""
        return not self.can_review

    def why_not(self, text: str) -> str | None:
        reason = super().why_not(text)
        is_early = reason and text == "review" and self.game.rules.rounds
        return "a review comes once a hand is decided" if is_early else reason

    def review(self) -> Reply:
        yield Page(self._hand_review(self._hands()[-1]))

    def lessons(self) -> list[str]:
        return "\n\n".join(map(self._hand_review, self._hands())).split("\n")

    def _hands(self) -> list[list[State]]:
        """The states of each hand that is decided, or of the first hand if none is."""
        states = [self.game.start]
        states += [each.after for each in self.game.replay() if each.event is not HELP]
        hands = [list(hand) for _, hand in groupby(states, lambda state: state.hand_number)]
        return [hand for hand in hands if hand[-1].table.winner is not None] or hands

    def _hand_review(self, states: list[State]) -> str:
        from rummy.coaching import review_lines

        report_progress()
        rules, tables = self.game.rules, [state.table for state in states]
        heading = [render.standing(states[-1], rules)] if rules.rounds else []
        return "\n".join(heading + review_lines(tables, rules, self.style.plain))

    def pile(self) -> Reply:
        yield listed("Discards, from the top:", self.game.view.discards)

    def farewell(self) -> Reply:
        if self.game.rules.rounds:
            yield from scoreboard("Final score:", self.game.state.scores._asdict())

    def groups(self, table: Table, seat: int) -> list[Group]:
        """A hand in the chosen order: towards its nearest win, a suit to a group, or rising."""
        hand, suits = table.seats[seat].hand, (*SUITS, JOKER.suit)
        if self.order == "sets":
            return arranged(hand, self.game.rules.ace_high)
        suited = merge_sort(hand, key=lambda card: suits.index(card.suit))
        rising = merge_sort(suited, key=lambda card: (card.is_joker, card.rank))
        if self.order == "rank":
            return [Group(Status.LOOSE, rising)]
        by_suit = ([card for card in rising if card.suit == suit] for suit in suits)
        return [Group(Status.LOOSE, cards) for cards in by_suit if cards]

    def _tell(self, transitions: Iterable[Transition[State, Event]]) -> Reply:
        for _, event, state in transitions:
            if isinstance(event, Restock):
                yield "The discard pile is shuffled into a new pack."
            elif isinstance(event, Deal | Throw):
                yield from self._news(state, with_heading=isinstance(event, Deal))

    def _news(self, state: State, with_heading: bool) -> Reply:
        if with_heading and self.game.rules.rounds:
            yield Screen(f"\nHand {state.hand_number} of {self.game.rules.rounds}")
        if state.last_turn:
            yield Screen(render.computer_turn(state.last_turn))
        yield from self._ending(state)

    def _ending(self, state: State) -> Reply:
        """The end of a hand, if it has ended."""
        table, ace_high = state.table, self.game.rules.ace_high
        if table.winner is None:
            return
        if self.style.notes:
            whose = "The computer's" if table.winner == YOU else "Your"
            yield Screen(f"{whose} hand: {render.sets(self.groups(table, 1 - table.winner))}")
        groups = arranged(table.seats[table.winner].hand, ace_high)
        if not self.style.plain:
            yield Screen(render.pictures(groups))
        yield Outcome(f"{render.verdict(table)} {render.sets(groups)}")
        if self.game.rules.rounds:
            yield render.scoring(state)
            yield from scoreboard("Score:", state.scores._asdict())
            if state.hand_number == self.game.rules.rounds:
                yield from self.farewell()
