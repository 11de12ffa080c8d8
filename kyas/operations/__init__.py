"""What an operator sees of KYAS: metrics, health, logs, and how a Scrapyd job ended."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kyas.config import Config
    from kyas.operations.metrics import Metrics
    from kyas.store import Store


@contextmanager
def monitored(config: Config, store: Store | None) -> Iterator[Metrics | None]:
    """Serve /metrics, /healthz and /readyz meanwhile, if KYAS_METRICS_PORT is set."""
    if config.metrics_port is None:
        yield None
        return
    from kyas.operations.endpoint import serving
    from kyas.operations.metrics import Metrics

    with (
        Metrics(store) as metrics,
        serving(metrics.registry, config.metrics_host, config.metrics_port),
    ):
        yield metrics
