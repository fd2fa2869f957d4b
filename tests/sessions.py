"""A game played in this process, as the terminal and the windows play it."""

import solitaire
from cardkit import format_cards
from cardkit.play.public import PublicGame, unwrap
from cardkit.play.reply import Style
from cardkit.session import Session
from game24.dialogue import Game24Dialogue
from rummy.dialogue import RummyDialogue
from solitaire.dialogue import SolitaireDialogue

from harness import NOT_COMPILED

DIALOGUES = {"game24": Game24Dialogue, "rummy": RummyDialogue, "solitaire": SolitaireDialogue}


def dealt(package, *seed, **options):
    """The whole game behind a package's `new_game`, with its state and its record."""
    return unwrap(package.new_game(*seed, **options))


def solved(game):
    return solitaire.solve(PublicGame(game))


def session_for(game, *, plain=False, notes=False, saves=False, **settings):
    settings.setdefault("clock", lambda: 0)
    return Session(
        DIALOGUES[game.program](game, Style(plain, notes=notes)), saves=saves, **settings
    )


def reply_to(session, lines):
    """Send lines that are parted by semicolons, and return the last reply as text."""
    return ["\n".join(session.send(line)) for line in lines.split(";")][-1].replace(
        NOT_COMPILED, ""
    )


def written(game):
    return list(map(str, game.events))


def cards_to_name(game, real):
    """What a player reads off the real board, wherever the follower has an unknown card."""

    def in_place(board):
        return [card for pile in board.piles for card in pile.cards] + board.talon()

    is_really = dict(zip(in_place(game.board), in_place(real.board), strict=True))
    return format_cards(is_really[card] for card in game.board.to_name())
