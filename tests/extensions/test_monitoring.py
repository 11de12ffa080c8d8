import json
import signal
import socket
import subprocess
import sys
from threading import Event, Thread
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from prometheus_client.parser import text_string_to_metric_families

from kyas.config import Config
from kyas.errors import InputError
from kyas.extensions.monitoring.serving import monitored
from kyas.providers import usage
from kyas.store.outages import Outages
from kyas.utils import process_stats
from tests.support.servers import free_port, wait_until
from tests.support.sites import ROOT, crawl_site
from tests.support.web import Reply, article


def get(port, path):
    try:
        with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}{path}") as response:
            return response.status, response.read().decode()
    except HTTPError as error:
        return error.code, error.read().decode()


def scrape(port):
    """By name and the labels' values, these in the order of their names."""
    try:
        text = get(port, "/metrics")[1]
    except OSError:
        return {}
    samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
    return {(s.name, *(value for _, value in sorted(s.labels.items()))): s.value for s in samples}


def on(ports, **others):
    return Config.read({"KYAS_METRICS_PORT": ports, **others})


def test_counts_timings_and_spend_are_served(store):
    store.write(lambda db: usage.reserve(db, 2e10, "main", "c1", 1200, 0.25))
    store.write(lambda db: usage.reserve(db, 1.0, "main", "long ago", 5, 9.0))
    with monitored(on(port := free_port()), store):
        process_stats.count("bees", "pages/fetched")
        with process_stats.timing("bees", "gate"):
            pass
        found = scrape(port)
    assert found["kyas_stats_total", "bees", "pages/fetched"] == 1
    assert found["kyas_stage_seconds_bucket", "bees", "120.0", "gate"] == 1
    assert found["kyas_provider_day_dollars", "main"] == 0.25
    assert found["kyas_provider_day_tokens", "main"] == 1200
    assert not process_stats.listeners
    assert not scrape(port)


def test_a_process_is_not_ready_while_it_waits_for_a_server():
    back = Event()

    def ask():
        if not back.is_set():
            raise ConnectionError

    outages = Outages("db://host/name?password=hush", lambda _: "refused", lambda: True)
    waiting = Thread(target=outages.retry_until_up, args=(ask,), daemon=True)
    with monitored(on(port := free_port()), None):
        waiting.start()
        wait_until(lambda: outages.away)
        status, body = get(port, "/readyz")
        assert status == 503
        assert "db://host/name" in json.loads(body)["away"]
        assert get(port, "/healthz")[0] == 200
        assert scrape(port)["kyas_service_up", "db://host/name"] == 0
        back.set()
        waiting.join()
        assert "db://" not in get(port, "/readyz")[1]
        assert get(port, "/")[0] == 404


def test_a_taken_port_is_passed_over_or_refused():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(InputError, match=f"{port} is taken"), monitored(on(port), None):
            pass
        with monitored(on(f"{port}-{port + 20}"), None):
            assert process_stats.listeners


@pytest.mark.parametrize("ports", ["0", "http", "9411-9410", "70000", "1-2-3", "-1"])
def test_what_is_no_port_is_refused(ports):
    with pytest.raises(InputError, match=r"KYAS_METRICS_PORT: should be a port, or a range"):
        on(ports)


@pytest.mark.slow
def test_nothing_is_imported_unless_a_port_is_set():
    code = (
        "import sys, kyas.extensions.monitoring, kyas.commands.work, kyas.config as c\n"
        "with kyas.extensions.monitoring.serving.monitored(c.Config(), None):\n"
        "    print('prometheus_client' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.slow
def test_a_crawl_shows_its_downloads_and_its_frontier(kyas, web):
    release = Event()
    web[f"{ROOT}/"] = article("Home") + '<a href="/late">late</a>'
    web[f"{ROOT}/late"] = lambda _: release.wait(60) and Reply("gone", 404)
    port = free_port()
    crawl = kyas.start("crawl", "site", "-a", f"url={ROOT}/", KYAS_METRICS_PORT=port)
    wait_until(lambda: web.visits("/late"))
    wait_until(lambda: ("kyas_stage_seconds_count", "site-search", "publish") in scrape(port))
    found = scrape(port)
    release.set()
    assert crawl.wait().status == 0
    assert found["kyas_stats_total", "site-search", "pages/fetched"] == 1
    assert found["kyas_responses_total", "site-search", "200"] == 1
    assert found["kyas_download_seconds_bucket", "site-search", "+Inf"] >= 2
    assert found["kyas_stage_seconds_count", "site-search", "intake"] >= 1
    assert found["kyas_frontier_urls", "site-search"] >= 1


@pytest.mark.slow
def test_a_worker_shows_its_stage_and_what_waits(kyas, web):
    web[f"{ROOT}/"] = article("Home")
    crawl_site(kyas, KYAS_CLASSIFY_ENABLED=0)
    port = free_port()
    worker = kyas.start("work", "--follow", "--stage", "classify", KYAS_METRICS_PORT=port)
    waits = "kyas_queue_records", "site-search", "extract", "waiting"
    wait_until(lambda: scrape(port).get(waits) == 1)
    found = scrape(port)
    assert found["kyas_stage_seconds_count", "site-search", "classify"] == 1
    assert found["kyas_dead_letters", "site-search", "extract"] == 0
    assert get(port, "/readyz")[0] == 200
    assert worker.stop_when(lambda: True, signal.SIGTERM).status == 0


def test_a_crawl_without_a_free_port_is_refused(kyas, web):
    port = web.origin.rpartition(":")[2]
    said = kyas.refusal("crawl", "site", "-a", f"url={ROOT}/", KYAS_METRICS_PORT=port)
    assert f"KYAS_METRICS_PORT: {port} is taken" in said
