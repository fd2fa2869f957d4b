"""A measured share with its confidence interval."""


def share_with_interval(share: float, trials: int) -> str:
    """A share of some trials, with its 95% interval.

    The interval is Wilson's, which does not shrink to nothing when every trial agrees.
    """
    z = 1.96
    centre = (trials * share + z * z / 2) / (trials + z * z)
    margin = z * (trials * share * (1 - share) + z * z / 4) ** 0.5 / (trials + z * z)
    return f"{share:.1%} ({100 * (centre - margin):z.1f} to {100 * (centre + margin):.1f})"
