"""The caps on what all workers together may spend in any 24 hours."""

from dataclasses import dataclass

from sqlalchemy import Connection

from kyas.providers import usage as stored
from kyas.providers.base import ProviderPause, Usage
from kyas.providers.breaker import POLL_SECONDS

WINDOW_SECONDS = 24 * 3600.0


@dataclass(frozen=True)
class SpendingCap:
    """Calls with a price count towards `cost`, and the others towards `tokens`."""

    cost: float
    tokens: int

    def describe(self, *, priced: bool) -> str:
        if priced:
            return f"${self.cost:g} in 24 hours (KYAS_BUDGET)"
        return f"{self.tokens:,} tokens in 24 hours (KYAS_BUDGET_TOKENS)"

    def wait(self, db: Connection, need: Usage, now: float, timeout: float) -> ProviderPause | None:
        """Return None if there is room for `need`, or else the pause until there is.

        A reservation older than `timeout` is taken to be a dead worker's, and stays spent."""
        priced = need.cost is not None

        def amount(tokens: int, cost: float | None) -> float:
            if priced:
                return cost or 0.0
            return tokens if cost is None else 0

        wanted = amount(need.tokens, need.cost)
        if not wanted:
            return None
        spent = stored.spend_since(db, now - WINDOW_SECONDS)
        cap = self.cost if priced else self.tokens
        excess = (spent.cost if priced else spent.unpriced_tokens) + wanted - cap
        if excess <= 0:
            return None
        budget = f"the budget of {self.describe(priced=priced)}"
        charges = stored.charges_since(db, now - WINDOW_SECONDS)
        under_way = [c for c in charges if not c.settled and c.made_at > now - timeout]
        if sum(amount(c.tokens, c.cost) for c in under_way) >= excess:
            return ProviderPause(f"calls under way have reserved {budget}", now + POLL_SECONDS)
        for charge in charges:
            excess -= amount(charge.tokens, charge.cost)
            if excess <= 0:
                return ProviderPause(f"{budget} is spent", charge.made_at + WINDOW_SECONDS)
        return ProviderPause(f"{budget} is too small for this call", now + WINDOW_SECONDS)
