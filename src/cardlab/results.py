"""What an experiment gives back: a sample of it, or its exact distribution."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from numbers import Real
from typing import TYPE_CHECKING, Any

import pandas as pd

from cardlab import intervals
from cardlab.fairness import FairnessTest, chi_square
from cardlab.figures import one_in, percent, sample_caption, span
from cardlab.rules import Category

if TYPE_CHECKING:
    from cardlab.views.charts import Chart


def label(outcome: Hashable) -> Hashable:
    """An outcome as it appears in an index: a category by its name, anything else as itself."""
    return outcome.label if isinstance(outcome, Category) else outcome


def outcome_index(outcomes: Iterable[Hashable], name: str) -> pd.Index:
    """The index that all results of one experiment share."""
    return pd.Index([label(outcome) for outcome in outcomes], name=name, tupleize_cols=False)


def unwrapped(table: str) -> str:
    """An HTML table whose figures stay on one line with their per cent signs."""
    return table.replace("<td>", '<td style="white-space:nowrap">')


class Tabular:
    """A result that shows itself as its table."""

    table: Callable[..., pd.DataFrame]

    def __repr__(self) -> str:
        return self.table().to_string(float_format="{:.5f}".format)

    def _repr_html_(self) -> str:
        return unwrapped(self.table().to_html(border=0, float_format="{:.5f}".format))


@dataclass(frozen=True, repr=False)
class _Tally(Tabular):
    """Outcomes in order, each with a whole-number weight."""

    name: str
    outcomes: tuple[Hashable, ...]
    weights: tuple[int, ...]

    @property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self.weights)

    def _series(self, values: Iterable[Any], name: str) -> pd.Series:
        return pd.Series(list(values), outcome_index(self.outcomes, self.name), name=name)

    def _share(self, outcomes: Iterable[Hashable]) -> Fraction:
        weights = dict(zip(map(label, self.outcomes), self.weights, strict=True))
        wanted = set(map(label, outcomes))
        if unknown := wanted - set(weights):
            listed = ", ".join(map(repr, weights))
            raise ValueError(f"{unknown.pop()!r} is not one of the outcomes, which are {listed}.")
        return Fraction(sum(weights[outcome] for outcome in wanted), self.total)

    def _mean(self, power: int = 1) -> Fraction:
        for outcome in self.outcomes:
            if not isinstance(label(outcome), Real):
                raise ValueError(f"Only numbers have a mean, and {label(outcome)!r} is not one.")
        values: Any = self.outcomes
        pairs = zip(values, self.weights, strict=True)
        return Fraction(
            sum(Fraction(value) ** power * weight for value, weight in pairs), self.total
        )

    def _grid(self, values: pd.Series) -> pd.DataFrame:
        pairs: Any = self.outcomes
        if not all(isinstance(pair, tuple) and len(pair) == 2 for pair in pairs):
            raise ValueError(f"A grid needs outcomes that are pairs, not like {pairs[0]!r}.")
        rows, columns = ([*dict.fromkeys(pair[side] for pair in pairs)] for side in (0, 1))
        if all(isinstance(column, Real) for column in columns):
            columns.sort()
        cells = dict(zip(pairs, values, strict=True))
        grid = [[cells.get((row, column), 0) for column in columns] for row in rows]
        return pd.DataFrame(grid, [*map(label, rows)], [*map(label, columns)])

    def _frame(self, columns: dict[str, list[str]], caption: str) -> pd.DataFrame:
        rows = pd.Index([*map(label, self.outcomes), "Check"], tupleize_cols=False)
        return pd.DataFrame(columns, rows).rename_axis(columns=caption)

    def _percents(self) -> list[str]:
        """A column of percentages, with their sum for the check row."""
        shares = [Fraction(weight, self.total) for weight in self.weights]
        return [*map(percent, shares), percent(sum(shares))]

    def _odds(self) -> list[str]:
        return [*(one_in(Fraction(weight, self.total)) for weight in self.weights), ""]


@dataclass(frozen=True, repr=False)
class Distribution(_Tally):
    """The exact chance of each outcome: its weight over the total of all the weights."""

    @property
    def probabilities(self) -> pd.Series:
        """The probability of each outcome, as a `Fraction`."""
        return self._series((Fraction(w, self.total) for w in self.weights), "probability")

    @property
    def ways(self) -> pd.Series:
        """How many of the `total` equally likely cases give each outcome."""
        return self._series(self.weights, "ways")

    def probability(self, *outcomes: Hashable) -> Fraction:
        """The probability of getting one of these outcomes."""
        return self._share(outcomes)

    def mean(self) -> Fraction:
        """The expected value, if the outcomes are numbers."""
        return self._mean()

    def variance(self) -> Fraction:
        """The variance, if the outcomes are numbers."""
        return self._mean(2) - self._mean() ** 2

    def grid(self) -> pd.DataFrame:
        """The probabilities in rows and columns, if each outcome is a pair."""
        return self._grid(self.probabilities)

    def table(self) -> pd.DataFrame:
        """A table of text, for reading. The numbers are in `probabilities` and `ways`."""
        ways = [f"{weight:,}" for weight in (*self.weights, self.total)]
        columns = {"Ways": ways, "Exact": self._percents(), "1 in N": self._odds()}
        return self._frame(columns, self.name)

    def plot(self, log: bool = False) -> Chart:
        """A chart of the probabilities, on a linear or a logarithmic scale."""
        from cardlab.views.frequencies import FrequencyChart

        return FrequencyChart().show(self, log)


@dataclass(frozen=True, repr=False)
class Sample(_Tally):
    """How often each outcome came up in some hands, and the seed that deals them again."""

    seed: int | None
    _find_exact: Callable[[], Distribution] | None = field(default=None, compare=False)

    @property
    def hands(self) -> int:
        """How many hands were dealt."""
        return self.total

    @property
    def counts(self) -> pd.Series:
        """The number of hands with each outcome, zeros included."""
        return self._series(self.weights, "count")

    @property
    def proportions(self) -> pd.Series:
        """Each count over the number of hands: the estimates of the probabilities."""
        return (self.counts / self.hands).rename("proportion")

    @property
    def exact(self) -> Distribution | None:
        """The distribution that this is a sample of, if it is known."""
        return self._find_exact() if self._find_exact else None

    @property
    def caption(self) -> str:
        """The size of the sample and its seed, in words."""
        return sample_caption(self.hands, self.seed)

    def proportion(self, *outcomes: Hashable) -> float:
        """The share of the hands that had one of these outcomes."""
        return float(self._share(outcomes))

    def mean(self) -> float:
        """The average outcome, if the outcomes are numbers."""
        return float(self._mean())

    def mean_interval(self) -> tuple[float, float]:
        """The mean's 95 % interval, by the normal curve. Rare jackpots make it too short."""
        variance = (self._mean(2) - self._mean() ** 2) / max(self.hands - 1, 1)
        return intervals.around(self.mean(), sqrt(variance))

    def grid(self) -> pd.DataFrame:
        """The counts in rows and columns, if each outcome is a pair."""
        return self._grid(self.counts)

    def intervals(self) -> pd.DataFrame:
        """The `low` and `high` ends of each probability's 95 % Clopper–Pearson interval."""
        hands = self.hands
        ends = [intervals.interval(count, hands) for count in self.weights]
        return pd.DataFrame(ends, self.counts.index, ["low", "high"])

    def test(self) -> FairnessTest:
        """Could a fair deal have given these counts? The hands must be independent."""
        if (exact := self.exact) is None:
            raise ValueError(
                "A test needs the exact distribution. Call the experiment's exact() first."
            )
        return chi_square([*map(label, self.outcomes)], self.weights, exact.weights)

    def table(self, interval: bool = False) -> pd.DataFrame:
        """A table of text, for reading. The numbers are in `counts` and `proportions`."""
        counts = [f"{count:,}" for count in (*self.weights, self.hands)]
        columns = {"Count": counts, "Per cent": self._percents()}
        if interval:
            columns["95 % interval"] = [*(span(*ends) for ends in self.intervals().to_numpy()), ""]
        if exact := self.exact:
            columns |= {"Exact": exact._percents(), "1 in N": exact._odds()}
        else:
            columns["About 1 in N"] = [odds.replace("never", "not seen") for odds in self._odds()]
        return self._frame(columns, self.caption)

    def plot(self, log: bool = False, interval: bool = False) -> Chart:
        """A chart of the estimates and exact values, on a linear or a logarithmic scale."""
        from cardlab.views.frequencies import FrequencyChart

        return FrequencyChart().show(self, log, interval)
