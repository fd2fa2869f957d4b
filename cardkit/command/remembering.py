"""--remember: which options are kept, and which of them a command line lets stand."""

from collections.abc import Container
from contextlib import suppress
from shlex import quote
from textwrap import fill

import click

from cardkit.command.options import given_options, spelling
from cardkit.play.wrapping import WIDTH
from cardkit.safe_text import printable, quoted
from cardkit.saving import StoreError, settings


def recalled(ctx: click.Context, given: Container[str]) -> settings.Settings:
    """The remembered options that the `given` ones leave room for."""
    try:
        kept = settings.load(ctx.command.name or "")
        for name, value in kept.items():
            _check(ctx, name, value)
    except StoreError as error:
        click.echo(f"The remembered options are not used: {error}.", err=True)
        return {}
    ousted = {pair[1 - at] for pair in ctx.obj.clashes for at in (0, 1) if pair[at] in given}
    is_resumed = "resume" in given
    return {
        name: value
        for name, value in kept.items()
        if name not in ousted and (name in ctx.obj.session or not is_resumed)
    }


def _check(ctx: click.Context, name: str, value: object) -> None:
    for option in ctx.command.params:
        types = [bool] if option.secondary_opts else [int, str]
        if option.name == name and _is_kept(ctx, name) and type(value) in types:
            with suppress(click.UsageError):
                option.process_value(ctx, value)
                return
    raise StoreError(f"{quoted(name)} is damaged or out of date")


def _is_kept(ctx: click.Context, name: str) -> bool:
    return name not in (*ctx.obj.deal, "remember", "version")


def keep_options(ctx: click.Context) -> str:
    """Keep the options that were typed, in place of any kept before, and say so."""
    names = [name for name in given_options(ctx) if _is_kept(ctx, name)]
    settings.keep(ctx.command.name or "", {name: ctx.params[name] for name in names})
    return announcement(ctx, names) if names else "No options are remembered now."


def announcement(ctx: click.Context, names: Container[str]) -> str:
    """These options as they would be typed."""
    words = ["Remembered:"]
    for option in ctx.command.params:
        if option.name and option.name in names:
            value = ctx.params[option.name]
            words += [spelling(option, value)] + [quote(str(value))] * (type(value) is not bool)
    return fill(printable(" ".join(words)), WIDTH, subsequent_indent="  ", break_on_hyphens=False)
