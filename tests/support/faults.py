"""A made-up web crawled twice: by one undisturbed process, and by a cluster under faults."""

import random
import signal
import time
from collections import Counter
from dataclasses import dataclass, field

from lxml.html import fromstring
from sqlalchemy import func, select

from kyas.items import Stage
from kyas.store import Store, backlog
from kyas.store.tables.flow import candidates
from tests.support.servers import wait_until

STAGES = [Stage.CLASSIFY, Stage.EXTRACT, Stage.ENCODE, Stage.DECIDE, Stage.PUBLISH]
HOSTS = 20
SYLLABLES = [consonant + vowel for consonant in "bdgklmnprst" for vowel in "aiu"]
PLACES = ["Aceh", "Bali", "Jambi", "Lampung", "Maluku", "Gorontalo", "Banten", "Bengkulu"]
DEFINITION = "{name} adalah tarian tradisional dari {place}."
TELLINGS = [
    [
        "Gerakan {name} menggambarkan kehidupan masyarakat {0} ketika musim panen {1} tiba.",
        "Penari {name} mengenakan kain {2} dan membawa kipas {3} dari daun lontar.",
        "Pada masa lalu {name} dipentaskan dalam upacara adat {4} di halaman rumah {5}.",
    ],
    [
        "Iringan musik {name} berasal dari gendang {0} dan gong {1} yang ditabuh bergantian.",
        "Makna {name} adalah rasa syukur dan penghormatan kepada leluhur {2} di bukit {3}.",
        "Sanggar {4} mengajarkan {name} kepada anak-anak di kampung {5} setiap pekan.",
    ],
]


def dances(count, seed):
    """Two pages on different hosts tell of each dance, and share one fact. Page 0 leads to all."""
    chance = random.Random(seed)

    def word():
        return "".join(chance.choices(SYLLABLES, k=5))

    def url(number):
        return f"http://budaya{number % HOSTS}.test/tari/{number}"

    site = {}
    for number in range(count):
        if number % 2 == 0:
            about = {"name": f"Tari {word().title()}", "place": chance.choice(PLACES)}
        words = [word() for _ in range(6)]
        said = (s.format(*words, **about) for s in [DEFINITION, *TELLINGS[number % 2]])
        children = [n for n in range(3 * number + 1, 3 * number + 4) if n < count]
        links = " ".join(f'<a href="{url(n)}">Tari tradisional</a>' for n in children)
        site[url(number)] = (
            f'<html lang="id"><title>{about["name"]}</title><article><h1>{about["name"]}</h1>'
            f"<p>{' '.join(said)}</p></article><nav>{links}</nav></html>"
        )
    return site


@dataclass
class Result:
    subjects: Counter  # by title
    facts: Counter  # by title and quote
    citations: Counter  # by title and URL
    decisions: Counter  # by outcome
    seconds: float
    bodies_left: int = 0  # that no verdict or audit needs
    orphans: list = field(default_factory=list)
    fetched_again: int = 0
    surprises: list = field(default_factory=list)  # tracebacks, and exits that nobody caused

    @property
    def library(self):
        return self.subjects, self.facts, self.citations, self.decisions


def undisturbed(kyas, site):
    started_at = time.monotonic()
    kyas(*_crawl(site))
    return library_of(kyas, time.monotonic() - started_at)


def configure(kyas, database, broker, bucket, lease_seconds=10):
    kyas.environment |= {
        "KYAS_DATABASE_URL": database,
        "KYAS_NATS_URL": broker,
        "KYAS_QUEUES_ENABLED": "1",
        "KYAS_BLOBS_URL": bucket,
        "KYAS_LEASE_SECONDS": str(lease_seconds),
        "KYAS_MAX_BACKLOG": "200",
    }


def disturbed(kyas, web, site, servers, *, kills, seed, workers=2):
    """After `configure`. Each process has a home of its own."""
    chance, started_at, before = random.Random(seed), time.monotonic(), len(web.visits())
    commands = [_crawl(site)] * 2 + [("work", "--follow", "--stage", s) for s in STAGES] * workers
    faults = [*chance.choices(range(len(commands)), k=kills), *servers]
    chance.shuffle(faults)
    moments = sorted(chance.uniform(0.02, 0.9) for _ in faults)
    settings = (
        kyas.environment["KYAS_DATABASE_URL"],
        kyas.environment["KYAS_BLOBS_URL"],
    )
    with Store(kyas.home, *settings, patience=lambda: True) as store:
        cluster = _Cluster(kyas, commands)
        for moment, fault in zip(moments, faults, strict=True):
            wanted = moment * len(site)
            cluster.tend_until(lambda: _progress(store, web, before) >= wanted)  # noqa: B023
            time.sleep(chance.uniform(0, 0.2))
            if fault in servers:
                with fault.away():
                    time.sleep(2)
            else:
                cluster.kill(fault)
        cluster.tend_until(lambda: cluster.crawls_ended and not _waits(store))
        cluster.stop()
        result = library_of(kyas, time.monotonic() - started_at)
        result.orphans = kyas("db", "collect", "--age=0", "--dry-run").out.split()
        bodies = len(list(store.blobs.listing("bodies")))
        kyas("db", "collect", "--age=0")
        result.bodies_left = bodies - len(list(store.blobs.listing("bodies")))
    result.fetched_again = len(web.visits()) - before - len(site)
    result.surprises = cluster.surprises
    return result


class _Cluster:
    def __init__(self, kyas, commands):
        self._kyas, self._commands = kyas, commands
        self._running = {number: self._start(number) for number in range(len(commands))}
        self.surprises = []

    @property
    def crawls_ended(self):
        return all(self._commands[number][0] != "crawl" for number in self._running)

    def kill(self, number):
        """A crawler that has ended is spared, and a worker taken in its place."""
        number = number if number in self._running else max(self._running)
        self._running[number].kill()
        self._note(self._running[number].wait(), -signal.SIGKILL, 0)
        self._running[number] = self._start(number)

    def tend_until(self, condition):
        def look():
            for number, process in list(self._running.items()):
                if not process.alive:
                    self._note(result := self._running.pop(number).wait(), 0)
                    if result.status:
                        self._running[number] = self._start(number)
            time.sleep(0.2)
            return condition()

        wait_until(look, "the cluster to get on", patience=600)

    def stop(self):
        for process in self._running.values():
            wait_until(lambda: "Working on" in process.err)  # noqa: B023
            self._note(process.stop_when(lambda: True, signal.SIGTERM), 0)

    def _start(self, number):
        return self._kyas.start(*self._commands[number], KYAS_HOME=f"machine-{number}")

    def _note(self, result, *expected):
        # A process that starts while its database is away ends with that error, to be restarted.
        refused = result.status in (1, 2) and "Working on" not in result.err
        refused = refused and "postgresql" in result.err.splitlines()[-1]
        if "Traceback" in result.err or not (result.status in expected or refused):
            self.surprises.append(f"status {result.status}: {result.err}")


def _crawl(site):
    return "crawl", "focused", "-a", "job=pdbi", "-a", f"seeds={next(iter(site))}"


def _progress(store, web, before):
    """In pages: halfway between those fetched and those finished."""
    with store.read() as db:
        finished = db.scalar(select(func.count()).where(candidates.c.final))
    return (len(web.log) - before + finished) / 2


def _waits(store):
    with store.read() as db:
        return any(row.reason is None for row in backlog.waiting(db, "pdbi"))


def library_of(kyas, seconds=0.0):
    entries = kyas.export("entries")
    return Result(
        subjects=Counter(entry["title"] for entry in entries),
        facts=Counter((entry["title"], said) for entry in entries for said in _sentences(entry)),
        citations=Counter((e["title"], c["source_url"]) for e in entries for c in e["citations"]),
        decisions=Counter(d["novelty_verdict"] for d in kyas.export("decisions")),
        seconds=seconds,
    )


def _sentences(entry):
    tree = fromstring(entry["field_description"])
    for mark in tree.xpath("//sup"):
        mark.drop_tree()
    text = " ".join(paragraph.text_content() for paragraph in tree.xpath("//p[not(small)]"))
    return [sentence.strip() for sentence in text.split(".") if sentence.strip()]
