"""The layout that the fast code works in: a block of hands as bytes, one card position to a line.

`columns[0]` is the first card of every hand, contiguous in memory, so that NumPy handles dozens
of hands in one instruction. Bytes wrap silently past 255, so users never see them.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardlab.cards import FULL_DECK, Card, Hand

Columns: TypeAlias = NDArray[np.uint8]
Hands: TypeAlias = NDArray[np.int16]
Integers: TypeAlias = NDArray[np.integer[Any]]

BLOCK = 32_768
"""Hands in a block: few enough to stay in the processor's cache. Seeds depend on this number."""


def make_room() -> None:
    """Free one large, untouched array, after which glibc keeps the memory of smaller ones.

    Otherwise it hands each block's temporaries back to the system, and the page faults of getting
    them again can take as long as the work.
    """
    np.empty(16_000_000, np.uint8)


def as_hands(hands: ArrayLike, sizes: Collection[int], deck: Hand = FULL_DECK) -> Integers:
    """Check that a user's array has one hand to a row, of one of the given sizes."""
    array = _as_rows(hands)
    if array.dtype.kind not in "iu":
        raise ValueError(f"Cards are whole numbers from 0 to 51, not {array.dtype} values.")
    if array.shape[1] not in sizes:
        wanted = " or ".join(map(str, sizes))
        raise ValueError(f"Each hand needs {wanted} cards, not {array.shape[1]}.")
    if len(deck) < 52 and (strays := array[~np.isin(array, deck)]).size:
        raise ValueError(f"{Card(int(strays[0])).text} is not in this deck of {len(deck)} cards.")
    return array


def _as_rows(hands: ArrayLike) -> NDArray[Any]:
    try:
        array = np.asarray(hands)
    except ValueError:
        raise ValueError("Every hand must have the same number of cards.") from None
    if array.dtype.kind == "U" and array.ndim in (1, 2) and not isinstance(hands, str):
        return _as_rows([Hand(row) for row in array.tolist()])
    if array.shape[1:] == (4, 13):
        raise ValueError(
            "These are whole deals. Take one seat with deals[:, 0], or every hand with "
            "deals.reshape(-1, 13); but a deal's four hands are not independent, as a test needs."
        )
    if array.ndim != 2:
        raise ValueError(
            f"Expected an array with one hand to a row, but its shape is {array.shape}. "
            "For a single hand, write [hand] or use evaluate(hand)."
        )
    return array


def in_blocks(columns: Columns, size: int = BLOCK) -> Iterator[Columns]:
    """So many hands at a time."""
    return (columns[:, start : start + size] for start in range(0, columns.shape[1], size))


def checked_blocks(hands: Integers) -> Iterator[Columns]:
    """Cut a user's hands into blocks, refusing any row that one deck could not have dealt."""
    make_room()
    for start in range(0, len(hands), BLOCK):
        rows = hands[start : start + BLOCK]
        columns = rows.T.astype(np.uint8, order="C")
        if rows.min() < 0 or rows.max() > 51 or has_repeat(columns).any():
            for number, row in enumerate(rows.tolist(), start):
                try:
                    Hand(row)
                except ValueError as error:
                    raise ValueError(f"Row {number}: {error}") from None
        yield columns


def has_repeat(columns: Columns) -> NDArray[np.bool_]:
    """Whether each hand holds some card twice."""
    found = np.zeros(columns.shape[1], bool)
    for position in range(1, len(columns)):
        found |= (columns[:position] == columns[position]).any(axis=0)
    return found


def by_blocks(work: Callable[[Columns], Integers], hands: Integers) -> Hands:
    """Apply `work`, which gives one small number per hand, to a user's array of any length."""
    results = np.empty(len(hands), np.int16)
    for block, columns in enumerate(checked_blocks(hands)):
        results[block * BLOCK : (block + 1) * BLOCK] = work(columns)
    return results


def count_true(tests: NDArray[np.bool_]) -> Columns:
    """How many lines of `tests` hold for each hand, without leaving bytes."""
    total: Columns = tests.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return total


def count_codes(codes: Integers, outcomes: int) -> list[int]:
    """How often each code from 0 up appears."""
    if codes.itemsize * outcomes <= 16:  # a few quick passes beat one bincount
        return [int(np.count_nonzero(codes == code)) for code in range(outcomes)]
    counts: list[int] = np.bincount(codes, minlength=outcomes).tolist()
    return counts
