import json
import shutil
import socket
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from sqlalchemy import inspect

from kyas.cli.doctor import examine, stores
from kyas.config import Config
from kyas.store import Store, jobs
from kyas.store.engines import make_engine
from tests.support.nats import Nats
from tests.support.servers import free_port
from tests.support.web import Reply

SECRET = "correct-horse-battery"


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    """Keyword arguments are settings without their prefix. Gives the findings by part."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def run(*references, timeout=60, **settings):
        config = Config(**{"home": tmp_path / "home", "render": "never", **settings})
        found = list(examine(config, references, timeout))
        assert SECRET not in repr(found)
        assert all(f.mend for f in found if f.verdict in {"failed", "warning"})
        return {f.part: f for f in found}

    return run


def as_json(data, status=200):
    return Reply(json.dumps(data), status, content_type="application/json")


@pytest.mark.slow
def test_a_fresh_start_is_healthy_and_stays_untouched(kyas):
    result = kyas("doctor", KYAS_RENDER="never", KYAS_PUBLISHER="static", KYAS_PUBLISHER_URL="out")
    assert "To mend: set KYAS_CONTACT" in result.out
    assert not list(kyas.folder.glob("[!.]*"))
    assert not kyas.home.exists()


@pytest.mark.slow
def test_a_failure_sets_the_exit_status(kyas):
    kyas.write("job.yaml", "name: bees\ntopik: bees\n")
    result = kyas.attempt("doctor", "--job", "job.yaml", "--jsonl", KYAS_RENDER="never")
    [failure] = [row for row in result.rows if row["verdict"] == "failed"]
    assert result.status == 1
    assert "job.yaml:2" in failure["detail"]


@pytest.mark.slow
def test_postgresql_is_read_and_not_migrated(doctor, postgres):
    found = doctor(database_url=(url := postgres.new_database()))
    assert "pgvector 0." in found["database"].detail
    assert found["database"].verdict == found["clock"].verdict == "ok"
    engine = make_engine(url)
    assert not inspect(engine).get_table_names()
    with engine.begin() as db:
        db.exec_driver_sql(f"CREATE ROLE {engine.url.database} LOGIN")
    engine.dispose()
    plain = doctor(database_url=url.replace("kyas@", f"{engine.url.database}@"))
    assert "CREATE EXTENSION vector" in plain["database"].mend


@pytest.mark.slow
def test_a_clock_that_is_off_is_noticed(doctor, postgres, monkeypatch):
    monkeypatch.setattr(stores, "time", SimpleNamespace(time=lambda: time.time() - 100))
    clock = doctor(database_url=postgres.new_database())["clock"]
    assert (clock.verdict, clock.detail) == ("failed", "100 s behind the database's")


def test_servers_that_are_away_are_named_without_their_secrets(doctor, monkeypatch):
    for name in ("KYAS_MODEL_KEY", "KYAS_PUBLISHER_KEY", "KYAS_SEARCH_KEY"):
        monkeypatch.setenv(name, SECRET)
    place = f"127.0.0.1:{free_port()}"
    found = doctor(
        database_url=f"postgresql://kyas@{place}/kyas?password={SECRET}",
        nats_url=f"nats://{SECRET}@{place}",
        model_url=f"http://{place}/v1",
        model="small",
        search_target="opensearch",
        search_url=f"http://{place}",
        searxng_url=[f"http://me:{SECRET}@{place}"],
    )
    for part in ("database", "broker", "model", "search", "searxng"):
        assert found[part].verdict == "failed"
        assert place in found[part].detail


def test_a_silent_server_is_given_up(doctor):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://kyas@127.0.0.1:{silent.getsockname()[1]}/kyas"
        assert doctor(database_url=url, timeout=0.2)["database"].detail == "no answer in 0.2 s"


def test_a_newer_schema_and_missing_files_are_found(doctor, tmp_path, migrated):
    (tmp_path / "home").mkdir()
    shutil.copy(migrated, tmp_path / "home/kyas.db")
    with Store(tmp_path / "home") as store:
        store.write(lambda db: jobs.remember(db, "bees", str(tmp_path / "moved"), []))
    assert doctor()["stored jobs"].verdict == "failed"
    with closing(sqlite3.connect(tmp_path / "home/kyas.db")) as db, db:
        db.execute("UPDATE kyas_version SET version_num = '9999'")
    assert "newer KYAS" in doctor()["database"].detail


def test_a_full_disk_and_missing_programs_fail(doctor, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    found = doctor(browser="no-browser", tesseract="no-tesseract")
    assert {found[part].verdict for part in ("home", "browser", "tesseract")} == {"failed"}


def test_a_site_whose_variable_is_unset_fails(doctor, tmp_path):
    (tmp_path / "a.yaml").write_text("url: http://a.test/\nheaders: {X-Key: '${UNSET_NAME}'}")
    assert "UNSET_NAME is not set" in doctor(sites=[tmp_path])["sites"].detail


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (as_json({"data": [{"id": "small"}]}), "ok"),
        (as_json({"data": [{"id": f"\x1b[2J{SECRET}"}]}), "warning"),
        (as_json({"error": SECRET}, 401), "failed"),
        (Reply("<p>Hello"), "warning"),
    ],
)
def test_a_model_is_looked_up_and_not_called(doctor, web, monkeypatch, reply, verdict):
    monkeypatch.setenv("KYAS_MODEL_KEY", SECRET)
    web[f"{web.origin}/v1/models"] = reply
    assert doctor(model_url=f"{web.origin}/v1", model="small")["model"].verdict == verdict
    assert [(v.method, v.headers["authorization"]) for v in web.log] == [
        ("GET", f"Bearer {SECRET}")
    ]


def test_working_services_pass_and_refusing_ones_fail(doctor, web, monkeypatch):
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", SECRET)
    web[f"{web.origin}/search"] = as_json({"results": []})
    web[f"{web.origin}/kyas_kyas/_count"] = as_json({"count": 0})
    web[f"{web.origin}/index.php"] = as_json({"message": f"{SECRET} is wrong"}, 401)
    found = doctor(
        searxng_url=[web.origin],
        search_target="opensearch",
        search_url=web.origin,
        publisher="wordpress",
        publisher_url=web.origin,
        publisher_user="editor",
    )
    assert found["searxng"].verdict == found["search"].verdict == "ok"
    assert "refuses the credentials" in found["publisher"].detail


@pytest.mark.slow
def test_a_bucket_must_exist(doctor, bucket):
    assert doctor(blobs_url=bucket)["blobs"].verdict == "ok"
    assert "NoSuchBucket" in doctor(blobs_url="s3://absent")["blobs"].detail


def test_a_broker_must_have_jetstream(doctor, nats, tmp_path):
    assert doctor(nats_url=nats.url)["broker"].verdict == "ok"
    with Nats(shutil.which("nats-server"), tmp_path / "plain", options=()) as plain:
        assert "JetStream is off" in doctor(nats_url=plain.url)["broker"].detail


@pytest.mark.slow
def test_the_browser_is_started(doctor, chromium):
    found = doctor(render="auto")["browser"]
    assert found.verdict == ("warning" if "without its sandbox" in found.detail else "ok")
    assert "its sandbox" in found.detail
