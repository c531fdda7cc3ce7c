"""Experiments with one draw."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from itertools import product

import numpy as np

from cardlab.classification import categories
from cardlab.columns import Columns, Integers, count_true
from cardlab.draw.counting import after_holding, all_hands, containing
from cardlab.draw.payouts import JACKS_OR_BETTER, Payouts, PayTable, pay_table
from cardlab.draw.players import Player, player
from cardlab.draw.strategies import AnyStrategy, BuiltIn
from cardlab.experiment import Experiment
from cardlab.ranking import strengths
from cardlab.recording import Blockwise
from cardlab.results import Distribution
from cardlab.rules import Category, Rules


@lru_cache(maxsize=2)
def _table(judge: Rules | PayTable) -> Integers:
    if isinstance(judge, Rules):
        return containing(categories(all_hands(), judge)[:, None] == np.arange(len(Category)))
    return containing(judge(all_hands())[:, None] == np.arange(len(judge.amounts)))


def _weights(who: Player, judge: Rules | PayTable) -> Integers:
    """The exact weight of each category or amount after the draw, by the category before it."""
    table = _table(judge)
    weights = np.zeros((len(Category), table.shape[1]), np.int64)
    for hands, alike, kept in who.every_play():
        after = after_holding(table, hands, kept) * alike[:, None]
        np.add.at(weights, categories(hands, who.rules), after)
    return weights


class _Draw(Experiment):
    """A learner's strategy may be slow to count, so that waits until `exact()` is called."""

    def __init__(
        self,
        who: Player,
        record: Callable[[Columns], Integers],
        outcomes: Sequence[Hashable],
        name: str,
        count: Callable[[], Integers],
    ) -> None:
        self._weights: Callable[[], list[int]] = lambda: count().ravel().tolist()
        known = self._weights if isinstance(who.strategy, BuiltIn) else None
        super().__init__(Blockwise(record), 10, outcomes=outcomes, name=name, exact=known)

    def _work_out(self) -> Distribution:
        return self._weigh(self._weights())


def final_category(
    strategy: AnyStrategy,
    rules: str | Rules = "standard",
    *,
    most_discards: int = 4,
    vectorized: bool = False,
) -> Experiment:
    """The experiment: deal five cards, draw once by the strategy, and note the category."""
    who = player(strategy, rules, most_discards, vectorized)

    def record(ten: Columns) -> Columns:
        return categories(who.final_hands(ten), who.rules)

    return _Draw(who, record, [*Category], "Final hand", lambda: _weights(who, who.rules).sum(0))


def before_and_after(
    strategy: AnyStrategy,
    rules: str | Rules = "standard",
    *,
    most_discards: int = 4,
    vectorized: bool = False,
) -> Experiment:
    """The experiment: note the pair of categories, before and after. Its results have `grid()`."""
    who = player(strategy, rules, most_discards, vectorized)

    def record(ten: Columns) -> Columns:
        before, after = (categories(hands, who.rules) for hands in (ten[:5], who.final_hands(ten)))
        return before * len(Category) + after

    pairs = list(product(map(str, Category), repeat=2))
    return _Draw(who, record, pairs, "Before, after", lambda: _weights(who, who.rules))


def payout(
    strategy: AnyStrategy,
    payouts: Payouts = JACKS_OR_BETTER,
    rules: str | Rules = "standard",
    *,
    most_discards: int = 5,
    vectorized: bool = False,
) -> Experiment:
    """The experiment: play video poker, and note the amount paid. Its mean is the return."""
    who = player(strategy, rules, most_discards, vectorized)
    pays = pay_table(payouts, who.rules)

    def record(ten: Columns) -> Columns:
        return pays(who.final_hands(ten))

    return _Draw(who, record, pays.amounts, "Coins paid", lambda: _weights(who, pays).sum(0))


def head_to_head(
    first: AnyStrategy,
    second: AnyStrategy,
    rules: str | Rules = "standard",
    *,
    kickers: bool = True,
    most_discards: int = 4,
) -> Experiment:
    """The experiment: two strategies draw from one deck, and the better hand wins.

    Without `kickers`, hands of the same category tie. This one is only simulated.
    """
    one, other = (player(strategy, rules, most_discards) for strategy in (first, second))
    ranking = one.rules
    heights = np.argsort(ranking.order) * (-1 if ranking.lowest_wins else 1)

    def by_category(hands: Columns) -> Integers:
        return heights.take(categories(hands, ranking))

    worth = partial(strengths, rules=ranking) if kickers else by_category

    def record(twenty: Columns) -> Columns:
        mine, theirs = worth(one.final_hands(twenty[:10])), worth(other.final_hands(twenty[10:]))
        return count_true(np.array([mine <= theirs, mine < theirs]))

    outcomes = ["First wins", "Tie", "Second wins"]
    return Experiment(Blockwise(record), 20, outcomes=outcomes, name="Showdown")
