"""Coverage-guided fuzzing: `python tests/fuzz.py PARSER [libFuzzer options]`. Needs atheris.

PARSER is cards, moves, answers, foreign, boards, files, names, lines or records. Each starts from
a few good inputs.
"""

import io
import json
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["cardkit", "game24", "rummy", "solitaire"]):
    import game24 as game24_interface
    import rummy
    import solitaire
    from cardkit import DECK, JOKER, Mistake, format_cards, parse_cards, parse_deck
    from cardkit.play.input_lines import tidy
    from cardkit.play.reply import Error
    from cardkit.shuffle import shuffled_deck
    from game24 import rules as game24
    from game24.dealer import parse_hand
    from game24.notation import read_entry, read_line
    from solitaire import rules as klondike
    from solitaire.board import deal
    from solitaire.deals import read_deals
    from solitaire.foreign import parse_deal
    from solitaire.notation import parse_move
    from solitaire.view import view_of

    from sessions import dealt, session_for, written

CARDS = shuffled_deck(42)
RULES = klondike.Rules()
BOARD = deal(CARDS)
# The same to the player: only cards that are hidden have changed places.
TWIN = deal([*CARDS[:1], CARDS[2], CARDS[1], *CARDS[3:28], *CARDS[:27:-1]])

DIGITS = "".join(f"{card.rank:02}{'CDHS'.index(card.suit) + 1}" for card in CARDS)
SOLVITAIRE = {
    "tableau piles": [list(map(str, pile.cards))[::-1] for pile in BOARD.piles],
    "stock": list(map(str, BOARD.deck))[::-1],
    "foundation": [[]],
}
DEALS = [format_cards(CARDS), DIGITS, json.dumps(SOLVITAIRE), "pysolfc:31999"]


def check_message(message):
    assert message.isprintable(), message
    assert len(f"Error: {message}") <= 80, message


@contextmanager
def only_mistakes():
    try:
        yield
    except Mistake as mistake:
        check_message(str(mistake))


def cards(data):
    text = data.decode(errors="replace")
    with only_mistakes():
        found = parse_cards(text)
        assert parse_cards(format_cards(found)) == found
    with only_mistakes():
        assert Counter(parse_deck(text, jokers=1)) == Counter([*DECK, JOKER])
    with only_mistakes():
        hand = parse_hand(text)
        assert len(set(hand)) == 4
        assert parse_hand(format_cards(hand)) == hand


def moves(data):
    def reply(board):
        try:
            move = parse_move(tidy(data.decode(errors="replace")), board, RULES)
        except Mistake as mistake:
            check_message(str(mistake))
            return str(mistake)
        assert parse_move(str(move).lower(), board, RULES) == move
        return move

    assert reply(BOARD) == reply(TWIN)
    reply(klondike.after(klondike.FLIP, BOARD, RULES))


def answers(data):
    table = start = game24.lay_out([3, 3, 8, 1])
    for line in data.decode(errors="replace").split("\n")[:3]:
        reading = None
        with only_mistakes():
            read_entry(line, table)
        with only_mistakes():
            reading = read_line(tidy(line), table, start)
        for move in reading or ():
            table = start if move == "restart" else game24.after(move, table)
        if game24.RESULT in table:
            return


def foreign(data):
    with only_mistakes():
        assert sorted(parse_deal(data.decode(errors="replace"))) == sorted(DECK)


def boards(data):
    """A board that is read can be written and read again, and its game can be looked at."""
    with only_mistakes():
        game = dealt(solitaire, board=data.decode(errors="replace"))
        assert solitaire.new_game(board=str(game.view)).view == game.view
        session = session_for(game)
        session.opening(), session.send("auto all"), session.send("f")


def files(data):
    for row in read_deals(io.BytesIO(data)):
        if row.skipped:
            assert row.skipped.isprintable()
        elif row.cards is None:
            assert row.fault.startswith("line ")
            check_message(row.fault)
        else:
            assert (sorted(row.cards), row.fault) == (sorted(DECK), "")


def names(data):
    with only_mistakes():
        game = dealt(game24_interface, 1, players=data.decode(errors="replace"), cards="1 2 3 4")
        for place, name in enumerate(game.rules.players):
            assert name.isprintable()
            trial = game.copy()
            trial.play(name)
            assert trial.round.caller == place


def new_games():
    yield dealt(game24_interface, cards="3 3 8 8", players="red,blue", rounds=2)
    yield dealt(rummy, 42, jokers=1, rounds=2)
    yield dealt(solitaire, 42)


def lines(data):
    """Whole conversations, but for the words that think for long or read the store."""
    for game in new_games():
        session = session_for(game, plain=len(data) % 2)
        for word in ("hint", "peek", "solve", "review", "stats", "new"):
            session.dialogue.commands.pop(word, None)
        for line in data.decode(errors="replace").split("\n"):
            before = written(game)
            for part in session.send(line):
                if isinstance(part, Error):
                    check_message(part.removeprefix("Error: "))
                    assert written(game) == before


def records(data):
    """A damaged record raises only what the store reports as damage, or else can be played on."""
    for new in new_games():
        try:
            game = type(new).restored(new.setup(), data.decode(errors="replace").splitlines())
        except (ValueError, LookupError, TypeError, AttributeError):
            continue
        session = session_for(game)
        session.opening(), session.send("moves"), session.send(str(game.legal_moves()[:1]))
        game.statistics_row()


GOOD_INPUTS = {
    names: ["red,blue", "3", "Женя, Mary Ann, 三郎"],
    lines: [
        "red\nC/A\nu\nmoves\nlook",
        "p\nsort suit\nKS\npile",
        "pile 3\n2\n6S\n2\nf\nundo 2\nauto all",
    ],
    records: [
        "deal 3H 3D 8C 8S\ntime 1.5\n1\nC / A\nundo\nhint\nimpossible\nrival 2\ndeal 3H 4D 8C 8S",
        "discard\nthrow KS\nhint",
        "1 AC, 2 6S 2\n3\nundo 2\nredo 1",
    ],
    cards: ["[4,1,8,7]", "6 of ♠ ten diamonds JK", "AH ? 2H ..."],
    moves: ["2 6S 2", "move 6 of ♠ onto pile 2", "1 discard pile", "from 1 on to 7d", "flip"],
    answers: [
        "Answer: 8/[3-8/3] = 24",
        "8/3\n3 - 8/3 = 1/3\nResult = a x (1/3)",
        "1-3=-2, -2*3=-6; 8-(-6)=14.0",
        "3(8+A)÷3h = 27/3",
    ],
    foreign: DEALS,
    boards: [
        str(view_of(BOARD, RULES)),
        str(view_of(BOARD._replace(unseen=frozenset()), RULES)),
        "Talon: ...\n" + "\n".join("? " * pile + f"{pile + 1}S" for pile in range(7)),
        json.dumps(SOLVITAIRE | {"waste": [], "foundation": [[]]}),
    ],
    files: [
        *(f'\ufeffTitle\r\nid,deck\n"# note"\n;;\n7,{text}\n' for text in DEALS),
        json.dumps(SOLVITAIRE, indent=1),
    ],
}

if __name__ == "__main__":
    parser = {each.__name__: each for each in GOOD_INPUTS}[sys.argv.pop(1)]
    with TemporaryDirectory() as corpus:
        for number, text in enumerate(GOOD_INPUTS[parser]):
            Path(corpus, str(number)).write_text(text, encoding="utf-8")
        atheris.Setup([*sys.argv, corpus], parser)
        atheris.Fuzz()
