"""Solitaire at the prompt."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from cardkit import Card, Illegal, Unreadable
from cardkit.notation import find_card
from cardkit.play.dialogue import Dialogue, Look, Reply
from cardkit.play.words import counted
from cardkit.terminal.console import Interrupted, listing, thinking
from solitaire import render
from solitaire.game import Solitaire
from solitaire.notation import parse_move, parse_pile_move, parse_source
from solitaire.rules import Move

if TYPE_CHECKING:
    from solitaire.solving.adviser import Advice, Adviser

SELECTION, CARD, MOVE, TO_PILE = "Your selection: ", "Card: ", "Move: ", "To pile: "


class SolitaireDialogue(Dialogue[Solitaire]):
    move_words = ("discard", "flip", "undo", "redo")

    def __init__(self, game: Solitaire, look: Look, *, lists_decks: bool = True) -> None:
        super().__init__(game, look)
        self._lists_decks = lists_decks
        self._asking = SELECTION
        self._lifted: list[Card] = []
        self.commands |= {
            "back": self.back,
            "restart": self.restart,
            "auto": self.auto,
            "hint": self.hint,
            "solve": self.solve,
        }

    def opening(self) -> Reply:
        if self._lists_decks and not self.game.is_touched:
            yield from render.listings(self.game.cards)
        yield "Type help for the rules, shortcuts, hints and undo."
        yield from self._board(was_lost=False)

    def prompt(self) -> str:
        return self._asking

    def move(self, text: str) -> Reply:
        board = self.game.board
        match text.split():
            case [("undo" | "redo") as word, *number]:
                travel = self.game.undo if word == "undo" else self.game.redo
                yield from self._change(lambda: travel(_number_of_moves(number, word)))
            case _ if self._asking == CARD:
                yield from self._play(Move(parse_source(text, board)[0]))
            case _ if self._asking == MOVE:
                self._lifted, self._asking = parse_source(text, board), TO_PILE
            case _ if self._asking == TO_PILE:
                yield from self._play(parse_pile_move(self._lifted, text, board))
            case ["1"]:
                self._asking = CARD
            case ["2"]:
                self._asking = MOVE
            case ["2", source] if find_card(text) is None or source == "d":
                self._lifted, self._asking = parse_source(source, board), TO_PILE
            case _:
                yield from self._play(parse_move(text, board, self.game.rules))

    def after_mistake(self) -> None:
        self._asking = SELECTION

    def back(self) -> Reply:
        self._asking = SELECTION
        yield from ()

    def restart(self) -> Reply:
        yield from self._change(self.game.restart)

    def auto(self) -> Reply:
        from solitaire.solving.adviser import finishing_moves

        moves = finishing_moves(self.game.board, self.game.rules)
        if not moves:
            raise Illegal("no card can go up to a sort pile")
        yield from self._play(*moves)

    def hint(self) -> Reply:
        yield from self._advise(self._first_move)

    def solve(self) -> Reply:
        yield from self._advise(self._whole_line)

    def help(self) -> Reply:
        yield render.manual(self.game.rules)

    def farewell(self) -> Reply:
        if not self.game.is_lost:
            yield self._game_over()

    def _play(self, *moves: Move) -> Reply:
        had_face_down = self.game.board.cards_face_down
        yield from self._change(lambda: self.game.play(*moves))
        if self.game.is_over:
            yield f"YOU WIN! Final score: {self.game.score}"
        elif had_face_down and not (self.game.board.cards_face_down or self.game.is_lost):
            yield "Every pile is face up. Type auto to finish the game, if it can be won."

    def _change(self, change: Callable[[], None]) -> Reply:
        was_lost = self.game.is_lost
        change()
        self._asking = SELECTION
        yield from self._board(was_lost)

    def _board(self, was_lost: bool) -> Reply:
        draw = render.sentences if self.look is Look.PLAIN else render.grid
        yield "\n" + draw(self.game.board, self.game.rules)
        if self.game.is_lost and not was_lost:
            yield "No useful moves left."
            yield self._game_over()
            yield "You can still undo, restart or quit."

    def _game_over(self) -> str:
        return f"GAME OVER! Final score: {self.game.score}"

    @cached_property
    def _adviser(self) -> "Adviser":
        from solitaire.solving.adviser import Adviser

        return Adviser(self.game.rules)

    def _advise(self, tell: Callable[["Advice"], Reply]) -> Reply:
        self._asking = SELECTION
        earlier = (position.board for position in self.game.history.past)
        try:
            with thinking() as tick:
                advice = self._adviser.advise(self.game.board, earlier, tick)
        except Interrupted:
            yield "Stopped thinking."
            return
        self.game.note_hint()
        yield from tell(advice) if advice.is_winnable is not False else _lost_cause(advice)

    def _first_move(self, advice: "Advice") -> Reply:
        yield f"Hint: {advice.moves[0]}"
        yield render.in_words(advice.moves[0], self.game.board)
        if advice.is_winnable:
            yield "This leads to a win, judging by the face-down cards too."
        else:
            yield "This move is unproved: even with the face-down cards, I found no verdict."

    def _whole_line(self, advice: "Advice") -> Reply:
        if advice.is_winnable:
            length = counted(len(advice.moves), "move")
            yield f"This game can be won in {length}, judging by the face-down cards too:"
            yield listing(map(str, advice.moves))
        else:
            yield "Unknown: even with the face-down cards, I found no verdict within my budget."


def _lost_cause(advice: "Advice") -> Reply:
    yield "This game cannot be won, judging by the face-down cards too."
    if advice.moves_to_undo:
        moves = advice.moves_to_undo
        yield f"Undo {counted(moves, 'move')} to get back to where it could: type undo {moves}."
    elif advice.moves_to_undo is None:
        yield "I found no earlier position that can be won, within my budget."
    else:
        yield "The deal could not be won from the start."


def _number_of_moves(words: list[str], verb: str) -> int:
    match words:
        case []:
            return 1
        case [digits] if digits.isdecimal() and int(digits):
            return int(digits)
    raise Unreadable(f"{verb} takes a number of moves from 1 up, as in {verb} 5")
