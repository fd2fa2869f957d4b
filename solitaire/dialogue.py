"""Solitaire at the prompt."""

from functools import partial

from cardkit import Card
from cardkit.notation import find_card
from cardkit.play.reply import Manual, Outcome, Reply, Screen, Style
from cardkit.play.text import listed
from solitaire import plain_output, render
from solitaire.coach_dialogue import CoachDialogue
from solitaire.events import Back, Event, MoveGroup, Turned
from solitaire.game import Solitaire
from solitaire.notation import parse_pile_move, parse_pile_number, parse_source
from solitaire.rules import Move

SELECTION, CARD, MOVE, TO_PILE = "Your selection: ", "Card: ", "Move: ", "To pile: "
TURNED = "Turned: "
# These words have no answer until the cards that were turned are named.
AFTER_NAMING = ("flip", "auto", "hint", "ok", "moves", "peek", "solve", "review", "retry")


class SolitaireDialogue(CoachDialogue):
    synonyms = CoachDialogue.synonyms | {"f": "flip", "a": "auto"}
    move_words = ("discard", "flip", "undo", "redo", "restart")
    always_says_farewell = True  # The specification asks for it.

    def __init__(self, game: Solitaire, style: Style, *, decks: bool = True) -> None:
        """`decks` is whether a game opens with the four listings of the deck."""
        super().__init__(game, style)
        self._lists_decks = decks and not style.plain
        self._asking = SELECTION
        self._lifted: list[Card] = []  # At `To pile: `, one of these cards is to be moved.
        self.commands |= {"back": self.back, "pile": self.list_discards, "export": self.export}
        self.commands |= {word: partial(self.move, word) for word in ("auto", "auto all")}

    def opening(self) -> Reply:
        game = self.game
        if self._lists_decks and game.cards and not game.is_touched:
            yield from map(Screen, render.listings(game.cards))
        if game.deal_filter:
            yield from self._notice_once()
        yield Screen("Type help for the rules, shortcuts, hints and undo.")
        if game.board.to_name() and not game.is_touched:
            yield render.cards_to_name(game.board)
        else:
            yield from self.look()

    def look(self) -> Reply:
        yield from self._board()
        yield from self._under_the_board(was_lost=False)

    def prompt(self) -> str:
        return TURNED if self.game.board.to_name() else self._asking

    def manual(self) -> str:
        return render.manual(self.game.rules) + ("" if self.game.cards else render.BOARD_MANUAL)

    def move(self, text: str) -> Reply:
        board = self.game.board
        match text.split():
            case ["undo" | "redo", *_] | ["restart"] | ["auto"] | ["auto", "all"]:
                # After an undo, a redo or an `auto`, it would be no news that `auto` can finish.
                yield from self._play(*self.game.read(text), may_offer_auto=text == "auto all")
            case _ if self._asking == CARD:
                yield from self._play(Move(parse_source(text, board)[0]))
            case _ if self._asking == MOVE:
                self._lifted, self._asking = parse_source(text, board), TO_PILE
            case _ if self._asking == TO_PILE:
                yield from self._play(parse_pile_move(self._lifted, text, board))
            case ["pile", place] if place.isdecimal():
                yield render.pile(board, parse_pile_number(place))
            case ["1" | "2" as option] if not board.to_name():
                self._asking = CARD if option == "1" else MOVE
            # `2 s` is the two of spades, but `2 d` is option 2 and the discard.
            case ["2", source] if (source == "d" or not find_card(text)) and not board.to_name():
                self._lifted, self._asking = parse_source(source, board), TO_PILE
            case _:
                yield from self._play(*self.game.read(text))

    def why_not(self, text: str) -> str | None:
        if text.partition(" ")[0] in AFTER_NAMING and self.game.board.to_name():
            return "first name the cards that were turned"
        if text in ("auto", "auto all") and not self.game.is_over:
            from solitaire.coach.auto import why_not_auto

            return why_not_auto(self.game.board, self.game.rules, sends_all=text == "auto all")
        return super().why_not(text)

    def cancel(self) -> None:
        self._asking = SELECTION

    def back(self) -> Reply:
        """Cancel a move that is half made, or else take back the cards that were named last."""
        named = self.game.state.named
        if self.prompt() == TURNED or (self.prompt() == SELECTION and named):
            reply = list(self._play(Back.BACK))
            yield listed("Taken back:", list(named[-1].values()))
            yield from reply
        self.cancel()

    def export(self) -> Reply:
        yield Manual(self.game.view)

    def list_discards(self) -> Reply:
        yield listed("Discards, from the top:", list(self.game.board.discard))

    def farewell(self) -> Reply:
        if self.game.result is None:
            yield self._game_over()

    def _play(self, *events: Event, may_offer_auto: bool = True) -> Reply:
        """Play the events, and tell what came of them; or first ask for the cards they turned."""
        game = self.game
        before, was_lost = game.board, game.result == "lost"
        game.perform(*events)
        self.cancel()
        if game.board.to_name():
            yield render.cards_to_name(game.board)
            return
        event = events[0] if events else None
        if isinstance(event, MoveGroup) and event.is_flips:
            yield from render.cards_passed(before, len(event.moves), game.rules)
        if isinstance(event, Turned) and game.state.past:  # The move has yet to be told.
            event = MoveGroup(game.state.now.played)
            before = game.as_known(game.state.past.peek().board)
        if not self.style.plain or isinstance(event, Turned | Back):
            yield from self._board()
        elif event is None:
            yield "No move has been made."
        else:
            yield from plain_output.what_changed(event, before, game.board, game.rules)
        yield from self._under_the_board(was_lost)
        if game.is_over:
            yield Outcome(f"YOU WIN! Final score: {game.score}")
        has_turned_all = before.cards_face_down and not game.board.cards_face_down
        if has_turned_all and may_offer_auto and not (game.result or game.board.has_unknown):
            yield Screen("Every pile is face up. Type auto to finish the game, if it can be won.")

    def _board(self) -> Reply:
        board, rules = self.game.board, self.game.rules
        if self.style.plain:
            yield from map(Screen, plain_output.whole_board(board, rules))
            if self.style.notes:
                yield Screen(render.progress(self.game))
        else:
            notes = [render.notes(self.game)] if self.style.notes else []
            yield Screen("\n".join(["", render.grid(board, rules), *notes, render.OPTIONS]))

    def _under_the_board(self, was_lost: bool) -> Reply:
        """What follows the board if the game is lost, or is waiting for cards to be named."""
        result = self.game.result
        if self.game.board.to_name():
            yield render.cards_to_name(self.game.board)
        elif result == "lost" and not was_lost:
            yield "No useful moves left."
            yield self._game_over()
            others = ", review, deal a new game" if self.style.notes else ""
            yield f"You can still undo, restart{others} or quit."
        elif result == "lost" and self.style.notes and not self.style.plain:
            yield Screen("No useful moves left. Type undo, restart, review or new.")

    def _game_over(self) -> str:
        return Outcome(f"GAME OVER! Final score: {self.game.score}")
