"""Numbers and cards in sentences."""

from collections.abc import Sequence

from cardkit.cards import Card, format_cards


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in `1 card` or `3 passes`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number} {noun}{ending}"


def listed(heading: str, cards: Sequence[Card]) -> str:
    """Cards after a heading, or under it if they are many."""
    if len(cards) <= 10:
        return f"{heading} {format_cards(cards) or 'none'}"
    rows = (cards[at : at + 18] for at in range(0, len(cards), 18))
    return "\n  ".join([heading, *map(format_cards, rows)])


def joined(items: Sequence[object], conjunction: str) -> str:
    """A list as it stands in a sentence, as in `2S, 4H and 6C`."""
    words = list(map(str, items))
    return f" {conjunction} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def share_with_interval(share: float, trials: int) -> str:
    """A share of some trials, with its 95% interval.

    The interval is Wilson's, which does not shrink to nothing when every trial agrees.
    """
    z = 1.96
    centre = (trials * share + z * z / 2) / (trials + z * z)
    margin = z * (trials * share * (1 - share) + z * z / 4) ** 0.5 / (trials + z * z)
    return f"{share:.1%} ({100 * (centre - margin):z.1f} to {100 * (centre + margin):.1f})"


def on_the_clock(seconds: float) -> str:
    """A length of time, as in `1:40` or `1:02:05`."""
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
