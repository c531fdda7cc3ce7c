"""One hand at a time: the cards that play, and what to call them."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import total_ordering
from typing import Any

from cardlab.cards import RANK_LABELS, RANK_NAMES, Card, Cards, Hand
from cardlab.ranking import RANK_KEYS, flush_helps, flush_table, ladder, rank_table
from cardlab.rules import ROYAL_RANKS, Category, Rules, as_rules

MOST_CARDS = 13
_KEYS: list[int] = RANK_KEYS.repeat(4).tolist()

_PHRASES = {
    Category.BUST: "{top} high",
    Category.ONE_PAIR: "a pair of {first}",
    Category.TWO_PAIRS: "{first} and {second}",
    Category.THREE_OF_A_KIND: "three {first}",
    Category.STRAIGHT: "{a_top}-high straight",
    Category.FLUSH: "{a_top}-high flush",
    Category.FULL_HOUSE: "{first} full of {second}",
    Category.FOUR_OF_A_KIND: "four {first}",
    Category.STRAIGHT_FLUSH: "{a_top}-high straight flush",
}


@total_ordering
@dataclass(frozen=True, repr=False)
class Evaluation:
    """What a hand is worth. The greater wins; `cards` has those that count most first."""

    rules: Rules
    strength: int
    category: Category = field(compare=False)
    cards: Hand = field(compare=False)

    @property
    def qualifies(self) -> bool:
        """Whether the hand counts at all. Only rules with a qualifier can say no."""
        return self.strength > 0

    @property
    def royal(self) -> bool:
        """Whether this is the straight flush from ten up to ace."""
        return self.category == Category.STRAIGHT_FLUSH and self.cards.ranks[::-1] == [*ROYAL_RANKS]

    @property
    def description(self) -> str:
        """The hand in words, as a player would say it."""
        ranks = self.cards.ranks
        listed = "-".join(RANK_LABELS[rank] for rank in ranks)
        if not self.qualifies:
            return "no qualifying hand"
        if self.rules.rainbow:
            return f"{listed}, a {len(ranks)}-card hand"
        if self.rules.lowest_wins and self.category == Category.BUST:
            return f"{listed}, {RANK_NAMES[ranks[0]]} high"
        if self.royal:
            return "a royal flush"
        top, second = RANK_NAMES[ranks[0]], next((r for r in ranks if r != ranks[0]), 0)
        a_top = f"an {top}" if top[0] in "ae" else f"a {top}"
        words = {"top": top, "a_top": a_top, "first": plural(ranks[0]), "second": plural(second)}
        return _PHRASES[self.category].format(**words)

    def __lt__(self, other: Evaluation) -> bool:
        if not isinstance(other, Evaluation):
            return NotImplemented
        if other.rules != self.rules:
            raise ValueError(f"Cannot compare {self.rules.name} hands with {other.rules.name}.")
        return self.strength < other.strength

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"<{self.category}: {self.description} ({self.cards.text})>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from cardlab.views.cards import show_hands

        picture = show_hands([self.cards], [f"{self.category}: {self.description}"])
        return picture._repr_mimebundle_()


def plural(rank: int) -> str:
    """'sixes', 'aces'."""
    return RANK_NAMES[rank] + ("es" if RANK_NAMES[rank] == "six" else "s")


def evaluate(hand: Cards, rules: str | Rules = "standard", board: Cards = ()) -> Evaluation:
    """The best hand that these cards make, together with any shared cards on the `board`.

    >>> evaluate("3s As 3d Td Ah 9c 2c")
    <Two pairs: aces and threes (As Ah 3s 3d Td)>
    >>> evaluate("Ad 2c 3h 4s 5c") < evaluate("2d 3c 4h 5s 6c")
    True
    """
    ranking, own, shared = as_rules(rules), Hand(hand), Hand(board)
    plays, rungs = _plays(own, shared, ranking), ladder(ranking).strengths

    def kind(play: list[Card]) -> tuple[tuple[int, ...], bool]:
        suits = len({card % 4 for card in play})
        if ranking.rainbow and suits < len(play):
            return (), False
        return tuple(sorted(card // 4 for card in play)), suits == 1 and not ranking.rainbow

    best = max(plays, key=lambda play: rungs.get(kind(play), -1))
    category, ordered = ranking.judge(*kind(best))
    best.sort(key=lambda card: ordered.index(card.rank))
    return Evaluation(ranking, rungs[kind(best)], category, Hand(best))


def _plays(own: Hand, board: Hand, rules: Rules) -> list[list[Card]]:
    """Every choice of cards that the rules allow."""
    if len(cards := list(own + board)) > MOST_CARDS:
        raise ValueError(f"At most {MOST_CARDS} cards can be evaluated, not {len(cards)}.")
    rules.check_cards(cards)
    choices = rules.choices(len(own), len(board))
    if not choices or len(cards) < rules.size:
        need = f"{rules.size} cards, not {len(cards)}"
        if mine := rules.from_hand:
            need = f"{mine} cards from the hand and {rules.size - mine} from the board"
            need += f", which have {len(own)} and {len(board)}"
        raise ValueError(f"Under {rules.name} rules a hand needs {need}.")
    return [[cards[position] for position in choice] for choice in choices]


def strength_of(own: Hand, board: Hand, rules: Rules) -> int:
    """The strength that `evaluate` finds, for cards known to be sound. Tables make it quicker."""
    cards = [*own, *board]
    if not (rules.any_five and 5 <= len(cards) <= 7 and flush_helps(rules)):
        return evaluate(own, rules, board).strength
    by_suit = [0, 0, 0, 0]
    for card in cards:
        by_suit[card & 3] |= 1 << (card >> 2)
    plain = rank_table(rules, len(cards))[sum(map(_KEYS.__getitem__, cards))]
    longest = max(by_suit, key=int.bit_count)
    return int(max(plain, flush_table(rules)[longest]) if longest.bit_count() >= 5 else plain)
