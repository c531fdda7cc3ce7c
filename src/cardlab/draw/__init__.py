"""Draw poker: keep some of five cards, and replace the rest from the 47 not yet seen.

A strategy is a function from a `Hand` to the cards to keep. Wrap it in `Strategy` to say more
about it, for instance that it works on whole arrays.
"""

from cardlab.draw.best_play import best_strategy, hold_values
from cardlab.draw.comparison import Comparison, compare
from cardlab.draw.experiments import before_and_after, final_category, head_to_head, payout
from cardlab.draw.mistakes import costliest_mistakes
from cardlab.draw.payouts import JACKS_OR_BETTER, pay
from cardlab.draw.strategies import Strategy, chase_draws, keep_matches

__all__ = [
    "JACKS_OR_BETTER",
    "Comparison",
    "Strategy",
    "before_and_after",
    "best_strategy",
    "chase_draws",
    "compare",
    "costliest_mistakes",
    "final_category",
    "head_to_head",
    "hold_values",
    "keep_matches",
    "pay",
    "payout",
]
