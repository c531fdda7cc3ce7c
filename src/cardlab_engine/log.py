"""The log of a hand, and the table as it stood after each line of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from operator import add
from typing import NamedTuple

from cardlab_engine.actions import Holding, spoken
from cardlab_engine.chips import Chips, figure

_PHRASES = {
    "ante": "{who} ante{s} {chips}",
    "blind": "{who} post{s} a blind of {chips}",
    "bring-in": "{who} bring{s} it in for {chips}",
    "hole": "{who} {be} dealt {cards}",
    "board": "The dealer turns {cards}",
    "fold": "{who} fold{s}",
    "check": "{who} check{s}",
    "call": "{who} call{s} {chips}",
    "bet": "{who} bet{s} {to}",
    "raise": "{who} raise{s} to {to}",
    "discard": "{who} discard{s} {cards}",
    "return": "{who} take{s} back {chips}, which nobody called",
    "collect": "The bets go into the pot",
    "show": "{who} show{s} {cards}",
    "muck": "{who} muck{s}",
    "win": "{who} win{s} {chips}{pot}",
}


class Event(NamedTuple):
    """One line of the log. `chips` is how many moved, and `to` the player's whole bet after it."""

    kind: str
    player: int | None = None
    name: str = ""
    chips: Chips = 0
    to: Chips = 0
    cards: Holding = ()
    up: int = 0
    """How many of the cards, counting from the last, all can see."""
    pot: str = ""
    """Which pot a win comes from, if there are several."""

    @property
    def gain(self) -> Chips:
        """What the event adds to its player's stack."""
        return self.chips if self.kind in ("win", "return") else -self.chips

    def hidden(self) -> "Event":
        """The event as the other players see it."""
        down = len(self.cards) - self.up
        return self._replace(cards=(None,) * down + self.cards[down:]) if down else self

    def __repr__(self) -> str:
        cards = spoken(self.cards) or "nothing"
        amounts = {"chips": figure(self.chips), "to": figure(self.to)}
        grammar = {"s": "", "be": "are"} if self.name == "You" else {"s": "s", "be": "is"}
        pot = self.pot and f" from the {self.pot}"
        return _PHRASES[self.kind].format(who=self.name, cards=cards, pot=pot, **amounts, **grammar)


@dataclass(frozen=True)
class Moment:
    """The table just after an `event`. `pot` leaves out the bets still in front of the players."""

    event: Event | None
    stacks: tuple[Chips, ...]
    bets: tuple[Chips, ...]
    cards: tuple[Holding, ...]
    collected: tuple[Chips, ...]
    """What each player has put into the pot."""
    board: Holding = ()
    pot: Chips = 0
    out: frozenset[int] = frozenset()
    shown: frozenset[int] = frozenset()


def moments(stacks: Sequence[Chips], log: Sequence[Event]) -> Iterator[Moment]:
    """The table before the first event, and then after each."""
    nothing = (0,) * len(stacks)
    now = Moment(None, tuple(stacks), nothing, ((),) * len(stacks), nothing)
    yield now
    for event in log:
        now = replace(_after(now, event), event=event)
        yield now


def _after(now: Moment, event: Event) -> Moment:
    kind, seat = event.kind, event.player
    if kind == "board":
        return replace(now, board=now.board + event.cards)
    if seat is None:
        collected, cleared = tuple(map(add, now.collected, now.bets)), (0,) * len(now.bets)
        return replace(now, pot=now.pot + sum(now.bets), bets=cleared, collected=collected)
    stacks, bets, cards = list(now.stacks), list(now.bets), list(now.cards)
    stacks[seat] += event.gain
    if kind == "win":
        return replace(now, stacks=tuple(stacks), pot=now.pot - event.chips)
    bets[seat] -= event.gain
    cards[seat] = _held_after(cards[seat], event)
    out = now.out | {seat} if kind in ("fold", "muck") else now.out
    shown = now.shown | {seat} if kind == "show" else now.shown
    return replace(
        now, stacks=tuple(stacks), bets=tuple(bets), cards=tuple(cards), out=out, shown=shown
    )


def _held_after(held: Holding, event: Event) -> Holding:
    if event.kind != "discard":
        return event.cards if event.kind == "show" else held + event.cards
    left = list(held)
    for card in event.cards:
        left.remove(card if card in left else None)
    return tuple(left)
