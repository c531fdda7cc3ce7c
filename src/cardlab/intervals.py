"""How far an estimate can be trusted."""

from fractions import Fraction
from math import ceil, sqrt
from statistics import NormalDist

from cardlab.arguments import probability, whole_number

METHODS = ("clopper-pearson", "wilson", "simple")


def standard_error(p: float | Fraction, hands: int) -> float:
    """The standard deviation of the estimate of a probability `p` from so many hands.

    >>> standard_error(0.5, 10_000)
    0.005
    """
    p = probability(p, "p")
    return sqrt(p * (1 - p) / whole_number(hands, "hands"))


def hands_needed(p: float | Fraction, margin: float, level: float = 0.95) -> int:
    """The hands needed for an estimate of `p` to fall within `margin`, by the normal curve.

    >>> hands_needed(0.5, margin=0.01)
    9604
    """
    p, margin = probability(p, "p", ends=False), probability(margin, "margin", ends=False)
    return ceil(p * (1 - p) * (standard_errors_for(level) / margin) ** 2)


def standard_errors_for(level: float) -> float:
    """How many standard errors either side of its centre hold this share of a normal curve."""
    return NormalDist().inv_cdf((1 + probability(level, "level", ends=False)) / 2)


def around(estimate: float, error: float) -> tuple[float, float]:
    """The 95 % interval of an estimate with this standard error, by the normal curve."""
    margin = standard_errors_for(0.95) * error
    return estimate - margin, estimate + margin


def interval(
    count: int, hands: int, method: str = "clopper-pearson", level: float = 0.95
) -> tuple[float, float]:
    """The low and high ends of an interval for a probability, from `count` hits in `hands`.

    Clopper and Pearson's covers the truth at least as often as `level` says, however rare the
    event. "simple" (the estimate ± 1.96 standard errors) and "wilson" do so only roughly.

    >>> [round(end, 4) for end in interval(0, 100)]
    [0.0, 0.0362]
    """
    hands = whole_number(hands, "hands")
    count = whole_number(count, "count", least=0, most=hands)
    estimate, z = count / hands, standard_errors_for(level)
    if method == "clopper-pearson":
        from scipy.special import betaincinv

        low = betaincinv(count, hands - count + 1, (1 - level) / 2) if count else 0
        high = betaincinv(count + 1, hands - count, (1 + level) / 2) if count < hands else 1
        return float(low), float(high)
    if method not in METHODS:
        raise ValueError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    pull = z**2 / hands if method == "wilson" else 0  # towards one half
    centre = (estimate + pull / 2) / (1 + pull)
    reach = z * sqrt((estimate * (1 - estimate) + pull / 4) / hands) / (1 + pull)
    bottom, top = max(centre - reach, 0.0), min(centre + reach, 1.0)
    return (bottom if count else 0.0), (top if count < hands else 1.0)
