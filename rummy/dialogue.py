"""Rummy at the prompt."""

from cardkit import Card, Illegal, Unreadable, parse_card
from cardkit.mistakes import quoted
from cardkit.notation import find_card
from cardkit.play.dialogue import Dialogue, Look, Reply, Screen
from rummy import render
from rummy.game import Rummy
from rummy.rules import COMPUTER, YOU

PACK_WORDS = ("pack", "p", "deck")
DISCARD_WORDS = ("discard", "d", "discard pile")


class RummyDialogue(Dialogue[Rummy]):
    move_words = ("pack", "discard")

    def __init__(self, game: Rummy, look: Look) -> None:
        super().__init__(game, look)
        self.commands |= {"hint": self.hint, "pile": self.pile}

    def opening(self) -> Reply:
        yield Screen("Make a set of four and two of three, or two of five. Type help for more.")
        yield Screen(f"Opponent and rules: {self.game.standing().variant}.")
        if self.game.last_turn:
            yield Screen(render.computer_turn(self.game.last_turn))
        yield from self._ending() if self.game.is_over else self._table()

    def prompt(self) -> str:
        return "Throw: " if self.game.table.picked else "Pick from (pack/discard): "

    def move(self, text: str) -> Reply:
        source, card = (
            text.removeprefix("pick "),
            text.removeprefix("throw ").removeprefix("discard "),
        )
        if source in PACK_WORDS + DISCARD_WORDS:
            self.game.pick(source in DISCARD_WORDS)
            yield from self._table()
        elif text in ("undo", "restart"):
            raise Illegal(f"rummy has no {text}, as a pick shows you a card")
        elif self.game.table.picked or find_card(card):
            self.game.throw(parse_card(card))
            yield from self._after_throw()
        else:
            raise Unreadable(f"{quoted(text)} is not a place to pick from; type pack or discard")

    def hint(self) -> Reply:
        from rummy.coaching import hint_lines
        from rummy.players.adviser import advise

        self.game.note_hint()
        yield from hint_lines(advise(self.game.view))

    def pile(self) -> Reply:
        yield render.listed("Discards, from the top:", self.game.view.discards)

    def help(self) -> Reply:
        yield render.manual(self.game.rules)
        yield Screen(render.COMMANDS)

    def _after_throw(self) -> Reply:
        game = self.game
        if game.table.needs_new_pack:
            game.restock()
            yield render.RESTOCKED
        if game.is_over:
            yield from self._ending()
        elif game.table.turn == YOU:
            yield from self._table()
        else:
            game.play_turn(game.opponent)
            assert game.last_turn
            yield Screen(render.computer_turn(game.last_turn))
            yield from self._after_throw()

    def _table(self) -> Reply:
        if picked := self.game.table.picked:
            yield f"You pick the {picked.name}."
        groups = self.game.groups(YOU)
        yield from self._pictures(groups)
        yield Screen(f"Your hand: {render.sets(groups)}")
        if not self.game.table.picked:
            yield Screen(render.piles(self.game.table))

    def _ending(self) -> Reply:
        winner = COMPUTER if self.game.table.winner == COMPUTER else YOU
        groups = self.game.groups(winner)
        yield from self._pictures(groups)
        yield f"{render.verdict(self.game.table)} {render.sets(groups)}"

    def _pictures(self, groups: list[list[Card]]) -> Reply:
        if self.look is not Look.PLAIN:
            yield Screen(render.pictures(groups))
