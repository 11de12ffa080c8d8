"""Workers that stay, and what they meet."""

import signal

import pytest
from sqlalchemy import func, select

from kyas.config import Config
from kyas.pipelines.stages.encode import EncodeStep
from kyas.search.indexing.updater import IndexUpdater
from kyas.store import Store, backlog, runs
from tests.support import cms
from tests.support.library import Library
from tests.support.sending import dance
from tests.support.servers import wait_until
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import index


@pytest.fixture
def database_url():
    return None


@pytest.fixture
def queued(kyas, nats):
    kyas.environment |= {"KYAS_NATS_URL": nats.url, "KYAS_QUEUES_ENABLED": "1"}


def test_removals_are_not_judged_while_workers_have_more_to_bring(store, run_id):
    Library(store, run_id).put(dance())

    assert IndexUpdater(store, Config()).is_idle()
    assert not IndexUpdater(store, Config(queues_enabled=True)).is_idle()


@pytest.mark.slow
def test_a_step_whose_rows_an_outage_cuts_short_is_repeated(postgres, tmp_path, monkeypatch):
    run, calls = EncodeStep.run, []

    def streaming(step, item):
        calls.append(item)
        with step.store.read() as db, step.store.read() as other:
            own = db.scalar(select(func.pg_backend_pid()))
            for number in db.scalars(
                select(func.generate_series(1, 4)).execution_options(yield_per=1)
            ):
                if (len(calls), number) == (1, 2):
                    other.execute(select(func.pg_terminate_backend(own, 5000)))
        return run(step, item)

    monkeypatch.setattr(EncodeStep, "run", streaming)
    with Store(tmp_path, postgres.new_database(), patience=lambda: True) as store:
        library = Library(store, runs.Run(store, "pdbi", "test").id)
        library.add(dance())

        assert (len(calls), len(library.entries)) == (2, 1)


@pytest.mark.slow
def test_a_worker_outlives_a_library_that_refuses_it(kyas, web):
    site = cms.StandIn(web)
    kyas.environment["KYAS_PUBLISHER_KEY"] = "wrong-0123456789zyxwvutsrq"
    with Store(kyas.home) as store:
        Library(store, runs.Run(store, "pdbi", "test").id).put(dance())
        worker = kyas.start(
            *("work", "--follow"),
            KYAS_MODE="live",
            KYAS_ALLOW_EMPTY_BASELINE=1,
            KYAS_PUBLISHER="pdbi",
            KYAS_PUBLISHER_URL=site.url,
            KYAS_PUBLISHER_OPTIONS=kyas.write("pdbi.yaml", "delay: 0\nsettle: 1\n"),
        )
        wait_until(lambda: "has stopped" in worker.err or not worker.alive)
        runs.Run(store, "pdbi", "crawl focused").end("finished")  # which ends the worker's run

        result = worker.stop_when(lambda: worker.err.count("has stopped") == 2, signal.SIGTERM)

    assert result.status == 0, result.err


@pytest.mark.slow
def test_a_worker_that_starts_idle_indexes_what_the_last_one_left(kyas, web):
    web.update(site := posts(2))
    web[f"{ROOT}/"] = index(*site)
    crawl_site(kyas, KYAS_SEARCH_ENABLED=0)

    worker = kyas.start("work", "--follow")

    with Store(kyas.home) as store:

        def indexed():
            with store.read() as db:
                return db.exec_driver_sql("SELECT count(*) FROM search_documents").scalar() == 2

        assert worker.stop_when(indexed, signal.SIGTERM).status == 0


@pytest.mark.slow
@pytest.mark.usefixtures("queued")
def test_a_missing_site_config_pauses_its_job_until_a_crawl_does_without(kyas, web):
    web.update(site := posts(1))
    web[f"{ROOT}/"] = index(*site)
    crawl_site(kyas, KYAS_SITES=kyas.write("blog.yaml", f"url: {ROOT}/\n"))
    (kyas.folder / "blog.yaml").unlink()

    kyas("work")
    with Store(kyas.home) as store, store.read() as db:
        [waiting] = backlog.waiting(db, "site-search")
    assert waiting.reason.startswith("paused: ")
    assert "blog.yaml" in waiting.reason

    crawl_site(kyas)
    kyas("work")
    assert recorded(kyas) == set(site)
