"""Whether the servers that this process needs are there."""

from __future__ import annotations

from kyas.store.outages import watched


def services() -> dict[str, bool]:
    """Whatever is waited for with an `Outages`, by name. No server is asked: this is what the
    work itself last met."""
    found: dict[str, bool] = {}
    for outages in watched():
        name = outages.service.partition("?")[0]  # a query may hold a password
        found[name] = found.get(name, True) and not outages.away
    return dict(sorted(found.items()))
