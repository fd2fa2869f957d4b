"""The options that the games share, and the means to declare a game's own.

Each option of a game's command is an `Option`, whose declaration says where --help lists it,
what its `Role` is, and which other options it clashes with, so that the two are refused together.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import partial, reduce
from itertools import permutations
from typing import Any

import click
from click.core import ParameterSource

from cardkit.checks import check_whole
from cardkit.mistakes import Illegal, Mistake
from cardkit.play.game import LEVELS
from cardkit.safe_text import quoted

Decorator = Callable[..., Any]
Values = dict[str, Any]  # This holds options' values by Python name, as `ace_high` for --ace-high.

LATEST_GAME = 0  # --resume has this value when it is given no number.
# These are the headings of --help. The first is for the game as its specification describes it.
HELP_SECTIONS = "The specified game", "Variations", "Coming back", "How it is played"
SPECIFIED, VARIATIONS, COMING_BACK, HOW_PLAYED = HELP_SECTIONS


class Role(Enum):
    DEAL = auto()  # The option chooses the cards. It is not remembered, and --resume refuses it.
    RULE = auto()  # It changes the game. It can be remembered, and --resume refuses it.
    DISPLAY = auto()  # It changes how a game is shown. It can be remembered.
    THIS_RUN = auto()  # It concerns one run of the command, and is not remembered.


class Option(click.Option):
    """A click option. `clashes` has Python names, and only one of a pair need name the other."""

    def __init__(
        self, *args: Any, role: Role, section: str, clashes: Sequence[str] = (), **settings: Any
    ) -> None:
        super().__init__(*args, **settings)
        self.role, self.section, self.clashes = role, section, clashes


class WholeNumber(click.ParamType):  # type: ignore[type-arg]
    """A number within limits. Unlike click.IntRange, it refuses `1_0` and non-ASCII digits."""

    name = "N"  # --help shows this after the option.

    def __init__(self, low: int, high: int | None = None) -> None:
        self._limits = low, high

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        digits = str(value).strip().removeprefix("-")
        if not (digits.isascii() and digits.isdecimal() and len(digits) <= 100):
            self.fail(f"{quoted(str(value))} is not a whole number of up to 100 digits.", param)
        try:
            return check_whole("it", int(value), *self._limits)
        except Mistake as mistake:
            self.fail(f"{mistake}.", param)


# Each of these is `click.option` for one role. A caller may overrule its section or its clashes.
rule = partial(click.option, cls=Option, role=Role.RULE, section=VARIATIONS)
deal = partial(click.option, cls=Option, role=Role.DEAL, section=SPECIFIED, clashes=["daily"])
display = partial(click.option, cls=Option, role=Role.DISPLAY, section=HOW_PLAYED)
this_run = partial(click.option, cls=Option, role=Role.THIS_RUN, section=COMING_BACK)


def number(name: str, low: int, high: int | None = None, *names: str, **settings: Any) -> Decorator:
    """Declare a whole-number option. Its role is RULE, though subcommands use it too."""
    return rule(name, *names, type=WholeNumber(low, high), show_default=True, **settings)


def choice(name: str, choices: Iterable[object], **settings: Any) -> Decorator:
    """Declare an option that is one of a few words or numbers. Its role is RULE."""
    words = click.Choice(list(choices), case_sensitive=False)
    return rule(name, type=words, show_default=True, **settings)


def stacked(*decorators: Decorator) -> Decorator:
    """Several options as one decorator, which declares them in this order."""
    return lambda command: reduce(lambda inner, outer: outer(inner), reversed(decorators), command)


seed = deal("--seed", type=WholeNumber(0), help="Fix the deal. The default comes from the clock.")
jobs = number("--jobs", 1, 256, default=1, help="Processes to work in.")
level = choice("--level", LEVELS, help="Deal only at this difficulty.")
gui = display("--gui/--no-gui", help="Play in a window.")
plain = display(
    "--plain/--no-plain", clashes=["gui"], help="Sentences with no pictures, for screen readers."
)
# The empty version stops click from looking it up, as each game's `message` already has it.
_version = partial(click.version_option, "", cls=Option, role=Role.THIS_RUN, section=HOW_PLAYED)
version = partial(_version, help="Show the version.")
# A `flag_value` on an option that is no flag lets its number be left out.
_resume = partial(this_run, "--resume", type=WholeNumber(0), is_flag=False, flag_value=LATEST_GAME)
_REMEMBER_HELP = "Keep the other options as defaults. Alone, forget them."
_STRICT_HELP = "For tests: stop with status 1 at a mistake or an unread line."
# Every game declares these options, because `launch` reads them.
for_launch = stacked(
    deal("--daily/--no-daily", section=COMING_BACK, help="Today's deal, the same for everyone."),
    _resume(metavar="[N]", help="Go on with the latest unfinished game, or with game N."),
    this_run("--remember", is_flag=True, help=_REMEMBER_HELP),
    plain,
    display("--notes/--no-notes", default=None, help="Lines that help a person. On at a terminal."),
    display("--stay/--no-stay", help="When the game is decided, stay for another or a review."),
    this_run("--strict/--no-strict", section=HOW_PLAYED, clashes=["gui"], help=_STRICT_HELP),
)


def declared() -> dict[str, Option]:
    """The options of the running command, by their names in Python."""
    params = click.get_current_context().command.params
    return {str(option.name): option for option in params if isinstance(option, Option)}


def typed() -> Values:
    """The values that were given on the command line, without the defaults."""
    ctx, source = click.get_current_context(), ParameterSource.COMMANDLINE
    names = [name for name in declared() if ctx.get_parameter_source(name) is source]
    return {name: ctx.params[name] for name in names}


def with_role(values: Values, *roles: Role) -> Values:
    return {name: value for name, value in values.items() if declared()[name].role in roles}


def spelled(name: str, value: object = True) -> str:
    """An option as it is typed: `gui` is spelled `--no-gui` for False, and else `--gui`."""
    option = declared()[name]
    return option.secondary_opts[0] if value is False else option.opts[0]


def check_together(values: Values) -> None:
    """Refuse these options if one of them cannot go with another."""
    if "resume" in values and (fixed_by_game := with_role(values, Role.DEAL, Role.RULE)):
        option = spelled(*fixed_by_game.popitem())
        raise Illegal(f"--resume keeps the game's own deal and rules, so it cannot take {option}")
    turned_on = [name for name, value in values.items() if value is not False]
    for name, other in permutations(turned_on, 2):
        if name in declared()[other].clashes:
            raise Illegal(f"{spelled(name)} cannot go with {spelled(other)}")
