"""Crawls a made-up web while it is killed again and again, and counts what is lost or doubled."""

import csv
import json
import random
import signal
import time
from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import select

from kyas.store import Store, backlog
from kyas.store.tables.feeds import kept_pages
from kyas.store.tables.search import search_documents
from tests.support import faults
from tests.support.sites import ABOUT_BEES, BEES
from tests.support.web import article

FEEDS = {
    "added.jsonl": {"format": "jsonlines"},
    "added.csv": {"format": "csv"},
    "whole.jsonl": {"format": "jsonlines", "overwrite": True},
}
STARTING_SHARE = 0.08
CLOSING_SHARE = 0.08
MAX_DELAY = 0.15  # after a request, in which its page passes the stages


@dataclass(frozen=True)
class Scenario:
    site: dict
    spider: str
    job: str
    kind: str  # of its records: records, entries or pages
    key: str  # the field that names one

    def start(self, kyas):
        start = f"{'url' if self.spider == 'site' else 'seeds'}={next(iter(self.site))}"
        job = kyas.write("bees.yaml", BEES) if self.job == "bees" else self.job
        arguments = ("crawl", self.spider, "-a", f"job={job}", "-a", start)
        return kyas.start(*arguments, FEEDS=json.dumps(FEEDS), KYAS_RENDER="never")


def scenarios(pages, seed):
    def tree(url, text):
        below = [[url(m) for m in range(3 * n + 1, min(3 * n + 4, pages))] for n in range(pages)]
        # A paragraph on every page would be a template, and a mended record is a second version.
        own = [text and f"{text}Note {n}." for n in range(pages)]
        return {url(n): article(f"Note {seed} {n}", *below[n], text=own[n]) for n in range(pages)}

    blog = tree(lambda n: f"http://blog.test/blog/post-{n}", "")
    bees = tree(lambda n: f"http://apiary{n % faults.HOSTS}.test/notes/{n}", ABOUT_BEES)
    return {
        "site": Scenario(blog, "site", "site-search", "records", "objectID"),
        "entries": Scenario(faults.dances(pages, seed), "focused", "pdbi", "entries", "entry_id"),
        "pages": Scenario(bees, "focused", "bees", "pages", "url"),
    }


@dataclass
class Baseline:
    contents: dict
    starting_seconds: float  # until the first request
    closing_seconds: float  # after the last


@dataclass
class Outcome:
    kills: Counter = field(default_factory=Counter)  # by what the crawl was doing
    expected: Counter = field(default_factory=Counter)  # these three by what was compared
    lost: Counter = field(default_factory=Counter)
    doubled: Counter = field(default_factory=Counter)
    surprises: list = field(default_factory=list)

    def compare(self, name, wanted, found):
        self.expected[name] += wanted.total()
        self.lost[name] += (wanted - found).total()
        self.doubled[name] += (found - wanted).total()

    def add(self, other):
        for name in ("kills", "expected", "lost", "doubled"):
            getattr(self, name).update(getattr(other, name))
        self.surprises += other.surprises

    @property
    def faults(self):
        lost = [f"{name}: {number} lost" for name, number in (+self.lost).items()]
        doubled = [f"{name}: {number} doubled" for name, number in (+self.doubled).items()]
        return [*lost, *doubled, *self.surprises]


def undisturbed(kyas, web, scenario):
    web.update(scenario.site)
    started_at = time.time()
    result = scenario.start(kyas).wait()
    ended_at = time.time()
    assert result.status == 0, result.err
    contents = _contents(kyas, scenario, _stored(kyas, scenario))
    assert contents[scenario.kind].total() >= len(scenario.site) // 3, result.err
    return Baseline(contents, web.log[0].time - started_at, ended_at - web.log[-1].time)


def disturbed(kyas, web, scenario, baseline, *, kills, seed):
    """Kill a crawl up to `kills` times, let it finish, and compare it with the baseline."""
    web.update(scenario.site)
    chance, outcome = random.Random(seed), Outcome()
    for phase, pages, delay in _plan(chance, kills, len(scenario.site), baseline):
        asked_before = len(web.log)
        crawl = scenario.start(kyas)
        while phase != "starting" and crawl.alive:
            has_begun = len(web.log) > asked_before or phase == "closing"
            if has_begun and len(scenario.site.keys() & web.urls()) >= pages:
                break
            time.sleep(0.005)
        time.sleep(delay)
        crawl.kill()
        result = crawl.wait()
        if result.status == -signal.SIGKILL:
            outcome.kills[phase] += 1
        _note_surprises(outcome, result, 0, -signal.SIGKILL)
        _check_whole_feed(kyas, outcome)
    last = scenario.start(kyas).wait()
    _note_surprises(outcome, last, 0)
    if missing := [name for name in FEEDS if not (kyas.folder / name).exists()]:
        outcome.surprises.append(f"no {missing[0]} after status {last.status}: {last.err}")
        return outcome

    stored = _stored(kyas, scenario)
    for name, found in _contents(kyas, scenario, stored).items():
        outcome.compare(name, baseline.contents[name], found)
    _compare_feeds(kyas, scenario, stored, outcome)
    return outcome


def _plan(chance, kills, pages, baseline):
    """Return for each kill its phase, the pages that must have been asked for, and its delay."""
    closing = round(kills * CLOSING_SHARE)
    plan = []
    for moment in sorted(chance.randrange(1, pages) for _ in range(kills - closing)):
        if chance.random() < STARTING_SHARE:
            plan.append(("starting", 0, chance.uniform(0, baseline.starting_seconds)))
        else:
            plan.append(("working", moment, chance.uniform(0, MAX_DELAY)))
    # A later one finds all pages asked for, so it must also outlast the start.
    for number in range(closing):
        wait = baseline.starting_seconds if number else 0
        plan.append(("closing", pages, wait + chance.uniform(0, baseline.closing_seconds)))
    return plan


def _note_surprises(outcome, result, *statuses):
    if result.status not in statuses or "Traceback" in result.err or "ERROR" in result.err:
        outcome.surprises.append(f"status {result.status}: {result.err}")


def _check_whole_feed(kyas, outcome):
    file = kyas.folder / "whole.jsonl"
    if file.exists() and not file.read_bytes().endswith(b"}\n"):
        outcome.surprises.append("a kill left the overwritten feed empty or cut")


def _stored(kyas, scenario):
    if scenario.kind == "pages":
        return _column(kyas, kept_pages.c.data)
    return [_without(row, "job") for row in kyas.export(scenario.kind)]


def _contents(kyas, scenario, stored):
    """Return what must not depend on the order in which the pages came."""
    said = ("url", "title", "headline", "text", "articleBody")
    with Store(kyas.home) as store, store.read() as db:
        waiting = Counter(row.stage for row in backlog.waiting(db, scenario.job))
    contents = {
        scenario.kind: Counter((row[scenario.key], *map(row.get, said)) for row in stored),
        "candidates": Counter(row["candidate_id"] for row in kyas.export("candidates")),
        "indexed": Counter(_column(kyas, search_documents.c.key)),
        "left waiting": waiting,
    }
    if scenario.kind == "entries":
        library = faults.library_of(kyas)
        contents |= {name: getattr(library, name) for name in ("facts", "citations", "decisions")}
    return contents


def _compare_feeds(kyas, scenario, stored, outcome):
    """An entry is appended each time it grows, so only the same version twice is a double."""
    whole, added = (_json_lines(kyas.folder / name) for name in ("whole.jsonl", "added.jsonl"))
    with (kyas.folder / "added.csv").open(newline="") as file:
        table = list(csv.DictReader(file))
    outcome.compare("-O rows", _versions(stored), _versions(whole))
    keys = Counter(row[scenario.key] for row in stored)
    if scenario.kind == "entries":
        outcome.doubled["-o lines"] += len(added) - len(_versions(added))
        outcome.doubled["-o CSV rows"] += len(table) - len(_versions(table))
        added, table = ({row["entry_id"]: row for row in rows}.values() for rows in (added, table))
    outcome.compare("-o lines", _versions(stored), _versions(added))
    outcome.compare("-o CSV rows", keys, Counter(row[scenario.key] for row in table))


def _versions(rows):
    return Counter(json.dumps(row, sort_keys=True) for row in rows)


def _without(row, name):
    return {key: value for key, value in row.items() if key != name}


def _json_lines(file):
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def _column(kyas, column):
    with Store(kyas.home) as store, store.read() as db:
        return list(db.scalars(select(column)))
