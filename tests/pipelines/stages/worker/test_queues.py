import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext, suppress
from threading import Event

import pytest

from kyas.config import Config
from kyas.documents import Document
from kyas.items import Page, Stage
from kyas.jobs.sites import Sites
from kyas.pipelines.stages import split
from kyas.pipelines.stages import worker as worker_module
from kyas.pipelines.stages.encode import EncodeStep
from kyas.pipelines.stages.session import Session
from kyas.pipelines.stages.worker import outbox
from kyas.pipelines.stages.worker.loop import WorkerLoop
from kyas.pipelines.stages.worker.queues import STREAM, Queues
from kyas.providers.broker import Broker, BrokerError
from kyas.store import backlog, jobs
from tests.support.library import Library, page
from tests.support.pdfs import NEW_PAGE, book
from tests.support.servers import wait_until
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import index, prose

CLAIM = "Tari Lengkir ditarikan oleh tujuh penari perempuan pada pesta panen."


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


@pytest.fixture
def queues(nats, store):
    with Broker(nats.url) as broker:
        yield Queues(broker, store, 1)


@pytest.fixture
def work(nats, store, run_id, library, monkeypatch):
    """Runs a worker until nothing waits for its stages."""
    monkeypatch.setattr(worker_module, "FIRST_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(worker_module, "SLICE_SECONDS", 0.1)

    def run(*stages, stopping=None):
        config = Config(queues_enabled=True, nats_url=nats.url, lease_seconds=1, stage_attempts=3)
        config = config.only(stages)

        def working(known):
            return nullcontext(
                Session(known.load(), store, run_id, config, Sites(), lambda _: None)
            )

        with closing(WorkerLoop(store, config, working, list, stopping or Event())) as loop:
            loop.run(follow=False)

    return run


def put(library, count=1):
    found = [page(f"site{n}", CLAIM) for n in range(count)]
    library.put(*found)
    return found


def waiting(store):
    with store.read() as db:
        return [(row.stage, row.reason, row.records) for row in backlog.waiting(db, "pdbi")]


def encode_with(monkeypatch, before):
    run = EncodeStep.run
    monkeypatch.setattr(EncodeStep, "run", lambda step, item: (before(item), run(step, item))[1])


def test_a_message_is_an_id_and_is_sent_once(nats, library, queues):
    (candidate,) = put(library)

    queues.feed(Stage)
    queues.feed(Stage)

    (message,) = nats.messages(STREAM)
    assert (message.subject, message.data) == ("candidate.new", candidate.candidate_id.encode())


def test_an_outbox_row_whose_sender_died_is_sent_by_another(
    nats, store, library, queues, monkeypatch
):
    put(library)
    store.write(lambda db: outbox.issue(db, Stage.ENCODE))
    monkeypatch.setattr(outbox, "UNSENT_SECONDS", 0)

    queues.feed(Stage)

    assert len(nats.messages(STREAM)) == 1


def test_what_the_broker_lost_is_sent_again(nats, store, library, queues, work):
    put(library, 2)
    queues.feed(Stage)
    with Broker(nats.url) as broker:
        broker.call(lambda jetstream: jetstream.delete_stream(STREAM))

    work(Stage.ENCODE)

    assert waiting(store) == [(Stage.DECIDE, None, 2)]
    assert {message.subject for message in nats.messages(STREAM)} == {"candidate.encoded"}


@pytest.mark.slow
def test_a_message_is_not_redelivered_during_long_work(library, work, monkeypatch):
    put(library)
    runs = []
    encode_with(monkeypatch, lambda item: (runs.append(item), time.sleep(2.5)))

    with ThreadPoolExecutor() as pool:
        list(pool.map(work, [Stage.ENCODE] * 2))

    assert len(runs) == 1


@pytest.mark.slow
def test_a_poison_record_is_retried_ever_later_and_given_up(store, library, work, monkeypatch):
    poison, _ = put(library, 2)
    times = []

    def fail(item):
        if item.candidate_id == poison.candidate_id:
            times.append(time.monotonic())
            raise ValueError("poison")

    with monkeypatch.context() as patch:
        encode_with(patch, fail)
        work(Stage.ENCODE)
        work(Stage.ENCODE)

    first, second, third = times
    assert second - first >= 0.1
    assert third - second >= 0.2
    assert waiting(store) == [
        (Stage.ENCODE, "failed: ValueError: poison", 1),
        (Stage.DECIDE, None, 1),
    ]
    store.write(lambda db: backlog.retry(db, "pdbi", [Stage.ENCODE], backlog.FAILED))
    work(Stage.ENCODE)
    assert waiting(store) == [(Stage.DECIDE, None, 2)]


@pytest.mark.slow
def test_a_record_that_kills_every_worker_is_given_up(store, library, queues, work):
    put(library)
    queues.feed(Stage)
    for _ in range(3):
        wait_until(lambda: queues.take(Stage.ENCODE, 2))

    work(Stage.ENCODE)

    assert waiting(store) == [(Stage.ENCODE, "failed: its worker died or hung 3 times", 1)]


def test_a_stop_finishes_the_current_record_and_takes_no_other(store, library, work, monkeypatch):
    put(library, 3)
    stopping = Event()
    encode_with(monkeypatch, lambda _: stopping.set())

    work(Stage.ENCODE, stopping=stopping)

    assert waiting(store) == [(Stage.ENCODE, None, 2), (Stage.DECIDE, None, 1)]


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_another_worker_goes_on_with_a_pdf(store, run_id, library, work, monkeypatch, killed):
    names = ("Piring", "Saman", "Kecak")
    pdf = book(*(text for name in names for text in (f"## Tari {name}", prose(name), NEW_PAGE)))
    session = Session(library.job, store, run_id, Config(), Sites(), lambda _: None)
    session.intake.run(Page(url=f"{ROOT}/a.pdf", document=Document(f"{ROOT}/a.pdf", pdf)))
    monkeypatch.setattr(split, "UNITS_AT_ONCE", 1)
    run, stopping = split.SplitStep.run, Event()

    def until_a_unit(step, item):
        if run(step, item):
            stopping.set()
            if killed:
                raise SystemExit

    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(split.SplitStep, "run", until_a_unit)
        work(Stage.SPLIT, stopping=stopping)
    assert waiting(store) == [(Stage.SPLIT, None, 1), (Stage.GATE, None, 1)]
    work(Stage.SPLIT)

    assert waiting(store) == [(Stage.GATE, None, 3)]


def test_the_records_of_a_job_that_this_machine_lacks_are_paused(store, library, work):
    put(library)
    store.write(lambda db: jobs.remember(db, "pdbi", "/elsewhere/job.yaml", []))

    work(Stage.ENCODE)

    ((_, reason, _),) = waiting(store)
    assert reason.startswith("paused: ")
    assert "/elsewhere/job.yaml" in reason


@pytest.mark.slow
def test_a_full_stage_holds_the_crawl_until_workers_outlast_the_broker(nats, kyas, web):
    kyas.environment |= {"KYAS_NATS_URL": nats.url, "KYAS_QUEUES_ENABLED": "1"}
    web.update(site := posts(60))
    web[f"{ROOT}/"] = index(*site)
    arguments = ("crawl", "site", "-a", f"url={ROOT}/")

    with nats.away():
        crawl = kyas.start(*arguments, KYAS_MAX_BACKLOG=5, DOWNLOAD_DELAY=0.05)
        wait_until(lambda: "The classify stage is full" in crawl.err)
        workers = [
            kyas.start("work", "--follow", "--stage", *stages)
            for stages in (["classify"], ["extract", "publish"])
        ]
        wait_until(lambda: all("The broker is out of reach" in w.err for w in workers))
        assert len(web.visits("/post-")) < 40
    assert crawl.wait().status == 0
    wait_until(lambda: recorded(kyas) == set(site))

    for worker in workers:
        result = worker.stop_when(lambda: True, signal.SIGTERM)
        assert result.status == 0, result.err
        assert result.err.count("The broker is") == 2, result.err


@pytest.mark.slow
def test_dead_letters_are_listed_and_redriven(nats, kyas, web):
    kyas.environment |= {"KYAS_NATS_URL": nats.url, "KYAS_QUEUES_ENABLED": "1"}
    web.update(site := posts(1))
    crawl_site(kyas, url=(url := next(iter(site))))
    (body,) = (file for file in (kyas.home / "blobs").rglob("*") if file.is_file())
    whole = body.read_bytes()
    body.write_bytes(whole[:20])

    assert kyas.attempt("work", KYAS_STAGE_ATTEMPTS=1).status == 1
    (letter,) = kyas("work", "--dead").rows
    body.write_bytes(whole)
    assert kyas("work", "--retry").err == "Waiting again: 1\n"
    kyas("work")

    assert (letter["stage"], letter["url"]) == ("classify", url)
    assert "damaged" in letter["reason"]
    assert recorded(kyas) == {url}


def test_queues_without_a_broker_are_refused(kyas):
    assert "set KYAS_NATS_URL" in kyas.refusal("work", KYAS_QUEUES_ENABLED=1)


def test_a_message_that_an_error_drops_is_not_kept_from_others(store, library, queues, monkeypatch):
    put(library)
    kept = []
    monkeypatch.setattr(queues, "extend", kept.append)

    def runner_of(_):
        raise BrokerError("away")

    worker = worker_module.Worker(queues, store, [Stage.ENCODE], runner_of, 3, Event())
    with pytest.raises(BrokerError):
        wait_until(worker.work)
    worker.keep_message()

    assert kept == []
