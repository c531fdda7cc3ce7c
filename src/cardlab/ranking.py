"""The strength of every hand in an array, kickers included, under any rules.

The rules say slowly how five cards compare. From that, tables are built on first use: one for the
ranks of a hand, and one for the ranks of a flush.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial, reduce
from itertools import combinations, combinations_with_replacement
from operator import iadd

import numpy as np
from numpy.typing import ArrayLike

from cardlab.cards import RANKS, rank_mask
from cardlab.columns import Columns, Hands, Integers, as_hands, by_blocks
from cardlab.rules import Rules, as_rules

OMAHA_HOLE = 4

# Kenneth Shackleton's numbers, from SKPokerEval. Up to seven cards' rank keys add up to a sum that
# no other ranks give.
RANK_KEYS = np.array([0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181])


@dataclass(frozen=True)
class Ladder:
    """Every class of hand under some rules, numbered from 1 for the worst.

    Strength 0 is for hands that do not qualify.
    """

    strengths: dict[tuple[tuple[int, ...], bool], int]
    """By a hand's sorted ranks, and whether it is all of one suit."""
    categories: Columns
    """By strength."""


@lru_cache(maxsize=32)
def ladder(rules: Rules) -> Ladder:
    """Put every possible hand in order."""
    ranks = rules.deck_ranks
    if rules.rainbow:
        kinds = [(c, False) for n in range(rules.size) for c in combinations(ranks, n + 1)]
    else:
        kinds = [(multiset, False) for multiset in rank_multisets(ranks, rules.size)]
        kinds += [(different, True) for different in combinations(ranks, rules.size)]
    merits = {kind: rules.merit(*kind) for kind in kinds}
    worst = rules.merit([RANKS.index(r) for r in rules.qualifier]) if rules.qualifier else ()
    classes = {merit: kind for kind, merit in merits.items() if merit >= worst}
    ordered = sorted(classes)
    rungs = {merit: rung for rung, merit in enumerate(ordered, 1)}
    return Ladder(
        {kind: rungs.get(merit, 0) for kind, merit in merits.items()},
        np.array([0, *(rules.judge(*classes[merit])[0] for merit in ordered)], np.uint8),
    )


def rank_multisets(ranks: Iterable[int], cards: int) -> list[tuple[int, ...]]:
    """Every sorted list of ranks that so many cards can have: no rank comes five times."""
    lists = combinations_with_replacement(ranks, cards)
    return [r for r in lists if all(r[i] != r[i + 4] for i in range(cards - 4))]


@lru_cache(maxsize=12)
def rank_table(rules: Rules, cards: int) -> Hands:
    """The best strength that ranks alone give so many cards, by the sum of their keys."""
    table = np.zeros(4 * RANK_KEYS[12] + 3 * RANK_KEYS[11] + 1, np.int16)
    if cards == rules.size:
        plain = {r: rung for (r, suited), rung in ladder(rules).strengths.items() if not suited}
        table[RANK_KEYS[np.array(list(plain))].sum(axis=1)] = list(plain.values())
    else:
        keys = RANK_KEYS[np.array(rank_multisets(rules.deck_ranks, cards))]
        sums = keys.sum(axis=1)
        table[sums] = rank_table(rules, cards - 1)[sums[:, None] - keys].max(axis=1)
    return table


@lru_cache(maxsize=32)
def _by_mask(rules: Rules, suited: bool) -> Hands:
    """The strengths of hands whose ranks all differ, by the mask of those ranks."""
    table = np.zeros(1 << 13, np.int16)
    for (ranks, one_suit), rung in ladder(rules).strengths.items():
        if one_suit == suited and len(set(ranks)) == len(ranks):
            table[rank_mask(ranks)] = rung
    return table


@lru_cache(maxsize=32)
def flush_table(rules: Rules) -> Hands:
    """The best strength within one suit, by a mask with one bit for each rank held in it."""
    table = _by_mask(rules, suited=True).copy()
    for rank in range(13):
        halves = table.reshape(-1, 2, 1 << rank)  # masks without this rank, then with it
        np.maximum(halves[:, 0], halves[:, 1], out=halves[:, 1])
    return table


@lru_cache(maxsize=32)
def flush_helps(rules: Rules) -> bool:
    """Whether five cards are never the worse for being of one suit."""
    rungs = ladder(rules).strengths
    return all(rung >= rungs[ranks, False] for (ranks, suited), rung in rungs.items() if suited)


@cache
def _keys_of_four() -> Integers:
    """The summed keys of four ranks, which are read as the digits of a number in base 13."""
    return reduce(np.add.outer, [RANK_KEYS] * 4).ravel()


def rank_keys(columns: Columns) -> Integers:
    """The sum of each hand's rank keys. Lookups are slow, so each does for four cards."""
    ranks, sums = columns // 4, []
    for start in range(0, len(ranks), 4):
        number = ranks[start].astype(np.uint16)
        for rank in ranks[start + 1 : start + 4]:
            number *= 13
            number += rank
        sums.append(_keys_of_four().take(number, mode="wrap"))  # the quickest mode
    total: Integers = reduce(iadd, sums)
    return total


def main_suit(columns: Columns) -> Columns:
    """The suit that most of a hand's cards are in, if there is one: each of its bits has a vote."""
    half, suit = len(columns) // 2, np.zeros(columns.shape[1], np.uint8)
    for bit in (1, 2):
        suit += ((columns & bit).sum(axis=0, dtype=np.uint8) > half * bit).view(np.uint8) * bit
    return suit


def suit_mask(columns: Columns, suit: Columns) -> Integers:
    """A bit for each rank that a hand holds in a suit."""
    bits = ((columns & 3) == suit).astype(np.uint16)
    bits <<= (columns // 4).astype(np.uint16)
    mask: Integers = bits.sum(axis=0, dtype=np.uint16)
    return mask


def strength(array: ArrayLike, rules: str | Rules = "standard") -> Hands:
    """The strength of each row's best hand. Greater is always better, and equal is a tie.

    Under Omaha's rules, a row is a player's four cards and then the board.

    >>> strength(["7c 5d 4h 3s 2c", "As Ks Qs Js Ts"]).tolist()
    [1, 7462]
    """
    ranking = as_rules(rules)
    return by_blocks(partial(strengths, rules=ranking), playable(array, ranking))


def playable(array: ArrayLike, rules: Rules) -> Integers:
    """A user's array of hands, if these rules can rank them."""
    least = OMAHA_HOLE + rules.size - rules.from_hand if rules.from_hand else rules.size
    return as_hands(array, range(least, 10 if rules.from_hand else 8), rules.deck)


def strengths(columns: Columns, rules: Rules) -> Hands:
    """The strengths of a block of hands."""
    if rules.from_hand:
        choices = rules.choices(OMAHA_HOLE, len(columns) - OMAHA_HOLE)
        return _best_of(columns, rules, choices)
    if rules.rainbow:
        return _best_of(columns, rules, rules.choices(len(columns)))
    return _looked_up(columns, rules)


def _best_of(columns: Columns, rules: Rules, choices: Sequence[tuple[int, ...]]) -> Hands:
    one = _rainbow if rules.rainbow else _looked_up
    return reduce(np.maximum, (one(columns[list(choice)], rules) for choice in choices))


def _looked_up(columns: Columns, rules: Rules) -> Hands:
    best: Hands = rank_table(rules, len(columns)).take(rank_keys(columns), mode="wrap")
    if not rules.flushes or rules.size < 5:
        return best
    suited = flush_table(rules).take(suit_mask(columns, main_suit(columns)), mode="wrap")
    if flush_helps(rules):
        return np.maximum(best, suited, out=best)
    rows = np.flatnonzero(suited)
    if len(columns) == 5:
        best[rows] = suited[rows]
    else:  # in lowball, the best five may be those that avoid the flush
        best[rows] = _best_of(columns[:, rows], rules, rules.choices(len(columns)))
    return best


def _rainbow(columns: Columns, rules: Rules) -> Hands:
    """The strength of these very cards, or 0 if any two share a rank or a suit."""
    bit = np.uint16(1)
    ranks, suits = (np.bitwise_or.reduce(bit << part) for part in np.divmod(columns, 4))
    apart = np.minimum(np.bitwise_count(ranks), np.bitwise_count(suits)) == len(columns)
    rungs: Hands = _by_mask(rules, suited=False).take(ranks) * apart
    return rungs
