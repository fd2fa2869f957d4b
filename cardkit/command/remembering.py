"""--remember keeps the options of one command line as the defaults of later ones."""

from contextlib import suppress
from shlex import quote
from textwrap import fill

import click

from cardkit.command import options
from cardkit.command.failures import Refusal
from cardkit.command.options import Role, Values
from cardkit.play.wrapping import WIDTH
from cardkit.safe_text import printable, quoted
from cardkit.saving import StoreError, settings

REMEMBERED_ROLES = Role.RULE, Role.DISPLAY


def remember(program: str, typed: Values) -> str:
    """Keep the options that were typed, in place of any kept before. Returns a line to say so."""
    kept = options.with_role(typed, *REMEMBERED_ROLES)
    settings.keep(program, kept)
    return announcement(kept) if kept else "No options are remembered now."


def recall(program: str, typed: Values) -> Values:
    """The remembered options, except those that the typed ones overrule or clash with."""
    try:
        stored = settings.load(program)
    except StoreError as error:
        click.echo(f"The remembered options are not used: {error}.", err=True)
        return {}
    recalled = {}
    stored.pop("strict", None)  # Release 2.0 kept this too.
    for name, value in stored.items():
        if (parsed := _parsed(name, value)) is None:
            click.echo(f"The remembered {quoted(name)} is damaged or out of date.", err=True)
        elif name not in typed:
            with suppress(Refusal):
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


def announcement(values: Values) -> str:
    """A line that names remembered options as they would be typed."""
    words = ["Remembered:"]
    for name, option in options.declared().items():
        if name in values:
            words.append(options.spelled(name, values[name]))
            if not option.is_flag:
                words.append(quote(str(values[name])))
    return fill(printable(" ".join(words)), WIDTH, subsequent_indent="  ", break_on_hyphens=False)
