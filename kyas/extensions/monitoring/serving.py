"""Serves metrics and health for as long as a crawl or a worker runs."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kyas.config import Config
    from kyas.extensions.monitoring.metrics import Metrics
    from kyas.store import Store


@contextmanager
def monitored(config: Config, store: Store | None) -> Iterator[Metrics | None]:
    """Serve /metrics, /healthz and /readyz meanwhile, if KYAS_METRICS_PORT is set."""
    if config.metrics_port is None:
        yield None
        return
    from kyas.extensions.monitoring.endpoint import serving
    from kyas.extensions.monitoring.metrics import Metrics

    with (
        Metrics(store) as metrics,
        serving(metrics.registry, config.metrics_host, config.metrics_port),
    ):
        yield metrics
