"""Numbers and cards in sentences."""

from collections.abc import Iterable, Mapping, Sequence
from unicodedata import east_asian_width

from cardkit.cards import Card, format_cards

WIDTH = 80  # Of every screen.


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "card"), counted(3, "pass")
    ('1 card', '3 passes')
    """
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number} {noun}{ending}"


def share_with_interval(share: float, trials: int) -> str:
    """A share of some trials, with its 95% interval.

    The interval is Wilson's, which does not shrink to nothing when every trial agrees.

    >>> share_with_interval(0.9, 10), share_with_interval(0, 7), share_with_interval(1, 2)
    ('90.0% (59.6 to 98.2)', '0.0% (0.0 to 35.4)', '100.0% (34.2 to 100.0)')
    """
    z = 1.96
    centre = (trials * share + z * z / 2) / (trials + z * z)
    margin = z * (trials * share * (1 - share) + z * z / 4) ** 0.5 / (trials + z * z)
    return f"{share:.1%} ({100 * (centre - margin):z.1f} to {100 * (centre + margin):.1f})"


def listed(heading: str, cards: Sequence[Card]) -> str:
    """Cards after a heading, or under it if they are many."""
    if len(cards) <= 10:
        return f"{heading} {format_cards(cards) or 'none'}"
    rows = (cards[at : at + 18] for at in range(0, len(cards), 18))
    return "\n  ".join([heading, *map(format_cards, rows)])


def on_the_clock(seconds: float) -> str:
    """A length of time.

    >>> on_the_clock(100.9), on_the_clock(3725)
    ('1:40', '1:02:05')
    """
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def packed(items: Iterable[str], gap: str, indent: str = "") -> list[str]:
    """Items on as few lines as they fit on, each kept whole."""
    lines: list[str] = []
    for item in items:
        if lines and columns(lines[-1] + gap + item) <= WIDTH:
            lines[-1] += gap + item
        else:
            lines.append(indent + item if lines else item)
    return lines


def wrapped(sentences: Iterable[str]) -> list[str]:
    """Each sentence on a line, or on more if it is long."""
    from textwrap import wrap

    return [line for each in sentences for line in wrap(each, WIDTH, subsequent_indent="  ")]


def scoreboard(heading: str, scores: Mapping[str, int]) -> list[str]:
    """Each side's score, after a heading.

    >>> scoreboard("Score:", {"you": 34, "computer": 0})
    ['Score: you 34   computer 0']
    """
    first, *others = (f"{name} {score}" for name, score in scores.items())
    return packed([f"{heading} {first}", *others], "   ", indent="  ")


def columns(text: str) -> int:
    """The width of text on a terminal, at most: East Asian characters take two columns."""
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
