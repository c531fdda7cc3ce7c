"""An experiment says how many cards to deal and what to record about each deal."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from cardlab.arguments import whole_number
from cardlab.cards import Cards
from cardlab.columns import Columns, Integers, as_hands, checked_blocks, count_codes
from cardlab.dealing import as_deck, choose_seed, deal_blocks
from cardlab.fairness import FairnessTest
from cardlab.listing import every_deal
from cardlab.progress import progress
from cardlab.recording import Coded, Recorder, arrange, name_of, recorder
from cardlab.results import Distribution, Sample, label, outcome_index

MOST_HANDS = 10**10
MOST_OUTCOMES = 10_000
MOST_RUNS = 1_000_000
_MOST_COUNTS = 50_000_000  # in a table of runs


class Experiment:
    """Deal `cards` cards, and note what `record` says about them.

    `record` takes one `Hand` and returns an outcome: a number, some text, True or False. With
    `vectorized=True` it takes an array like `deal`'s and returns an outcome for each row.
    `outcomes` lists them in order, so that those that never come up are shown too. `exact` is a
    function that gives their weights or probabilities, if you have worked those out.

    >>> hearts = Experiment(lambda hand: hand.suits.count(2), cards=2)
    >>> hearts.exact().probabilities.tolist()
    [Fraction(19, 34), Fraction(13, 34), Fraction(1, 17)]
    >>> hearts.simulate(1_000).hands
    1000
    """

    def __init__(
        self,
        record: Callable[[Any], Any],
        cards: int = 5,
        *,
        vectorized: bool = False,
        outcomes: Iterable[Hashable] | None = None,
        name: str | None = None,
        deck: Cards | None = None,
        exact: Callable[[], Iterable[int | Fraction]] | None = None,
    ) -> None:
        if not callable(record):
            raise ValueError(f"record must be a function of a hand, not {record!r}.")
        self.deck = as_deck(deck)
        self.cards = whole_number(cards, "cards", most=len(self.deck))
        self.name = name or name_of(record, "Outcome")
        self.outcomes = None if outcomes is None else tuple(outcomes)
        if self.outcomes is not None and len(set(self.outcomes)) < len(self.outcomes):
            raise ValueError(f"outcomes names one of them twice: {self.outcomes}.")
        if exact and not self.outcomes:
            raise ValueError("exact needs outcomes too, to say what each weight belongs to.")
        self._vectorized = vectorized
        self._record: Recorder = recorder(record, vectorized, self.outcomes)
        self._exact = cache(lambda: self._weigh(exact())) if exact else None

    def simulate(self, hands: int = 100_000, seed: int | None = None) -> Sample:
        """Deal that many hands and count the outcomes. Without a seed, every sample is new."""
        hands, seed = simulation_size(hands), choose_seed(seed)
        counts = self._count(deal_blocks(hands, self.cards, seed, self.deck), hands)
        return Sample(self.name, *self._arrange(counts), seed, self._exact)

    def tally(self, hands: ArrayLike) -> Sample:
        """Count the outcomes of hands that you bring, one to a row."""
        rows = as_hands(hands, [self.cards], self.deck)
        if not len(rows):
            raise ValueError("There are no hands to tally.")
        counts = self._count(checked_blocks(rows), len(rows))
        return Sample(self.name, *self._arrange(counts), None, self._exact)

    def test(self, hands: ArrayLike) -> FairnessTest:
        """Test hands that you bring against the exact distribution. They must be independent."""
        self.exact()
        return self.tally(hands).test()

    def repeat(self, hands: int, runs: int, seed: int | None = None) -> pd.DataFrame:
        """The counts of many independent runs: a row for each run, a column for each outcome."""
        hands, runs = whole_number(hands, "hands"), whole_number(runs, "runs", most=MOST_RUNS)
        stops = np.arange(1, runs + 1) * (simulation_size(hands * runs) // runs)
        return self._count_between(stops, seed, "run")

    def running(self, hands: int = 100_000, seed: int | None = None) -> pd.DataFrame:
        """The proportions so far as one sample grows, indexed by the number of hands.

        There are at most 400 rows, evenly spaced on a log scale.
        """
        stops = np.unique(np.geomspace(1, simulation_size(hands), 400).round().astype(np.int64))
        counts = self._count_between(stops, seed, "hands")
        counts.index = pd.Index(stops, name=counts.index.name)
        return counts.cumsum().div(stops, axis=0)

    def exact(self) -> Distribution:
        """The true distribution. Later samples show it beside their estimates.

        For a function of your own, this lists every hand, which is possible up to five cards.
        """
        if self._exact is None:
            found = self._work_out()
            self.outcomes, self._exact = found.outcomes, cache(lambda: found)
        return self._exact()

    def _work_out(self) -> Distribution:
        deals, blocks = every_deal(self._record, self.cards, self.deck, self._vectorized)
        return Distribution(self.name, *self._arrange(self._count(blocks, deals)))

    def _weigh(self, weights: Iterable[int | Fraction]) -> Distribution:
        outcomes, shares = self.outcomes or (), [Fraction(weight) for weight in weights]
        if len(shares) != len(outcomes) or min(shares) < 0 or not any(shares):
            raise ValueError(
                f"exact must give {len(outcomes)} weights, one for each outcome and none "
                f"negative, not {', '.join(map(str, shares))}."
            )
        scale = lcm(*(share.denominator for share in shares))
        return Distribution(self.name, outcomes, tuple(int(share * scale) for share in shares))

    def _observe(self, blocks: Iterable[Columns], hands: int) -> Iterator[Coded]:
        with progress(hands) as advance:
            for block in blocks:
                for codes, outcomes in self._record(block):
                    yield codes, outcomes
                    advance(len(codes))

    def _count(self, blocks: Iterable[Columns], hands: int) -> Counter[Hashable]:
        counts: Counter[Hashable] = Counter()
        for codes, outcomes in self._observe(blocks, hands):
            counts.update(dict(zip(outcomes, count_codes(codes, len(outcomes)), strict=True)))
            if len(counts) > MOST_OUTCOMES:
                raise ValueError(
                    f"{self.name} has more than {MOST_OUTCOMES:,} different outcomes. "
                    "Record something coarser, such as a count or a category."
                )
        return counts

    def _count_between(self, stops: Integers, seed: int | None, row: str) -> pd.DataFrame:
        """Count one sample in stretches, each of which ends at one of `stops`."""
        hands, seed, done = int(stops[-1]), choose_seed(seed), 0
        tallies: dict[Hashable, Integers] = defaultdict(lambda: np.zeros(len(stops), np.int64))
        blocks = deal_blocks(hands, self.cards, seed, self.deck)
        for codes, outcomes in self._observe(blocks, hands):
            if max(len(outcomes), len(tallies)) > min(MOST_OUTCOMES, _MOST_COUNTS / len(stops)):
                raise ValueError(f"{self.name} has too many outcomes for {len(stops):,} rows.")
            first, last = np.searchsorted(stops, [done, done + len(codes) - 1], side="right")
            lengths = np.diff([0, *(stops[first:last] - done), len(codes)])
            cells = np.repeat(np.arange(len(lengths)) * len(outcomes), lengths) + codes
            counts = np.bincount(cells, minlength=len(lengths) * len(outcomes))
            for outcome, column in zip(outcomes, counts.reshape(len(lengths), -1).T, strict=True):
                tallies[outcome][first : last + 1] += column
            done += len(codes)
        outcomes, columns = self._arrange(tallies)
        frame = pd.DataFrame(dict(enumerate(columns)), pd.RangeIndex(len(stops)))
        frame.columns, frame.attrs["seed"] = outcome_index(outcomes, self.name), seed
        return frame.rename_axis(index=f"{row} (seed {seed})")

    def _arrange(
        self, counts: Mapping[Hashable, Any]
    ) -> tuple[tuple[Hashable, ...], tuple[Any, ...]]:
        """The outcomes in order, and the count of each. A category and its name are the same."""
        outcomes = self.outcomes or arrange(counts)
        places = {key: i for i, outcome in enumerate(outcomes) for key in (outcome, label(outcome))}
        totals = [0] * len(outcomes)
        for outcome, count in counts.items():
            if (place := places.get(outcome, places.get(label(outcome)))) is None:
                listed = ", ".join(repr(label(each)) for each in outcomes)
                raise ValueError(f"{self.name} gave {outcome!r}, which is not among {listed}.")
            totals[place] += count
        return outcomes, tuple(totals)

    def __repr__(self) -> str:
        return f"<Experiment: {self.name}, on {self.cards} cards>"


def simulation_size(hands: object) -> int:
    """Check a number of hands to simulate."""
    hands = whole_number(hands, "hands")
    if hands > MOST_HANDS:
        raise ValueError(
            f"{hands:,} hands are too many: the most is {MOST_HANDS:,}. "
            "For more precision than that, use exact()."
        )
    return hands
