"""Who holds what, checked once for everything that asks who wins."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from cardlab.cards import Card, Cards, Hand
from cardlab.columns import Integers
from cardlab.ranking import OMAHA_HOLE
from cardlab.rules import Rules

MOST_PLAYERS = 10


def seated(players: Iterable[Any]) -> list[Any]:
    """The players as a list, if there is a possible number of them."""
    if isinstance(players, str | Hand) or not isinstance(players, Iterable):
        raise ValueError(f"Give a list of players, such as ['As Ks', '2h 2d'], not {players!r}.")
    if not 2 <= len(listed := list(players)) <= MOST_PLAYERS:
        raise ValueError(f"There must be from 2 to {MOST_PLAYERS} players, not {len(listed)}.")
    return listed


def hole_cards(cards: Cards, player: int, rules: Rules) -> Hand:
    """A player's own cards: two, or four under Omaha's rules."""
    hand, wanted = Hand(cards), OMAHA_HOLE if rules.from_hand else 2
    if len(hand) != wanted:
        raise ValueError(f"Player {player} needs {wanted} cards, not {len(hand)} ({hand.text}).")
    return hand


def as_board(cards: Cards) -> Hand:
    """The shared cards, on one of the streets."""
    if len(board := Hand(cards)) not in (0, 3, 4, 5):
        raise ValueError(f"A board has 0, 3, 4 or 5 cards, not {len(board)} ({board.text}).")
    return board


def unseen(hands: Sequence[Hand], board: Hand, dead: Hand, rules: Rules, needed: int = 0) -> Hand:
    """The cards still in the deck. A card that is in two places is named."""
    places = {f"player {i}'s hand": hand for i, hand in enumerate(hands)}
    found: dict[Card, str] = {}
    for place, cards in (places | {"the board": board, "the dead cards": dead}).items():
        rules.check_cards(cards)
        for card in cards:
            if found.setdefault(card, place) != place:
                raise ValueError(f"{card.text} is in both {found[card]} and {place}.")
    left = Hand(card for card in rules.deck if card not in found)
    if len(left) < needed:
        raise ValueError(f"{needed} more cards are needed, but only {len(left)} are left.")
    return left


def winner_sets(strengths: Integers) -> Integers:
    """For each column of the players' strengths, a number with one bit for each winner."""
    best = strengths.max(axis=0)
    sets = np.zeros(len(best), np.uint16)
    for player, strength in enumerate(strengths):
        sets += (strength == best).astype(np.uint16) << player
    return sets


def pot_shares(counts: Integers, player: int) -> dict[Fraction, int]:
    """From the count of each set of winners: how often a player gets each share of the pot."""
    shares: dict[Fraction, int] = {}
    for winners in np.flatnonzero(counts).tolist():
        share = Fraction(winners >> player & 1, winners.bit_count())
        shares[share] = shares.get(share, 0) + int(counts[winners])
    return shares


def takings(
    counts: Integers, players: int
) -> tuple[tuple[int, ...], tuple[int, ...], tuple[Fraction, ...]]:
    """From the count of each set of winners: the players' wins, ties, and mean shares."""
    shares, deals = [pot_shares(counts, player) for player in range(players)], int(counts.sum())
    return (
        tuple(each.get(Fraction(1), 0) for each in shares),
        tuple(sum(n for share, n in each.items() if 0 < share < 1) for each in shares),
        tuple(Fraction(sum(share * n for share, n in each.items()), deals) for each in shares),
    )
