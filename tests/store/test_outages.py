import logging
import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, func, insert, select

from kyas.errors import StoreError
from kyas.store import Store, jobs, locks
from kyas.store.tables.crawl import runs
from tests.support.servers import wait_until
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import Reply, index

SITE = ("crawl", "site", "-a", f"url={ROOT}/")
COUNT = select(func.count()).select_from(runs)


def add_run(db):
    row = insert(runs).values(job="j", command="c", token="t", started_at=0)
    return db.execute(row.returning(runs.c.id)).scalar_one()


def serve(web, count):
    web.update({url: Reply(html, delay=0.03) for url, html in posts(count).items()})
    web[f"{ROOT}/"] = index(*posts(count))
    return set(posts(count))


@pytest.fixture
def patient(postgres, tmp_path):
    with Store(tmp_path, postgres.new_database(), patience=lambda: True) as store:
        yield store


@pytest.mark.slow
def test_readers_and_writers_wait_and_the_outage_is_logged_once(postgres, patient, caplog):
    caplog.set_level(logging.WARNING)
    with patient.read() as db, ThreadPoolExecutor() as pool:
        assert db.scalar(COUNT) == 0
        with postgres.away():
            reading, writing = pool.submit(jobs.known, db), patient.submit(add_run)
            wait_until(lambda: caplog.messages)
            assert not reading.done()
            assert not writing.done()
        assert (reading.result(), writing.result()) == ({}, 1)

    away, back = caplog.messages
    assert "is out of reach, and work waits for it" in away
    assert "is back after" in back


def test_a_commit_whose_reply_is_lost_is_not_made_again(patient):
    commit, lost = patient.engine.dialect.do_commit, []

    def commit_and_lose_the_reply(connection):
        commit(connection)
        if not lost:
            lost.append(True)
            connection.execute("SELECT pg_terminate_backend(pg_backend_pid())")

    patient.engine.dialect.do_commit = commit_and_lose_the_reply

    assert patient.write(add_run) == 1
    with patient.read() as db:
        assert (lost, db.scalar(COUNT)) == ([True], 1)


def test_a_commit_that_never_arrived_is_made_again(patient):
    @event.listens_for(patient.engine, "commit", once=True)
    def cut(connection):
        connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")

    run = patient.write(add_run)

    with patient.read() as db:
        assert db.scalars(select(runs.c.id)).all() == [run]


def test_a_lock_that_an_outage_cuts_short_is_taken_again(patient):
    @event.listens_for(patient.engine, "commit", once=True)
    def cut(connection):
        connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")

    with locks.exclusive(patient, "index", 5) as held, locks.exclusive(patient, "index", 0) as too:
        assert (held, too) == (True, False)


def test_a_read_that_is_done_does_not_fail_with_its_connection(postgres, tmp_path):
    with Store(tmp_path, postgres.new_database(), patience=lambda: True) as store:
        with store.read() as db:
            backend = db.scalar(select(func.pg_backend_pid()))
            store.write(lambda db: db.scalar(select(func.pg_terminate_backend(backend, 5000))))
        with store.read() as db:
            assert db.scalar(select(func.pg_backend_pid())) != backend


def test_a_short_command_does_not_wait(postgres, tmp_path):
    def cut(db):
        db.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")

    with Store(tmp_path, postgres.new_database()) as store, pytest.raises(StoreError):
        store.write(cut)


@pytest.mark.slow
def test_a_crawl_outlasts_its_database_and_its_bucket(postgres, minio, bucket, kyas, web):
    kyas.environment |= {
        "KYAS_DATABASE_URL": postgres.new_database(),
        "KYAS_BLOBS_URL": bucket,
    }
    site = serve(web, 60)

    crawl = kyas.start(*SITE)
    for outages, server in enumerate((postgres, minio), 1):
        wait_until(lambda: len(web.visits("/post-")) >= 15 * outages)  # noqa: B023
        with server.away():
            wait_until(lambda: crawl.err.count("is out of reach") == outages)  # noqa: B023
        wait_until(lambda: crawl.err.count("is back after") == outages)  # noqa: B023
    result = crawl.wait()

    assert result.status == 0, result.err
    assert "Traceback" not in result.err
    assert result.err.count("is out of reach") == 2
    assert sorted(web.urls("/post-")) == sorted(site)
    assert recorded(kyas) == site


@pytest.mark.slow
def test_an_interrupt_ends_the_wait(postgres, kyas, web):
    kyas.environment["KYAS_DATABASE_URL"] = postgres.new_database()
    site = serve(web, 30)

    crawl = kyas.start(*SITE)
    wait_until(lambda: web.visits("/post-"))
    with postgres.away():
        result = crawl.stop_when(lambda: "is out of reach" in crawl.err, signal.SIGTERM)
    crawl_site(kyas)

    assert result.status == 1
    assert "Traceback" not in result.err
    assert recorded(kyas) == site


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_disk_that_takes_no_more_stops_the_crawl_and_harms_nothing(kyas, web):
    site = serve(web, 40)

    crawl = kyas.start(*SITE)
    wait_until(lambda: len(web.visits("/post-")) >= 10)
    resource.prlimit(crawl.pid, resource.RLIMIT_FSIZE, (20_000, 20_000))
    result = crawl.wait()

    assert result.status == 1
    assert "Traceback" not in result.err
    assert "kyas.db: disk I/O error" in result.err.splitlines()[-1]
    with Store(kyas.home) as store, store.read() as db:
        assert db.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
    crawl_site(kyas)
    assert recorded(kyas) == site
