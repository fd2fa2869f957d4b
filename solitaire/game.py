"""One game of solitaire: a deal, its rules and its history."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from cardkit import Card, format_cards, parse_deck
from cardkit.play.game import Game, Setup, Standing
from cardkit.play.history import History
from solitaire.board import Board, deal
from solitaire.notation import parse_written_move
from solitaire.rules import DRAWS, Move, Rules, after
from solitaire.solving.encoding import has_useful_move


class Position(NamedTuple):
    board: Board
    is_lost: bool  # No useful move was left, here or before.


class Solitaire(Game):
    program = "solitaire"

    def __init__(self, seed: int, cards: Sequence[Card], rules: Rules) -> None:
        super().__init__(seed)
        self.cards = cards
        self.rules = rules
        board = deal(cards)
        self.history = History(Position(board, not has_useful_move(board, rules)))

    @property
    def board(self) -> Board:
        return self.history.now.board

    @property
    def score(self) -> int:
        return self.rules.score(self.board)

    @property
    def is_lost(self) -> bool:
        return self.history.now.is_lost

    @property
    def is_over(self) -> bool:
        return self.board.is_won

    def play(self, *moves: Move) -> None:
        """Play the moves, or none if one is illegal. One undo takes them all back."""
        board = self.board
        for move in moves:
            board = after(move, board, self.rules)
        is_lost = self.is_lost or not (board.is_won or has_useful_move(board, self.rules))
        self.history.play(Position(board, is_lost))
        self._note_move(", ".join(map(str, moves)))

    def undo(self, moves: int = 1) -> None:
        self.history.undo(moves)
        self.record.append(f"undo {moves}")
        self.had_help = True

    def redo(self, moves: int = 1) -> None:
        self.history.redo(moves)
        self.record.append(f"redo {moves}")

    def restart(self) -> None:
        if self.history.past:
            self.undo(len(self.history.past))

    def standing(self) -> Standing:
        result = "won" if self.is_over else "lost" if self.is_lost else None
        return Standing(str(self.rules), result, self.is_over, self.score, self.had_help)

    def setup(self) -> Setup:
        return {"seed": self.seed, "deck": format_cards(self.cards), "rules": self.rules._asdict()}

    @classmethod
    def restore(cls, setup: Setup, record: list[str]) -> Self:
        rules = Rules(**setup["rules"])
        if rules.draw not in DRAWS or (rules.passes is not None and rules.passes < 1):
            raise ValueError(rules)
        game = cls(setup["seed"], parse_deck(setup["deck"]), rules)
        for event in record:
            match event.split():
                case ["undo", moves]:
                    game.undo(int(moves))
                case ["redo", moves]:
                    game.redo(int(moves))
                case ["hint"]:
                    game.note_hint()
                case _:
                    game.play(*map(parse_written_move, event.split(", ")))
        return game
