"""Experiments on poker hands as they are dealt, and their exact counts."""

from collections.abc import Iterator
from math import comb

import numpy as np
import pandas as pd

from cardlab.arguments import whole_number
from cardlab.cards import Card, Cards, Hand
from cardlab.classification import categories
from cardlab.columns import Columns, Integers
from cardlab.evaluation import evaluate
from cardlab.experiment import Experiment
from cardlab.listing import subsets
from cardlab.ranking import RANK_KEYS, rank_multisets, strengths
from cardlab.recording import Blockwise
from cardlab.results import outcome_index
from cardlab.rules import ROYAL_RANKS, Category, Rules, as_rules

ROYAL_FLUSH = "Royal flush"


def hand_category(
    cards: int = 5, rules: str | Rules = "standard", royal: bool = False
) -> Experiment:
    """The experiment: deal 5, 6 or 7 cards, and note the category of the best five.

    With `royal=True`, the straight flushes from ten to ace get a row of their own.

    >>> hand_category().exact().probability("Full house")
    Fraction(6, 4165)
    """
    cards, ranking = whole_number(cards, "cards", 5, 7), five_card_rules(rules)
    outcomes = [*Category, ROYAL_FLUSH] if royal else [*Category]

    def record(columns: Columns) -> Columns:
        category = categories(columns, ranking)
        if royal:
            rows = np.flatnonzero(category == Category.STRAIGHT_FLUSH.value)
            if rows.size and _has_royal(ranking):
                top = evaluate("Ts Js Qs Ks As", ranking).strength
                category[rows] += strengths(columns[:, rows], ranking) == top
        return category

    def count() -> list[int]:
        hands, weights = typical_hands(cards, ranking)
        found = record(hands)
        return [int(weights[found == outcome].sum()) for outcome in range(len(outcomes))]

    return Experiment(
        Blockwise(record), cards, outcomes=outcomes, name="Hand", deck=ranking.deck, exact=count
    )


def five_card_rules(rules: str | Rules) -> Rules:
    """Rules that give a category to any five cards."""
    ranking = as_rules(rules)
    if not ranking.any_five or ranking.qualifier:
        raise ValueError(
            f"{ranking.name} rules do not sort every five cards into the nine categories. "
            "Write an Experiment on strength(hands, rules) instead."
        )
    return ranking


def _has_royal(rules: Rules) -> bool:
    return ROYAL_RANKS in rules.runs and set(ROYAL_RANKS) <= set(rules.deck_ranks)


def hand_counts(rules: str | Rules = "standard") -> pd.Series:
    """How many five-card hands there are of each kind, royal flushes apart, by formula alone.

    >>> hand_counts()["Two pairs"].item(), hand_counts().sum().item()
    (123552, 2598960)
    """
    ranking = five_card_rules(rules)
    ranks = len(ranking.ranks)
    runs = len({frozenset(run) for run in ranking.runs if len({*run} & {*ranking.deck_ranks}) == 5})
    suited = 4 if ranking.flushes else 0
    royals = suited * _has_royal(ranking)
    counts = [
        (comb(ranks, 5) - runs) * (4**5 - suited),
        ranks * comb(4, 2) * comb(ranks - 1, 3) * 4**3,
        comb(ranks, 2) * comb(4, 2) ** 2 * (ranks - 2) * 4,
        ranks * comb(4, 3) * comb(ranks - 1, 2) * 4**2,
        runs * (4**5 - suited),
        (comb(ranks, 5) - runs) * suited,
        ranks * comb(4, 3) * (ranks - 1) * comb(4, 2),
        ranks * (ranks - 1) * 4,
        runs * suited - royals,
        royals,
    ]
    return pd.Series(counts, outcome_index([*Category, ROYAL_FLUSH], "Hand"), name="ways")


def best_discards(hand: Cards, rules: str | Rules = "standard") -> Hand:
    """Each of six cards whose loss leaves the strongest five. Usually there is just one.

    >>> best_discards("As Ad 9h 7c 4s 2d"), best_discards("5c 5d 6h 7s 8c 9d")
    (Hand('2d'), Hand('5c 5d'))
    """
    if len(six := Hand(hand)) != 6:
        raise ValueError(f"A discard is chosen from 6 cards, not {len(six)}.")
    best = evaluate(six, rules)
    return Hand(
        card for i, card in enumerate(six) if evaluate(six[:i] + six[i + 1 :], rules) == best
    )


def best_discard(hand: Cards, rules: str | Rules = "standard") -> Card:
    """The card to throw away from six. Of equally good discards, it is the first."""
    return best_discards(hand, rules)[0]


def typical_hands(cards: int, rules: Rules) -> tuple[Columns, Integers]:
    """One hand for each set of hands that any rules must rank alike, and the size of that set.

    Suits matter only to a flush, so the 133,784,560 hands of seven come down to under 200,000.
    """
    ranks = np.array(rules.deck_ranks)
    plain = np.array(rank_multisets(ranks, cards))
    plain = plain[np.argsort(RANK_KEYS[plain].sum(axis=1))]
    weights, keys = _suitings(plain, 4), RANK_KEYS[plain].sum(axis=1)
    hands, more = [4 * plain + np.arange(cards) % 4], []  # suits in turn make no flush
    for flushes, ways in _flushes(cards, ranks):
        np.subtract.at(weights, keys.searchsorted(RANK_KEYS[flushes // 4].sum(axis=1)), ways)
        hands.append(flushes)
        more.append(ways)
    return np.vstack(hands).T.astype(np.uint8, order="C"), np.hstack([weights, *more])


def _flushes(cards: int, ranks: Integers) -> Iterator[tuple[Integers, Integers]]:
    """Hands with five or more spades, each standing for those with a flush in any suit."""
    for length in range(5, min(cards, len(ranks)) + 1):
        spades = 4 * ranks[subsets(len(ranks), length).T] + 3
        for rest in rank_multisets(ranks, cards - length):
            others = np.array([rest], dtype=np.int64)
            off_suit = np.repeat(4 * others + np.arange(len(rest)), len(spades), axis=0)
            yield np.hstack([spades, off_suit]), np.repeat(4 * _suitings(others, 3), len(spades))


def _suitings(rank_lists: Integers, suits: int) -> Integers:
    """The number of ways to give each list of ranks its suits."""
    repeats = (rank_lists[:, :, None] == np.arange(13)).sum(axis=1)
    ways: Integers = np.array([comb(suits, n) for n in range(5)])[repeats].prod(axis=1)
    return ways
