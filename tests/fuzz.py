"""Coverage-guided fuzzing: `python tests/fuzz.py PARSER [libFuzzer options]`. Needs atheris."""

import io
import sys
from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["cardkit", "game24", "solitaire"]):
    from cardkit import Mistake, format_cards, parse_card, parse_cards, parse_deck
    from cardkit.play.dialogue import Look, Quit
    from cardkit.play.typed import bounded_lines, tidy
    from cardkit.shuffle import shuffled_deck
    from game24 import game as game24
    from game24.dialogue import Game24Dialogue
    from game24.notation import parse_hand
    from solitaire.dialogue import SolitaireDialogue
    from solitaire.game import Solitaire
    from solitaire.rules import Rules

DECK = shuffled_deck(42)


def cards(text):
    for parse in (parse_card, parse_hand, parse_cards):
        with suppress(Mistake):
            found = parse(text)
            assert parse is parse_card or parse_cards(format_cards(found)) == list(found)


def converse(dialogue, text):
    for line in text.split("\n"):
        before = list(dialogue.game.record)
        try:
            dialogue.answer(line)
        except Quit:
            return
        except Mistake as mistake:
            dialogue.after_mistake()
            assert str(mistake).isprintable()  # noqa: PT017
            assert dialogue.game.record == before
        if dialogue.game.is_over:
            return


def moves(text):
    converse(SolitaireDialogue(Solitaire(42, DECK, Rules()), Look.PLAIN), text)


def answers(text):
    game = game24.Game24(0, game24.Rules())
    game.start_round(parse_hand("3 3 8 A"))
    converse(Game24Dialogue(game, Look.PLAIN), text)


def deals(text):
    for line in bounded_lines(io.StringIO(f"{format_cards(DECK[3:])} {text}", newline=None)):
        with suppress(Mistake):
            assert sorted(parse_deck(tidy(line))) == sorted(DECK)


if __name__ == "__main__":
    parser = {each.__name__: each for each in (cards, moves, answers, deals)}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, lambda data: parser(data.decode(errors="replace")))
    atheris.Fuzz()
