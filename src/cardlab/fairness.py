"""Whether some counts could have come from a distribution: the chi-square test."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import inf, isnan

import pandas as pd

LEAST_EXPECTED = 5
"""Outcomes are pooled until each group is expected this often, or the p-value would be wrong."""


@dataclass(frozen=True, repr=False, eq=False)
class FairnessTest:
    """`groups` has the observed and expected counts, after the rare outcomes are pooled."""

    groups: pd.DataFrame
    statistic: float
    p_value: float
    """How often a fair deal strays at least this far. It is NaN if there are too few hands."""

    @property
    def degrees(self) -> int:
        """The degrees of freedom."""
        return len(self.groups) - 1

    @property
    def enough(self) -> bool:
        """Whether there were enough hands for a test."""
        return not isnan(self.p_value)

    @property
    def verdict(self) -> str:
        """The result in words."""
        if not self.enough:
            return (
                f"Too few hands to tell: {self.groups['Observed'].sum():,} cannot fill two groups "
                f"of outcomes that are each expected {LEAST_EXPECTED} times."
            )
        if self.statistic == inf:
            return "These hands hold an outcome that a fair deal never gives."
        p = f"p-value {self.p_value:.2g}" if self.p_value > 1e-300 else "p-value under 1e-300"
        found = f"Chi-square {self.statistic:,.1f}, degrees of freedom {self.degrees}, {p}."
        if self.p_value < 0.05:
            return f"{found} A fair deal strays this far less than 1 time in 20."
        return f"{found} A fair deal often strays this far, though a small bias could be hiding."

    def __repr__(self) -> str:
        return f"{self.groups.to_string(float_format='{:,.1f}'.format)}\n{self.verdict}"

    def _repr_html_(self) -> str:
        table = self.groups.to_html(border=0, float_format="{:,.1f}".format)
        return f"{table}<p>{self.verdict}</p>"


def chi_square(
    outcomes: Sequence[Hashable], counts: Sequence[int], weights: Sequence[int]
) -> FairnessTest:
    """Test counts against the weights of their outcomes. Pooling looks only at the weights."""
    from scipy.stats import binomtest, chi2

    hands, total = sum(counts), sum(weights)
    groups = _pooled(outcomes, counts, [hands * weight / total for weight in weights])
    seen, due = groups["Observed"], groups["Expected"]
    groups["Contribution"] = (seen - due) ** 2 / due
    statistic = float(groups["Contribution"].sum())
    if any(count and not weight for count, weight in zip(counts, weights, strict=True)):
        return FairnessTest(groups, inf, 0.0)
    if len(groups) == 2:  # two groups are too coarse for the curve, and can be tested exactly
        p_value = binomtest(seen.iloc[0], hands, due.iloc[0] / hands).pvalue
    else:
        p_value = chi2.sf(statistic, len(groups) - 1)
    return FairnessTest(groups, statistic, float(p_value))


def _pooled(
    outcomes: Sequence[Hashable], counts: Sequence[int], expected: Sequence[float]
) -> pd.DataFrame:
    """A row for each outcome, but for the rarest, which share the last."""
    rare, share = set[int](), 0.0
    for i in sorted(range(len(outcomes)), key=expected.__getitem__):
        if expected[i] < LEAST_EXPECTED or (rare and share < LEAST_EXPECTED):
            rare.add(i)
            share += expected[i]
    rows = [(outcomes[i], counts[i], expected[i]) for i in range(len(outcomes)) if i not in rare]
    if rare:
        listed = ", ".join(str(outcomes[i]) for i in sorted(rare))
        name = listed if len(rare) <= 3 else f"The {len(rare)} rarest"
        rows.append((name, sum(counts[i] for i in rare), share))
    names, seen, due = zip(*rows, strict=True)
    return pd.DataFrame({"Observed": seen, "Expected": due}, pd.Index(names, tupleize_cols=False))
