"""95% intervals."""

import math

Z = 1.959963984540054
FEW_DEGREES = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582)


def student(degrees: int) -> float:
    """The 97.5th percentile of Student's t, to within 0.0002, by Fisher's expansion."""
    if degrees <= len(FEW_DEGREES):
        return FEW_DEGREES[degrees - 1]
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return math.fsum(term / degrees**power for power, term in enumerate(terms))


def wilson(wins: int, trials: int) -> tuple[float, float]:
    """The ends of Wilson's interval for a share. It holds up near 0 and 1, and with few trials."""
    centre = wins + Z**2 / 2
    reach = Z * math.sqrt(wins * (trials - wins) / trials + Z**2 / 4)
    return max(0.0, (centre - reach) / (trials + Z**2)), min(
        1.0, (centre + reach) / (trials + Z**2)
    )


def verdict(mean: float, margin: float | None) -> int:
    """1 or -1 if the whole interval is above or below zero, and otherwise 0."""
    if margin is None or abs(mean) <= margin:
        return 0
    return 1 if mean > 0 else -1
