"""Solitaire at the prompt."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from cardkit import Card, Illegal
from cardkit.notation import find_card
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP
from cardkit.play.reply import Hint, Listing, Manual, Notice, Outcome, Page, Reply, Screen, Style
from cardkit.play.text import counted, listed
from solitaire import plain_output, render
from solitaire.compiled import slow_search_notice
from solitaire.events import Back, Event, MoveGroup, Turned, UndoOrRedo
from solitaire.game import Solitaire
from solitaire.notation import parse_pile_move, parse_pile_number, parse_source
from solitaire.rules import Move
from solitaire.wording import in_words

if TYPE_CHECKING:
    from solitaire.coach.peek import Peek, Peeker
    from solitaire.coach.review import Comparison, Review

SELECTION, CARD, MOVE, TO_PILE = "Your selection: ", "Card: ", "Move: ", "To pile: "
TURNED = "Turned: "
# These words have no answer until the cards that were turned are named.
AFTER_NAMING = ("auto", "auto all", "hint", "ok", "moves", "peek", "solve", "review", "retry")


class ReviewPage(Page):
    """A review, with its worst move for a window to show on the board."""

    comparison: "Comparison | None" = None


class RetryOffer(Screen):
    """The sentence that points to `retry`. A window has a button in its place."""


class SolitaireDialogue(Dialogue[Solitaire]):
    synonyms = Dialogue.synonyms | {"f": "flip", "a": "auto"}
    move_words = ("discard", "flip", "undo", "redo", "restart")
    always_says_farewell = True  # The specification asks for it.

    def __init__(self, game: Solitaire, style: Style, *, lists_decks: bool = True) -> None:
        super().__init__(game, style)
        self._lists_decks = lists_decks
        self._asking = SELECTION
        self._lifted: list[Card] = []
        self._notice = slow_search_notice()  # It is given only once.
        self._peeker: Peeker | None = None
        # The state at which retry was last offered, and how many moves it would undo there.
        self._retry: tuple[object, int] = None, 0
        self.commands |= {
            "back": self.back,
            "auto": partial(self.move, "auto"),
            "auto all": partial(self.move, "auto all"),
            "pile": self.pile,
            "peek": self.peek,
            "solve": self.solve,
            "retry": self.retry,
            "export": self.export,
        }

    def opening(self) -> Reply:
        if self._lists_decks and self.game.cards and not (self.game.is_touched or self.style.plain):
            yield from map(Screen, render.listings(self.game.cards))
        if self.game.deal_filter:
            yield from self._notice_once()
        yield Screen("Type help for the rules, shortcuts, hints and undo.")
        if self.game.board.to_name() and not self.game.is_touched:
            yield render.cards_to_name(self.game.board)
        else:
            yield from self.look()
        if self.game.is_over:
            yield self._victory()

    def look(self) -> Reply:
        yield from self._board()
        yield from self._if_lost(was_lost=False)
        if self.game.board.to_name():
            yield render.cards_to_name(self.game.board)

    def prompt(self) -> str:
        return TURNED if self.game.board.to_name() else self._asking

    def manual(self) -> str:
        return render.manual(self.game.rules)

    def move(self, text: str) -> Reply:
        board = self.game.board
        match text.split():
            case ["undo" | "redo", *_] | ["restart"] | ["auto"] | ["auto", "all"]:
                yield from self._play(*self.game.read(text), may_offer_auto=text == "auto all")
            case _ if self._asking == CARD:
                yield from self._play(Move(parse_source(text, board)[0]))
            case _ if self._asking == MOVE:
                self._lifted, self._asking = parse_source(text, board), TO_PILE
            case _ if self._asking == TO_PILE:
                yield from self._play(parse_pile_move(self._lifted, text, board))
            case ["pile", place] if place.isdecimal():
                yield render.pile(board, parse_pile_number(place))
            case _ if board.to_name():
                yield from self._play(*self.game.read(text))
            case ["1"]:
                self._asking = CARD
            case ["2"]:
                self._asking = MOVE
            case ["2", source] if find_card(text) is None or source == "d":
                self._lifted, self._asking = parse_source(source, board), TO_PILE
            case _:
                yield from self._play(*self.game.read(text))

    def why_not(self, text: str) -> str | None:
        if reason := super().why_not(text):
            return reason
        if text in AFTER_NAMING and self.game.board.to_name():
            return "first name the cards that were turned"
        if text in ("auto", "auto all"):
            from solitaire.coach.auto import why_not_auto

            return why_not_auto(self.game.board, self.game.rules, sends_all=text == "auto all")
        return None

    def cancel(self) -> None:
        self._asking = SELECTION

    def back(self) -> Reply:
        """Cancel a move that is half made, or else take back the cards that were named last."""
        named = self.game.state.now.named
        if self.prompt() == TURNED or (self.prompt() == SELECTION and named):
            reply = list(self._play(Back()))
            yield listed("Taken back:", list(named[-1].values()))
            yield from reply
        self.cancel()

    def export(self) -> Reply:
        yield Manual(self.game.view)

    def pile(self) -> Reply:
        yield listed("Discards, from the top:", list(self.game.board.discard))

    def hint(self) -> Reply:
        from solitaire.coach.hint import advise
        from solitaire.coaching import hint_lines

        view = self.game.view
        advice = advise(view, self.on_progress)
        yield from self._note_help()
        first, *reasons = hint_lines(advice, view)
        yield Hint(advice.move) if advice else first
        yield from reasons

    def peek(self) -> Reply:
        if self._rests_on_unknown_cards():
            shuffles = self._shuffles()
            yield from self.hint()
            yield from shuffles
            return
        peek = self._peek()
        yield from self._note_help()
        if peek.is_winnable is False:
            yield from self._lost_cause(peek)
            return
        yield Hint(peek.moves[0])
        yield in_words(peek.moves[0], self.game.view)
        if peek.is_winnable:
            yield "This leads to a win, judging by the face-down cards too."
        else:
            yield "This move is unproved: even with the face-down cards, I found no verdict."

    def solve(self) -> Reply:
        if self._rests_on_unknown_cards():
            shuffles = self._shuffles()
            yield from self._note_help()
            yield from shuffles
            return
        peek = self._peek()
        yield from self._note_help()
        if peek.is_winnable:
            length = counted(len(peek.moves), "move")
            yield f"This game can be won in {length}, judging by the face-down cards too:"
            yield Listing("\n".join(map(str, peek.moves)))
        elif peek.is_winnable is None:
            yield "Unknown: even with the face-down cards, I found no verdict within my budget."
        else:
            yield from self._lost_cause(peek)

    @property
    def can_review(self) -> bool:
        return True

    def review(self) -> Reply:
        from solitaire.coaching import review_lines

        review = self._review()
        page = ReviewPage("\n".join(review_lines(review)))
        page.comparison = review.worst
        if not self.game.is_over:
            yield from self._note_help()
        yield page
        if review.worst and not self.game.is_over:
            yield self._offer_retry(self.game.undos_to_before(review.worst.number))

    def lessons(self) -> Reply:
        from solitaire.coaching import review_lines

        review = self._review()
        yield from review_lines(review)
        if review.worst and not self.game.is_over:
            yield f"To play move {review.worst.number} again, resume the game and type retry."

    def retry(self) -> Reply:
        """Undo to where the last review or peek pointed, or else to where a review would."""
        state, undos = self._retry
        if state is not self.game.state:
            worst = self._review().worst
            if worst is None:
                raise Illegal("the review finds no move to try again")
            undos = self.game.undos_to_before(worst.number)
        reply = list(self._play(UndoOrRedo("undo", undos), may_offer_auto=False))
        yield f"You are back before move {self.game.state.now.moves + 1}."
        yield from reply

    def daily_remark(self) -> str:
        """Par is the length of the line that `solitaire solve` prints for the deal."""
        from solitaire.solver.lines import Solution
        from solitaire.solver.portfolio import solve

        board, rules = self.game.start.now.board, self.game.rules
        par = len(Solution(solve(board, rules, inf), board, rules).moves)
        return f"{counted(self.game.state.now.moves, 'move')}, par {par}"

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
        if not self.style.plain or (isinstance(event, Turned) and not game.state.past):
            yield from self._board()
        elif event is None:
            yield "No move has been made."
        else:
            if isinstance(event, Turned):  # The move that turned the cards has yet to be told.
                event = MoveGroup(game.state.now.played)
                before = game.as_known(game.state.past.peek().board)
            yield from plain_output.what_changed(event, before, game.board, game.rules)
        yield from self._if_lost(was_lost)
        has_turned_all = before.cards_face_down and not game.board.cards_face_down
        if game.is_over:
            yield self._victory()
        elif has_turned_all and may_offer_auto and not (game.result or game.board.has_unknown):
            yield Screen("Every pile is face up. Type auto to finish the game, if it can be won.")

    def _board(self) -> Reply:
        board, rules = self.game.board, self.game.rules
        if self.style.plain:
            yield from map(Screen, plain_output.whole_board(board, rules))
            yield from [Screen(render.progress(self.game))] * self.style.notes
        else:
            notes = [render.notes(self.game)] * self.style.notes
            yield Screen("\n".join(["", render.grid(board, rules), *notes, render.OPTIONS]))

    def _if_lost(self, was_lost: bool) -> Reply:
        if self.game.result != "lost":
            return
        if was_lost and self.style.notes and not self.style.plain:
            yield Screen("No useful moves left. Type undo, restart, review or new.")
        elif not was_lost:
            yield "No useful moves left."
            yield self._game_over()
            others = ", review, deal a new game" if self.style.notes else ""
            yield f"You can still undo, restart{others} or quit."

    def _game_over(self) -> str:
        return Outcome(f"GAME OVER! Final score: {self.game.score}")

    def _victory(self) -> str:
        return Outcome(f"YOU WIN! Final score: {self.game.score}")

    def _rests_on_unknown_cards(self) -> bool:
        return self.game.as_known(self.game.board).has_unknown and self.game.result != "lost"

    def _shuffles(self) -> list[str]:
        from solitaire.coach.peek import shuffle_verdicts

        verdicts = shuffle_verdicts(self.game.board, self.game.rules, self.on_progress)
        unknown = "There is no verdict while cards are unknown."
        return [unknown, *render.shuffles(self.game.board, verdicts)]

    def _peek(self) -> "Peek":
        from solitaire.coach.peek import Peek, Peeker

        board = self.game.as_known(self.game.board)
        if board.has_unknown:  # The board is dead, but earlier ones have no verdict.
            return Peek(False, [])
        self._peeker = self._peeker or Peeker(self.game.rules)
        earlier = (self.game.as_known(position.board) for position in self.game.state.past)
        return self._peeker.advise(board, earlier, self.on_progress)

    def _note_help(self) -> Reply:
        self.cancel()
        self.game.perform(HELP)
        yield from self._notice_once()

    def _notice_once(self) -> Reply:
        notice, self._notice = self._notice, ""
        if notice:
            yield Notice(notice)

    def _review(self) -> "Review":
        from solitaire.coach.review import review

        return review(*self.game.line(), self.game.rules, self.on_progress)

    def _offer_retry(self, undos: int) -> str:
        self._retry = self.game.state, undos
        return RetryOffer("Type retry to go back and play differently.")

    def _lost_cause(self, peek: "Peek") -> Reply:
        yield "This game cannot be won, judging by the face-down cards too."
        if peek.moves_to_undo:
            yield f"Undo {counted(peek.moves_to_undo, 'move')} to get back to where it could."
            yield self._offer_retry(peek.moves_to_undo)
        elif peek.moves_to_undo is None:
            yield "I found no earlier position that can be won, within my budget."
        else:
            yield f"The {'deal' if self.game.cards else 'board'} could not be won from the start."
