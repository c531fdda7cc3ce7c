"""Dealing, from one hand to billions.

A seed keeps its hands for good: `deal(n, k, seed)` is the top left corner of every larger deal
with that seed. NumPy may change what its `Generator` methods return, but not the raw output of
`PCG64`, so the cards come from that alone.
"""

import secrets
from collections.abc import Iterator
from math import prod
from typing import Any

import numpy as np

from cardlab.arguments import whole_number
from cardlab.cards import FULL_DECK, Card, Cards, Hand
from cardlab.columns import BLOCK, Columns, Hands, make_room

MOST_CARDS_HELD = 500_000_000  # one gigabyte
LARGEST_FRESH_SEED = 999_999  # easy to type, and within reach of a slider
_PICKS_PER_WORD = 5


def deal(hands: int, cards: int = 5, seed: int | None = None, deck: Cards | None = None) -> Hands:
    """Deal each hand from its own shuffled deck: one hand to a row, in the order dealt.

    `deck` gives the cards to deal from, if not all 52. Without a seed every call is new.

    >>> deal(2, seed=1).shape
    (2, 5)
    """
    hands, deck = whole_number(hands, "hands"), as_deck(deck)
    cards = whole_number(cards, "cards", most=len(deck))
    if hands * cards > MOST_CARDS_HELD:
        raise ValueError(
            f"{hands:,} hands of {cards} cards are too many to hold: the most is "
            f"{MOST_CARDS_HELD // cards:,}. An Experiment's simulate() counts hands "
            "without keeping them, and can take far more."
        )
    dealt = np.empty((cards, hands), np.int16)
    for block, columns in enumerate(deal_blocks(hands, cards, unseen_seed(seed), deck)):
        dealt[:, block * BLOCK : (block + 1) * BLOCK] = columns
    return dealt.T


def deal_blocks(hands: int, cards: int, seed: int, deck: Hand = FULL_DECK) -> Iterator[Columns]:
    """Deal a block at a time. Each block overwrites the one before, so memory stays flat."""
    if hands > BLOCK:
        make_room()
    room = np.empty((cards + 1, min(hands, BLOCK)), np.uint8)
    for block, start in enumerate(range(0, hands, BLOCK)):
        size = min(BLOCK, hands - start)
        source = random_source(seed, block)
        for first in range(0, cards, _PICKS_PER_WORD):
            last = min(first + _PICKS_PER_WORD, cards)
            words = source.random_raw(size)
            _pick(words, range(len(deck) - first, len(deck) - last, -1), room[first:, :size])
            if size < BLOCK:
                source.advance(BLOCK - size)  # a short block skips the words it has no use for
        columns = room[:cards, :size]
        _step_over_dealt(columns)
        yield as_cards(columns, deck)


def random_source(seed: int, *block: int) -> np.random.PCG64:
    """The stream of random words that belongs to one block of a seed's hands."""
    return np.random.PCG64(np.random.SeedSequence(seed, spawn_key=block))


def _pick(words: np.typing.NDArray[np.uint64], cards_left: range, picks: Columns) -> None:
    """Read each random word as digits: one of 52, then one of 51, and so on.

    Five picks use 29 of its 64 bits, so each deal has its fair chance to within 2 parts in 10^11.
    """
    deals = prod(cards_left)
    number = words.astype(np.uint32)
    words //= deals  # NumPy divides far faster than it takes remainders
    multiple = words.astype(np.uint32)
    multiple *= deals
    number -= multiple
    picks[0] = number
    for position, choices in enumerate(cards_left):
        number //= choices
        picks[position + 1] = number
        picks[position] -= picks[position + 1] * choices  # a remainder needs only the last bytes


def _step_over_dealt(picks: Columns) -> None:
    """Turn 'number 7 of the cards still left' into a place in the whole deck."""
    for position in reversed(range(len(picks) - 1)):
        later = picks[position + 1 :]
        later += (later >= picks[position]).view(np.uint8)


def as_cards(places: Columns, deck: Hand) -> Columns:
    """Turn places in a sorted deck into its cards. The places may be overwritten."""
    if len(deck) < 44:
        return np.array(deck, np.uint8).take(places)
    for missing in sorted(set(range(deck[-1])).difference(deck)):
        places += (places >= missing).view(np.uint8)  # for a few cards, quicker than lookups
    return places


def as_deck(cards: Cards | None) -> Hand:
    """The cards to deal from, sorted, so that a seed's hands do not depend on their order."""
    deck = FULL_DECK if cards is None else Hand(sorted(Hand(cards)))
    if not deck:
        raise ValueError("The deck is empty: give it at least one card.")
    return deck


def choose_seed(seed: int | None) -> int:
    """Check a seed, or choose a new one that is short enough to show."""
    if seed is None:
        return secrets.randbelow(LARGEST_FRESH_SEED + 1)
    return whole_number(seed, "seed", least=0)


def unseen_seed(seed: int | None) -> int:
    """Check a seed, or choose a long one: dealing in a loop would soon meet a short one twice."""
    return secrets.randbits(63) if seed is None else choose_seed(seed)


class Deck:
    """A shuffled deck, from which cards are dealt until none is left.

    >>> deck = Deck(seed=1)
    >>> deck.deal(5) == Hand(deal(1, seed=1)[0]), len(deck)
    (True, 47)
    """

    def __init__(self, seed: int | None = None, cards: Cards | None = None) -> None:
        self.seed = unseen_seed(seed)
        # The first hand of `deal`, without arrays, which are slow for a single hand.
        source, left, order = random_source(self.seed, 0), list(as_deck(cards)), []
        while left:
            word = source.random_raw()
            source.advance(BLOCK - 1)
            for _ in range(min(_PICKS_PER_WORD, len(left))):
                word, pick = divmod(word, len(left))
                order.append(left.pop(pick))
        self._left = Hand(order)

    def deal(self, cards: int = 5) -> Hand:
        """Take cards off the top."""
        cards = whole_number(cards, "cards", least=0)
        if cards > len(self):
            raise ValueError(f"Cannot deal {cards} cards: the deck has {len(self)} left.")
        hand, self._left = self._left[:cards], self._left[cards:]
        return hand

    def __len__(self) -> int:
        return len(self._left)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._left)

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards, seed {self.seed}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return self._left._repr_mimebundle_() | {"text/plain": repr(self)}
