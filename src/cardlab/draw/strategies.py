"""Strategies: which cards to keep."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardlab.cards import RANKS, Cards, Hand, dealt_hands, rank_mask
from cardlab.classification import categories
from cardlab.columns import Columns, count_true
from cardlab.evaluation import evaluate
from cardlab.poker import five_card_rules
from cardlab.recording import name_of
from cardlab.rules import Category, Rules

Holds: TypeAlias = NDArray[np.bool_]
"""True for each card kept, laid out like the columns that it belongs to."""


class Strategy:
    """A function that chooses the cards to keep, with what is known about it.

    With `vectorized=True` it takes an array of hands and returns an array of the same shape, True
    for each card kept. `suits_alike=True` promises that it favours no suit, so that `exact()` need
    ask it about one hand in 19.
    """

    def __init__(
        self,
        choose: Callable[[Any], Any],
        *,
        vectorized: bool = False,
        suits_alike: bool = False,
        name: str | None = None,
    ) -> None:
        if not callable(choose):
            raise ValueError(f"A strategy is a function from a hand to cards, not {choose!r}.")
        self.name, self.suits_alike = name or name_of(choose, "Strategy"), suits_alike
        self._choose, self._vectorized = choose, vectorized

    def __call__(self, hand: Cards, rules: str | Rules = "standard") -> Hand:
        """The cards that it keeps from one hand."""
        five = five_cards(hand)
        kept = self.holds(np.array(five, np.uint8)[:, None], draw_rules(rules))[:, 0]
        return Hand(card for card, keep in zip(five, kept, strict=True) if keep)

    def holds(self, columns: Columns, rules: Rules) -> Holds:
        """The cards that it keeps from a block of hands."""
        if not self._vectorized:
            hands = dealt_hands(columns.T.tolist())
            return np.array([self._hold(hand) for hand in hands], bool).T
        kept = np.asarray(self._choose(columns.T.astype(np.int16)))
        if kept.shape != columns.T.shape or kept.dtype != bool:
            raise ValueError(
                f"A vectorized strategy returns True or False for each card: shape "
                f"{columns.T.shape}. {self.name} returned {kept.dtype} with shape {kept.shape}."
            )
        return kept.T

    def _hold(self, hand: Hand) -> list[bool]:
        try:
            chosen = self._choose(hand)
        except Exception as error:
            error.add_note(f"The hand was {hand.text}.")
            raise
        try:
            kept = set(chosen if type(chosen) is Hand else Hand(chosen))
        except ValueError as error:
            problem = f"{self.name} must return a list of the cards to keep from {hand.text}."
            raise ValueError(f"{problem} {error}") from None
        if strays := kept.difference(hand):
            raise ValueError(f"{self.name} kept {Hand(strays).text}, but was dealt {hand.text}.")
        return [card in kept for card in hand]

    def __repr__(self) -> str:
        return f"<Strategy: {self.name}>"


class BuiltIn(Strategy):
    """A strategy of the package's own: quick, and known to ignore order and favour no suit."""

    def __init__(
        self,
        name: str,
        block: Callable[[Columns, Rules], Holds],
        one: Callable[[Hand, Rules], Hand] | None = None,
    ) -> None:
        self.name, self.suits_alike, self._block, self._one = name, True, block, one

    def __call__(self, hand: Cards, rules: str | Rules = "standard") -> Hand:
        if self._one is None:
            return super().__call__(hand, rules)
        return self._one(five_cards(hand), draw_rules(rules))

    def holds(self, columns: Columns, rules: Rules) -> Holds:
        return self._block(columns, rules)


AnyStrategy: TypeAlias = Strategy | Callable[[Any], Any]


def as_strategy(strategy: AnyStrategy, vectorized: bool = False) -> Strategy:
    """Wrap a bare function."""
    return strategy if isinstance(strategy, Strategy) else Strategy(strategy, vectorized=vectorized)


def five_cards(hand: Cards) -> Hand:
    """Check a hand that is to be drawn to."""
    if len(five := hand if type(hand) is Hand else Hand(hand)) != 5:
        raise ValueError(f"A draw starts from 5 cards, not {len(five)}.")
    return five


def draw_rules(rules: str | Rules) -> Rules:
    """Check rules for a draw."""
    if len((ranking := five_card_rules(rules)).ranks) < 13:
        raise ValueError(
            f"Draws are dealt from all 52 cards, which {ranking.name} rules do not use."
        )
    return ranking


def _open_ended(rules: Rules) -> list[set[int]]:
    """Each four ranks in a row that a card at either end would make into a straight."""
    return [set(run[:4]) for run in rules.runs[1:]]


def _keep_from_one(hand: Hand, rules: Rules, chase: bool) -> Hand:
    """The two strategies in plain Python, which is the quicker way for a single hand."""
    category, ranks, suits = evaluate(hand, rules).category, hand.ranks, hand.suits
    if category >= Category.STRAIGHT:
        return hand
    if category != Category.BUST:
        return Hand(card for card in hand if ranks.count(card.rank) > 1)
    if chase:
        for run in _open_ended(rules):
            if run.issubset(ranks):
                return Hand(card for card in hand if card.rank in run)
        if suited := [card for card in hand if suits.count(card.suit) == 4]:
            return Hand(suited)
    return Hand([max(hand, key=lambda card: rules.height(card.rank))])


@lru_cache(maxsize=8)
def _bust_tables(rules: Rules) -> NDArray[np.uint16]:
    """For each mask of the ranks in a bust: its highest rank, and its open-ended four if any."""
    masks, tables = np.arange(1 << 13), np.zeros((2, 1 << 13), np.uint16)
    singles = [{RANKS.index(letter)} for letter in rules.ranks]
    for table, sets in zip(tables, (singles, _open_ended(rules)), strict=True):
        for ranks in sets:
            wanted = rank_mask(ranks)
            table[masks & wanted == wanted] = wanted
    return tables


def _keep_from_block(columns: Columns, rules: Rules, chase: bool) -> Holds:
    category, ranks = categories(columns, rules), columns // 4
    bits = np.uint16(1) << ranks
    held: NDArray[np.uint16] = np.bitwise_or.reduce(bits)
    highest, run = _bust_tables(rules).take(held, axis=1)
    from_bust = bits == highest
    if chase:
        suits = columns & 3
        suited = np.array([count_true(suits == suit) == 4 for suit in suits])
        from_bust = suited | (from_bust & ~suited.any(axis=0))
        from_bust = (bits & run != 0) | (from_bust & (run == 0))
    matched = np.array([count_true(ranks == rank) > 1 for rank in ranks])
    made = category >= Category.STRAIGHT.value
    kept: Holds = matched | made | (from_bust & (category == Category.BUST.value))
    return kept


keep_matches = BuiltIn(
    "Keep matches", partial(_keep_from_block, chase=False), partial(_keep_from_one, chase=False)
)
"""With a bust keep the highest card; with a pair, two pairs or three of a kind keep those cards;
otherwise keep all five."""

chase_draws = BuiltIn(
    "Chase draws", partial(_keep_from_block, chase=True), partial(_keep_from_one, chase=True)
)
"""Like `keep_matches`, but with a bust first keep an open-ended four, or else four of a suit."""
