"""Exact equity, by counting boards instead of listing them.

Before the flop there are 1,712,304 boards, but only 6,175 lists of five ranks. So first every
board is judged by its ranks alone. Then the few that give someone a flush are judged again.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
import pandas as pd

from cardlab.cards import Cards, Hand, rank_mask
from cardlab.columns import Integers, in_blocks
from cardlab.figures import counted, percent
from cardlab.holdem.situation import as_board, hole_cards, seated, takings, unseen, winner_sets
from cardlab.listing import subsets
from cardlab.progress import progress
from cardlab.ranking import RANK_KEYS, flush_helps, flush_table, rank_table, strengths
from cardlab.results import Tabular
from cardlab.rules import Rules, as_rules


@dataclass(frozen=True, repr=False)
class Equity(Tabular):
    """Over all the `boards`: each player's lone `wins`, `ties`, and average share of the pot."""

    players: tuple[Hand, ...]
    boards: int
    wins: tuple[int, ...]
    ties: tuple[int, ...]
    shares: tuple[Fraction, ...]

    def table(self) -> pd.DataFrame:
        """A table of text, for reading."""
        columns = {
            "Wins": [f"{n:,}" for n in self.wins],
            "Ties": [f"{n:,}" for n in self.ties],
            "Losses": [f"{n:,}" for n in self.boards - np.add(self.wins, self.ties)],
            "Equity": [percent(share) for share in self.shares],
        }
        caption = counted(self.boards, "board")
        return pd.DataFrame(columns, [*map(str, self.players)]).rename_axis(columns=caption)


def equity(
    players: Iterable[Cards], board: Cards = "", dead: Cards = "", rules: str | Rules = "standard"
) -> Equity:
    """Each known hand's exact share of the pot, over all the ways to finish the board.

    >>> result = equity(["As Ks", "2h 2d"])
    >>> result.wins, result.ties
    ((852207, 849322), (10775, 10775))
    """
    ranking, shared = as_rules(rules), as_board(board)
    hands = _known(players, ranking)
    deck = unseen(hands, shared, Hand(dead), ranking, 5 - len(shared))
    count = _by_counting if ranking.any_five and flush_helps(ranking) else by_listing
    counts, boards = count(hands, shared, deck, ranking), comb(len(deck), 5 - len(shared))
    return Equity(tuple(hands), boards, *takings(counts, len(hands)))


def outs(
    players: Iterable[Cards], board: Cards, dead: Cards = "", rules: str | Rules = "standard"
) -> Hand:
    """The cards that, dealt next, would leave the first player alone in front.

    >>> outs(["Ah Kh", "Qs Qd"], "Qh 7h 2c 9s").text
    '3h 4h 5h 6h 8h Th Jh'
    """
    ranking, shared = as_rules(rules), as_board(board)
    if len(shared) not in (3, 4):
        raise ValueError(f"Outs are counted on a board of 3 or 4 cards, not {len(shared)}.")
    hands = _known(players, ranking)
    deck = np.array(unseen(hands, shared, Hand(dead), ranking, 1), np.uint8)
    return Hand(deck[_winners(hands, shared, deck[None], ranking) == 1])


def _known(players: Iterable[Cards], rules: Rules) -> list[Hand]:
    listed = seated(players)
    try:
        return [hole_cards(cards, i, rules) for i, cards in enumerate(listed)]
    except ValueError as error:
        raise ValueError(f"{error} (For ranges and unknown hands, use simulate_equity.)") from None


def _winners(hands: Sequence[Hand], board: Hand, more: Integers, rules: Rules) -> Integers:
    """The set of winners when each column of `more` is added to the board."""
    fixed = [np.array([*hand, *board], np.uint8)[:, None] for hand in hands]
    cards = [np.vstack([f.repeat(more.shape[1], axis=1), more], dtype=np.uint8) for f in fixed]
    return winner_sets(np.array([strengths(each, rules) for each in cards]))


def by_listing(hands: Sequence[Hand], board: Hand, deck: Hand, rules: Rules) -> Integers:
    """The number of boards for each set of winners, the slow way that suits any rules."""
    boards = np.array(deck, np.uint8)[subsets(len(deck), 5 - len(board))]
    counts = np.zeros(1 << len(hands), np.int64)
    with progress(boards.shape[1], "boards") as advance:
        for block in in_blocks(boards):
            winners = _winners(hands, board, block, rules)
            counts += np.bincount(winners, minlength=len(counts))
            advance(len(winners))
    return counts


def _by_counting(hands: Sequence[Hand], board: Hand, deck: Hand, rules: Rules) -> Integers:
    to_come, sets = 5 - len(board), 1 << len(hands)
    live = np.zeros((13, 4), np.int64)
    live.flat[list(deck)] = 1
    held = [[*hand, *board] for hand in hands]

    keys = np.array([sum(RANK_KEYS[card // 4] for card in cards) for cards in held])
    plain = rank_table(rules, 7).take(keys[:, None] + _rank_lists(to_come)[0], mode="clip")
    plain_winners = winner_sets(plain)
    counts = np.bincount(plain_winners, _ways(live.sum(axis=1), to_come), sets)
    for lists, flushes, ways in _flush_boards(held, live, to_come, rules):
        winners = winner_sets(np.maximum(plain.take(lists, axis=1), flushes).reshape(len(held), -1))
        moved = np.flatnonzero(winners != plain_winners.take(lists).ravel())
        weights = ways.take(moved // lists.shape[1])
        counts += np.bincount(winners.take(moved), weights, sets)
        counts -= np.bincount(plain_winners.take(lists.take(moved)), weights, sets)
    return counts.astype(np.int64)


def _flush_boards(
    held: Sequence[Sequence[int]], live: Integers, to_come: int, rules: Rules
) -> Iterator[tuple[Integers, Integers, Integers]]:
    """Grids of boards that give someone a flush: off-suit ranks down, and suited ranks across.

    Each comes as its boards' rank lists, the players' flushes, and the ways to deal each row.
    """
    for suit in range(4):
        own = [rank_mask(card // 4 for card in cards if card % 4 == suit) for cards in held]
        gone = int((1 - live[:, suit]) @ (1 << np.arange(13)))
        off_suit = live.sum(axis=1) - live[:, suit]
        for suited in range(max(0, 5 - max(mask.bit_count() for mask in own)), to_come + 1):
            masks, lists = _grid(suited, to_come - suited)
            possible = np.flatnonzero(masks & gone == 0)
            flushes = flush_table(rules).take(np.array(own)[:, None, None] | masks.take(possible))
            yield lists.take(possible, axis=1), flushes, _ways(off_suit, to_come - suited)


@cache
def _rank_lists(cards: int) -> tuple[Integers, Integers]:
    """Every list of so many ranks, in order of key: the keys, and the ranks a card to a line."""
    lists = np.array(list(combinations_with_replacement(range(13), cards)), np.int64)
    keys = RANK_KEYS[lists].sum(axis=1)
    order = np.argsort(keys)
    return keys[order], lists[order].T.copy()


@cache
def _repeats(cards: int) -> tuple[Integers, Integers]:
    """How many earlier cards of its list share each card's rank, and the orders that makes."""
    ranks = _rank_lists(cards)[1]
    earlier = np.zeros_like(ranks)
    for position in range(1, cards):
        earlier[position] = (ranks[:position] == ranks[position]).sum(axis=0)
    return earlier, (earlier + 1).prod(axis=0)


def _ways(left: Integers, cards: int) -> Integers:
    """The ways to deal each list of ranks, given how many cards of each rank are left."""
    earlier, orders = _repeats(cards)
    ways: Integers = (left.take(_rank_lists(cards)[1]) - earlier).prod(axis=0) / orders
    return ways


@cache
def _grid(suited: int, others: int) -> tuple[Integers, Integers]:
    """Masks for every set of suited ranks, and the rank list that each makes with the others."""
    ranks = subsets(13, suited).astype(np.int64)
    keys = _rank_lists(others)[0][:, None] + RANK_KEYS[ranks].sum(axis=0)
    return (1 << ranks).sum(axis=0), _rank_lists(suited + others)[0].searchsorted(keys)
