"""--remember keeps the options of one command line as the defaults of later ones."""

import os
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations

import click

from cardkit.command import options
from cardkit.command.options import Role, Values
from cardkit.mistakes import Illegal, Mistake
from cardkit.play.game import AnyGame
from cardkit.play.public import PublicGame, unwrap
from cardkit.play.wrapping import packed
from cardkit.safe_text import printable, quoted
from cardkit.saving import StoreError, settings_path

REMEMBERED_ROLES = Role.RULE, Role.DISPLAY


def remember(program: str, typed: Values) -> None:
    """Keep the options that were typed, in place of any kept before, and say so."""
    from cardkit.saving import settings

    kept = options.with_role(typed, *REMEMBERED_ROLES)
    settings.keep(program, kept)
    click.echo(announcement(kept) if kept else "No options are remembered now.", err=True)


def recall(program: str, typed: Values) -> Values:
    """The remembered options, except those that the typed ones overrule or clash with."""
    if "remember" in typed or not os.path.exists(settings_path(program)):
        return {}
    from cardkit.saving import settings

    try:
        stored = settings.load(program)
    except StoreError as error:
        click.echo(f"The remembered options are not used: {error}.", err=True)
        return {}
    recalled = {}
    stored.pop("strict", None)  # Release 2.0 remembered --strict, which is now ignored.
    for name, value in stored.items():
        if (parsed := _parsed(name, value)) is None:
            click.echo(f"The remembered {quoted(name)} is damaged or out of date.", err=True)
        elif name not in typed:
            with suppress(Illegal):
                options.check_together(typed | {name: parsed})
                recalled[name] = parsed
    return recalled


def _parsed(name: str, value: object) -> object:
    """A stored value, converted as if it had been typed; or None, if it would be refused."""
    option = options.declared().get(name)
    if option and option.role in REMEMBERED_ROLES:
        json_types = [bool] if option.is_flag else [int, str]
        if type(value) in json_types:
            with suppress(click.UsageError):
                return option.process_value(click.get_current_context(), value)
    return None


def deal_game(
    new_game: Callable[..., PublicGame[AnyGame]], values: Values, remembered: Values
) -> tuple[AnyGame, Values]:
    """A new game under as many remembered options as it accepts, and those that it accepted.

    Each set is tried, largest first, as only the game knows, say, that a typed deck has no jokers.
    """
    refusals = []
    for count in range(len(remembered), -1, -1):
        for tried in map(dict, combinations(remembered.items(), count)):
            try:
                game = new_game(**options.with_role(values | tried, Role.DEAL, Role.RULE))
            except Mistake as mistake:
                refusals.append(mistake)
                continue
            for option in sorted(map(options.spelled, remembered.keys() - tried)):
                click.echo(f"The remembered {option} does not suit this game.", err=True)
            return unwrap(game), tried
    raise refusals[0]  # This is the refusal that came with every remembered option.


def announcement(values: Values) -> str:
    """A line that names remembered options as they would be typed."""
    from shlex import quote

    words = ["Remembered:"]
    for name, option in options.declared().items():
        if name in values:
            words.append(options.spelled(name, values[name]))
            if not option.is_flag:
                words.append(quote(str(values[name])))
    return "\n".join(packed(printable(" ".join(words)).split(" "), " ", indent="  "))
