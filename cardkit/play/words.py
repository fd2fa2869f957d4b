"""Numbers in sentences."""


def counted(number: int, noun: str) -> str:
    """A number with its noun.

    >>> counted(1, "card"), counted(3, "pass")
    ('1 card', '3 passes')
    """
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number} {noun}{ending}"


def share_with_margin(share: float, trials: int) -> str:
    """A share of some trials, with half of its 95% interval.

    The interval is Wilson's, which does not shrink to nothing when every trial agrees.

    >>> share_with_margin(0.752, 2000)
    '75.2% ± 1.9'
    """
    z = 1.96
    margin = z * (trials * share * (1 - share) + z * z / 4) ** 0.5 / (trials + z * z)
    return f"{share:.1%} ± {100 * margin:.1f}"
