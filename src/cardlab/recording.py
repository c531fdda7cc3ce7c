"""Running an experiment's function over a block of hands, whichever way it is written."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from cardlab.cards import Hand, dealt_hands
from cardlab.columns import Columns, Integers, in_blocks
from cardlab.rules import Category

Coded: TypeAlias = tuple[Integers, Sequence[Hashable]]
"""What happened in some hands: for each, a position in the list of outcomes that follows."""

Recorder: TypeAlias = Callable[[Columns], Iterator[Coded]]

_SLOW_BATCH = 2_048  # hands between reports of progress, for a function of one hand


@dataclass(frozen=True)
class Blockwise:
    """Marks a built-in function that reads a block of bytes and gives outcomes by position."""

    function: Callable[[Columns], Integers]

    def __call__(self, columns: Columns) -> Integers:
        return self.function(columns)


def recorder(
    record: Callable[[Any], Any], vectorized: bool, outcomes: Sequence[Hashable] | None
) -> Recorder:
    """Give every kind of function the same face."""
    if isinstance(record, Blockwise):
        return lambda columns: iter([(record(columns), outcomes or ())])
    return partial(_all_at_once if vectorized else _one_at_a_time, record)


def _one_at_a_time(record: Callable[[Hand], Any], columns: Columns) -> Iterator[Coded]:
    for batch in in_blocks(columns, _SLOW_BATCH):
        seen: dict[Hashable, int] = {}
        codes = []
        for hand in dealt_hands(batch.T.tolist()):
            try:
                outcome = record(hand)
            except Exception as error:
                error.add_note(f"The hand was {hand.text}.")
                raise
            try:
                codes.append(seen[outcome])
            except (KeyError, TypeError):
                _check_outcome(outcome, hand)
                codes.append(seen.setdefault(outcome, len(seen)))
        yield np.array(codes), [_plain(outcome) for outcome in seen]


def _all_at_once(record: Callable[[Any], Any], columns: Columns) -> Iterator[Coded]:
    results = np.asarray(record(columns.T.astype(np.int16)))
    if results.shape != columns.shape[1:]:
        raise ValueError(
            f"A vectorized function returns one outcome for each row. For {columns.shape[1]:,} "
            f"hands this one returned shape {results.shape}. Is an axis=1 missing?"
        )
    codes, seen = pd.factorize(results)
    if (missing := np.flatnonzero(codes < 0)).size:
        _check_outcome(results[missing[0]], Hand(columns[:, missing[0]]))
    yield codes, seen.tolist()


def _check_outcome(outcome: object, hand: Hand) -> None:
    if outcome is None:
        raise ValueError(f"The function gave None for {hand.text}. Is a return missing?")
    if not isinstance(outcome, Hashable) or outcome != outcome:
        raise ValueError(
            f"The function gave {outcome!r} for {hand.text}, which cannot be counted. "
            "Return a number, some text, a tuple, or True or False."
        )


def _plain(outcome: Hashable) -> Hashable:
    plain: Hashable = outcome.item() if isinstance(outcome, np.generic) else outcome
    return plain


def arrange(seen: Collection[Hashable]) -> tuple[Hashable, ...]:
    """Put outcomes in their natural order, with the missing ones where it is clear what they are.

    >>> arrange([3, 1]), arrange([True])
    ((1, 3), (False, True))
    """
    if all(isinstance(outcome, bool) for outcome in seen):
        return (False, True)
    if all(isinstance(outcome, Category) for outcome in seen):
        return tuple(Category)
    try:
        return tuple(sorted(seen))  # type: ignore[type-var]
    except TypeError:
        return tuple(sorted(seen, key=str))


def name_of(function: Callable[..., Any], otherwise: str) -> str:
    """A function's name as a heading: `count_hearts` becomes 'Count hearts'."""
    name = getattr(function, "__name__", "<lambda>")
    return otherwise if name == "<lambda>" else name.replace("_", " ").strip().capitalize()
