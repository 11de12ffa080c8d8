"""The checkout, deployed to a real Scrapyd."""

import json
import os
import signal
import subprocess
import zipfile
from importlib.metadata import version

import pytest

from tests.support import pdfs
from tests.support.cli import Cli
from tests.support.scrapyd import Scrapyd
from tests.support.servers import wait_until
from tests.support.sites import ABOUT_BEES, BEES
from tests.support.web import Reply, Web, article

pytestmark = pytest.mark.slow

DANCE = (
    "Tari Lengger adalah tarian tradisional yang berasal dari Banyumas, Jawa Tengah. Tarian ini "
    "dibawakan dalam upacara adat dan diiringi musik calung sebagai warisan budaya masyarakat."
)
PROJECT = {
    "jobs/bees/job.yaml": BEES,
    "jobs/bees/seeds.txt": "http://bees.test/",
    "jobs/bees/.env": "TOKEN=not to be shipped",
    "wasps/job.yaml": BEES.replace("name: bees", "name: wasps"),
    "sites/blog.yaml": "url: http://blog.test/\nheaders: {X-From: egg}\n",
}
# Whatever the package holds is used once, from the zip.
TOUR = """
import pkgutil, sys
from importlib import import_module
import kyas
from kyas.extraction.extractor import Extractor
from kyas.jobs import load_job
from kyas.utils.plugins import plugins
from importlib.metadata import distribution

assert ".egg" in kyas.__spec__.origin
for module in pkgutil.walk_packages(kyas.__path__, "kyas."):
    if not module.name.endswith((".env", ".__main__")):
        import_module(module.name)
for entry in distribution("kyas").entry_points:
    entry.load()
for name in [*plugins("jobs"), "wasps"]:
    Extractor(load_job(name))
print(*sorted(plugins("jobs")))
"""


@pytest.fixture(scope="module")
def web():
    with Web() as served:
        yield served


@pytest.fixture(scope="module")
def kyas(tmp_path_factory, web):
    cli = Cli(tmp_path_factory.mktemp("operator"), web.origin)
    yield cli
    cli.close()


@pytest.fixture(scope="module")
def scrapyd(scrapyd_programs, tmp_path_factory, kyas, web):
    environment = {"http_proxy": web.origin, "https_proxy": web.origin, "KYAS_HOME": str(kyas.home)}
    with Scrapyd(scrapyd_programs, tmp_path_factory.mktemp("scrapyd"), environment) as server:
        server.egg = server.deploy(PROJECT)
        yield server


def run(scrapyd, spider, settings=(), **arguments):
    job = scrapyd.schedule(spider, {"DOWNLOAD_DELAY": 0, **dict(settings)}, **arguments)
    log = scrapyd.wait(job)
    assert "Traceback" not in log + scrapyd.log.read_text()
    return job, log


def outcome(kyas, job):
    result = kyas.attempt("status", "--scrapyd-job", job, "--jsonl")
    return result.status, result.rows[0]


def test_the_egg_holds_every_file_of_the_package_and_no_hidden_one(scrapyd):
    packed = set(zipfile.ZipFile(scrapyd.egg).namelist())
    files = [file for file in (scrapyd.source / "kyas").rglob("*") if file.is_file()]
    missing = {str(file.relative_to(scrapyd.source)) for file in files} - packed
    assert not missing, "add their kind to package-data in pyproject.toml"
    assert "kyas/_project/wasps/job.yaml" in packed
    assert not [name for name in packed if name.endswith("/.env")]


def test_modules_plugins_and_jobs_load_from_the_zip(scrapyd, tmp_path):
    command = [scrapyd.programs / "python", "-c", TOUR]
    environment = {"PYTHONPATH": str(scrapyd.egg)}
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == ["directory", "pdbi", "site-search"], done.stderr


def test_a_site_config_of_the_project_is_crawled(scrapyd, kyas, web):
    web["http://blog.test/"] = article("A first post")
    job, log = run(scrapyd, "site", site="sites/blog.yaml", _version="1")
    assert "The crawl ended" in log
    headers = web.visits("http://blog.test/")[0].headers
    assert (headers["x-from"], headers["user-agent"]) == ("egg", f"kyas/{version('kyas')}")
    assert [record["url"] for record in kyas.export("records")] == ["http://blog.test/"]
    status, told = outcome(kyas, job)
    assert status == 0
    assert (told["state"], told["job"], told["version"]) == ("finished", "site-search", "1")


def test_a_worker_in_the_checkout_continues_a_deployed_job(scrapyd, kyas, web):
    web["http://bees.test/"] = f"<title>Bees</title><p>{ABOUT_BEES}</p>"
    settings = {"KYAS_GATE_ENABLED": 0, "KYAS_LOG_FORMAT": "json"}
    job, log = run(scrapyd, "focused", settings, job="jobs/bees", seeds="jobs/bees/seeds.txt")
    assert {json.loads(line)["scrapyd_job"] for line in log.splitlines()} == {job}
    kyas.write("jobs/bees/job.yaml", BEES)
    assert "bees: 1 relevant" in kyas("work").err


def test_a_pdf_becomes_a_published_entry(scrapyd, kyas):
    """With the gate's model, the gazetteer, the reader's own process and both kinds of template."""
    kyas.write("books/tari.pdf", pdfs.book("# Tari Lengger", DANCE, DANCE))
    site = kyas.folder / "site"
    settings = {"KYAS_MODE": "live", "KYAS_PUBLISHER": "static", "KYAS_PUBLISHER_URL": site}
    job, log = run(scrapyd, "archive", settings, job="pdbi", path=kyas.folder / "books")
    assert outcome(kyas, job)[0] == 0, log
    assert "Tari Lengger" in [c["entity_name"] for c in kyas.export("candidates")], log
    assert (site / "index.html").exists(), log


def test_a_job_that_fails_at_once_says_why(scrapyd, kyas):
    job, log = run(scrapyd, "focused", job="pdbl")
    assert "did you mean 'pdbi'?" in log
    result = kyas.attempt("status", "--scrapyd-job", job)
    assert result.status == 1
    assert f"{job} (crawl focused) failed: pdbl: neither a job file" in result.out


def test_a_killed_job_has_failed(scrapyd, kyas, web):
    web["http://slow.test/"] = Reply("late", delay=60)
    job = scrapyd.schedule("site", url="http://slow.test/")
    wait_until(lambda: web.visits("http://slow.test/robots.txt"))
    assert outcome(kyas, job)[0] == 3
    os.kill(scrapyd.pid_of(job), signal.SIGKILL)
    scrapyd.wait(job)
    status, told = outcome(kyas, job)
    assert (status, told["reason"]) == (1, "its process was killed")
