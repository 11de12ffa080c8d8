"""The commands of compose.yaml without containers. $STACK_BIN is the folder of their `kyas`."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest
import yaml

from kyas.items import Stage
from tests.support.sample_web import TITLES, sample_web
from tests.support.scrapyd import CHECKOUT, Scrapyd
from tests.support.servers import free_port, wait_until

SERVICES = yaml.safe_load((CHECKOUT / "compose.yaml").read_text())["services"]
KYAS = Path(os.environ.get("STACK_BIN") or Path(sys.executable).parent, "kyas")
TOKEN = "a-token-for-the-stack"


class Service:
    """Nothing restarts it, so one that is alive at the end has never died."""

    def __init__(self, name, folder, environment):
        self.name, self.port, self.log = name, free_port(), folder / f"{name}.log"
        local = {"kyas": KYAS, "0.0.0.0": "127.0.0.1", "8400": str(self.port)}
        command = [local.get(word, word) for word in SERVICES[name]["command"]]
        own = {"KYAS_METRICS_PORT": str(self.port), "KYAS_HOME": str(folder / name)}
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, cwd=folder, env=environment | own, stderr=log)

    @property
    def lines(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def has_started(self):
        assert self.process.poll() is None, self.log.read_text()
        return any(
            line["message"].startswith(("Working on", "The dashboard")) for line in self.lines
        )

    def get(self, path):
        url, headers = f"http://127.0.0.1:{self.port}{path}", {"authorization": f"Bearer {TOKEN}"}
        return httpx2.get(url, headers=headers, trust_env=False, timeout=60).raise_for_status()

    def end(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def environment(postgres, nats, minio, web):
    declared = SERVICES["decide"]["environment"]
    local = minio.environment | {
        "KYAS_DATABASE_URL": postgres.new_database(),
        "KYAS_BLOBS_URL": minio.new_place(),
        "KYAS_NATS_URL": nats.url,
        "KYAS_METRICS_HOST": "127.0.0.1",
        "KYAS_METRICS_PORT": str(free_port()),
        "PGPASSWORD": "unused",
    }
    assert local.keys() <= declared.keys()
    proxy = {"http_proxy": web.origin, "https_proxy": web.origin, "no_proxy": "127.0.0.1"}
    return declared | local | proxy | {"PATH": os.environ["PATH"], "KYAS_TOKEN": TOKEN}


def test_the_stack_crawls_the_demo_web(environment, scrapyd_programs, web, tmp_path):
    web.update(sample_web())
    with ExitStack() as stack:
        services = {name: Service(name, tmp_path, environment) for name in (*Stage, "serve")}
        for service in services.values():
            stack.callback(service.end)
        scrapyd = stack.enter_context(Scrapyd(scrapyd_programs, tmp_path / "scrapyd", environment))
        scrapyd.deploy()
        for service in services.values():
            wait_until(service.has_started, service.name, 180)

        settings = {"DOWNLOAD_DELAY": 0, "KYAS_RENDER": "never"}
        job = scrapyd.schedule("focused", settings, job="pdbi", seeds="http://jendela.test/")
        log = scrapyd.wait(job)
        api = services["serve"].get
        wait_until(lambda: not api("/api/jobs/pdbi").json()["status"]["waiting"], "the queues", 180)

        ask = [KYAS, "status", "--scrapyd-job", job]
        assert subprocess.run(ask, env=environment, cwd=tmp_path, check=False).returncode == 0, log
        assert "traceback" not in log.lower()
        titles = {each["entry"]["title"] for each in api("/api/entries").json()["items"]}
        assert titles >= {*TITLES, "Tari Piring"}  # the last is from a PDF
        for stage in Stage:
            services[stage].get("/readyz")
            worked = f'kyas_stage_seconds_count{{kyas_job="pdbi",stage="{stage}"}}'
            assert worked in services[stage].get("/metrics").text
        for service in services.values():
            assert service.has_started()
            service.process.send_signal(signal.SIGTERM)
        for service in services.values():
            assert service.process.wait(60) == 0, service.log.read_text()
            assert [line for line in service.lines if line["level"] != "INFO"] == []
            assert "traceback" not in service.log.read_text().lower()
