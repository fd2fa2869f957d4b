"""The daily deal: its stored game, and the line to show a friend.

A day is a number, as in 20270102.
"""

from contextlib import suppress

from cardkit.play.dialogue import Dialogue
from cardkit.play.game import PRACTICE, AnyGame
from cardkit.play.reply import Daily
from cardkit.play.text import on_the_clock
from cardkit.saving import StoreError, stats, store


def go_on_with(game: AnyGame, day: int) -> tuple[int | None, AnyGame]:
    """The day's unfinished game of this deal and rules, with its number; or else this new one."""
    with suppress(StoreError):  # The first save will say what is wrong with the store.
        for row in reversed(store.summaries(game.program)):
            if row.day == day:
                stored = store.load(type(game), row.number)
                if not stored.is_over and stored.setup() == game.setup():
                    return row.number, stored
    return None, game


def day_of(number: int) -> int | None:
    """The day of a stored daily deal. Release 2.0 gave a day to other games too, of no category."""
    row = store.summary(number)
    return row.day if row and row.category not in ("", PRACTICE) else None


def line_to_share(dialogue: Dialogue[AnyGame], day: int, number: int | None) -> Daily:
    """How the game went. Only the store knows of an earlier try, or of help taken elsewhere."""
    game, row = dialogue.game, None
    with suppress(StoreError):
        row = store.summary(number) if number else None
    if row and row.category == PRACTICE:
        aid = "practice"
    else:
        aid = "with help" if game.had_help or (row and row.had_help) else "unaided"
    is_race = game.is_over and stats.is_between_players(game.statistics_row().variant)
    result = "played" if is_race else game.result or "unfinished"
    facts = filter(None, [result, on_the_clock(game.seconds), dialogue.daily_remark(), aid])
    return Daily(f"Daily {game.program} {stats.date_of(day)}: {', '.join(facts)}")
