"""The metrics of one process. Their label is `kyas_job`, for `job` is Prometheus's own."""

from collections.abc import Iterator
from importlib.metadata import version
from typing import Self

from prometheus_client import CollectorRegistry, Counter, Histogram, Info, ProcessCollector
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from kyas.extensions.monitoring.endpoint import services
from kyas.extensions.monitoring.store_metrics import StoreMetrics
from kyas.store import Store
from kyas.utils import process_stats

_STAGE_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 120)
_DOWNLOAD_BUCKETS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)


class Metrics:
    def __init__(self, store: Store | None) -> None:
        self.registry = registry = CollectorRegistry()
        self._stats = Counter(
            "kyas_stats", "What this process has done", ["kyas_job", "stat"], registry=registry
        )
        self._stages = Histogram(
            "kyas_stage_seconds",
            "The time of one record at a stage, with its commit",
            ["kyas_job", "stage"],
            buckets=_STAGE_BUCKETS,
            registry=registry,
        )
        self._responses = Counter(
            "kyas_responses", "Responses downloaded", ["kyas_job", "status"], registry=registry
        )
        self._bytes = Counter(
            "kyas_response_bytes", "Their bodies, as sent", ["kyas_job"], registry=registry
        )
        self._downloads = Histogram(
            "kyas_download_seconds",
            "The time from a request to its response's headers",
            ["kyas_job"],
            buckets=_DOWNLOAD_BUCKETS,
            registry=registry,
        )
        Info("kyas_build", "The version of KYAS", registry=registry).info(
            {"version": version("kyas")}
        )
        ProcessCollector(registry=registry)
        registry.register(_Services())
        if store:
            registry.register(StoreMetrics(store))

    def __enter__(self) -> Self:
        process_stats.listeners.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        process_stats.listeners.remove(self)

    def count(self, job: str, stat: str) -> None:
        self._stats.labels(job, stat).inc()

    def time(self, job: str, stage: str, seconds: float) -> None:
        self._stages.labels(job, stage).observe(seconds)

    def downloaded(self, job: str, status: int, size: int, seconds: float | None) -> None:
        self._responses.labels(job, status).inc()
        self._bytes.labels(job).inc(size)
        if seconds is not None:
            self._downloads.labels(job).observe(seconds)


class _Services(Collector):
    def collect(self) -> Iterator[Metric]:
        family = GaugeMetricFamily(
            "kyas_service_up", "0 while this process waits for a server", labels=["service"]
        )
        for name, up in services().items():
            family.add_metric([name], up)
        yield family
