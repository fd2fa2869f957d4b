"""The coach's words at solitaire's prompt: hint, peek, solve, review and retry."""

from math import inf
from typing import TYPE_CHECKING

from cardkit import Illegal
from cardkit.play.dialogue import Dialogue
from cardkit.play.game import HELP
from cardkit.play.reply import Hint, Listing, Notice, Page, Reply, Screen, Style
from cardkit.play.text import counted
from solitaire import render
from solitaire.compiled import slow_search_notice
from solitaire.game import Solitaire
from solitaire.wording import in_words

if TYPE_CHECKING:  # The coach is slow to import, so each word imports only what it needs.
    from solitaire.coach.peek import Peek, Peeker
    from solitaire.coach.review import Comparison


class ReviewPage(Page):
    """A review, with its worst move for a window to show on the board."""

    comparison: "Comparison | None" = None


class RetryOffer(Screen):
    """The sentence that points to `retry`. A window has a button in its place."""


class CoachDialogue(Dialogue[Solitaire]):
    """The half of the conversation that gives advice. `SolitaireDialogue` adds the moves."""

    can_review = True

    def __init__(self, game: Solitaire, style: Style) -> None:
        super().__init__(game, style)
        self.commands |= {"peek": self.peek, "solve": self.solve, "retry": self.retry}
        self._notice = slow_search_notice()
        self._peeker: Peeker | None = None
        # This is the state at which retry was last offered, and how far it would undo there.
        self._retry: tuple[object, int] = None, 0

    def hint(self) -> Reply:
        from solitaire.coach.hint import advise
        from solitaire.coaching import hint_lines

        view = self.game.view
        advice = advise(view)
        yield from self._note_help()
        yield from hint_lines(advice, view, self.style.plain)

    def peek(self) -> Reply:
        peek = self._peek()
        if peek.shuffles:  # The solver has no move to offer, so the fair hint stands in.
            yield from self.hint()
        else:
            yield from self._note_help()
        if not peek.moves:
            yield from self._why_no_win(peek)
            return
        yield Hint(peek.moves[0])
        yield in_words(peek.moves[0], self.game.view)
        if peek.is_winnable:
            yield "This leads to a win, judging by the face-down cards too."
        else:
            yield "This move is unproved: even with the face-down cards, I found no verdict."

    def solve(self) -> Reply:
        peek = self._peek()
        yield from self._note_help()
        if peek.is_winnable:
            length = counted(len(peek.moves), "move")
            yield f"This game can be won in {length}, judging by the face-down cards too:"
            yield Listing("\n".join(map(str, peek.moves)))
        else:
            yield from self._why_no_win(peek)

    def _peek(self) -> "Peek":
        from solitaire.coach.peek import Peek, Peeker, shuffle_verdicts

        game = self.game
        board = game.as_known(game.board)
        if board.has_unknown and game.result == "lost":
            return Peek(False, [])
        if board.has_unknown:
            return Peek(None, [], shuffles=shuffle_verdicts(board, game.rules))
        self._peeker = self._peeker or Peeker(game.rules)
        earlier = (game.as_known(position.board) for position in game.state.past)
        return self._peeker.advise(board, earlier)

    def _why_no_win(self, peek: "Peek") -> Reply:
        if peek.shuffles:
            yield "There is no verdict while cards are unknown."
            yield from render.shuffles(self.game.board, peek.shuffles)
            return
        if peek.is_winnable is None:
            yield "Unknown: even with the face-down cards, I found no verdict within my budget."
            return
        if self.game.as_known(self.game.board).has_unknown:
            yield "This game cannot be won, whatever the unknown cards are."
            return
        yield "This game cannot be won, judging by the face-down cards too."
        if peek.moves_to_undo:
            yield f"Undo {counted(peek.moves_to_undo, 'move')} to get back to where it could."
            yield self._offer_retry(peek.moves_to_undo)
        elif peek.moves_to_undo is None:
            yield "I found no earlier position that can be won."
        else:
            start = "deal" if self.game.cards else "board"
            yield f"The {start} could not be won from the start."

    def review(self) -> Reply:
        lines, worst = self._review()
        page = ReviewPage("\n".join(lines))
        page.comparison = worst
        if not self.game.is_over:
            yield from self._note_help()
        yield page
        if worst and not self.game.is_over:
            yield self._offer_retry(self.game.undos_to_before(worst.number))

    def lessons(self) -> Reply:
        lines, worst = self._review()
        yield from lines
        if worst and not self.game.is_over:
            yield f"To play move {worst.number} again, resume the game and type retry."

    def _review(self) -> "tuple[list[str], Comparison | None]":
        from solitaire.coach.review import review
        from solitaire.coaching import review_lines

        found = review(*self.game.line_of_play(), self.game.rules)
        return review_lines(found, self.style.plain), found.worst

    def _offer_retry(self, undos: int) -> str:
        self._retry = self.game.state, undos
        return RetryOffer("Type retry to go back and play differently.")

    def retry(self) -> Reply:
        """Undo to where the last review or peek pointed, or else to where a review would."""
        state, undos = self._retry
        if state is not self.game.state:
            _, worst = self._review()
            if worst is None:
                raise Illegal("the review finds no move to try again")
            undos = self.game.undos_to_before(worst.number)
        reply = list(self.move(f"undo {undos}"))
        yield f"You are back before move {self.game.state.now.moves + 1}."
        yield from reply

    def daily_remark(self) -> str:
        """Par is the length of `solitaire solve`'s line. A daily deal's win is quickly found."""
        from solitaire.solver.lines import Solution
        from solitaire.solver.portfolio import solve

        board, rules = self.game.start.now.board, self.game.rules
        par = len(Solution(solve(board, rules, inf), board, rules).moves)
        return f"{counted(self.game.state.now.moves, 'move')}, par {par}"

    def _note_help(self) -> Reply:
        self.cancel()
        self.game.perform(HELP)
        yield from self._notice_once()

    def _notice_once(self) -> Reply:
        notice, self._notice = self._notice, ""
        if notice:
            yield Notice(notice)
