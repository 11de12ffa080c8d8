"""Retracts what a run, a site or an entry's pages gave.

A retracted candidate is retired, like one whose page is gone, so the publish stage does the
rest."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from math import prod
from typing import Literal

from sqlalchemy import Connection

from kyas.documents.pdf import document_url
from kyas.errors import InputError, NotFoundError
from kyas.extraction.db import blocklist, withheld
from kyas.items import Candidate, Stage
from kyas.jobs import Job
from kyas.matching import library
from kyas.matching.agents.harness import PERSON
from kyas.matching.agents.validation import ENOUGH_SUPPORT
from kyas.matching.db import assertions, members
from kyas.matching.db.members import CONTRIBUTING
from kyas.matching.entities import ledger
from kyas.matching.sources import independent
from kyas.publishing.db import entries, event_versions, events, lookup, retractions
from kyas.publishing.db.retractions import Retraction
from kyas.store import Store, jobs
from kyas.utils.urls import host_of, normalise


@dataclass(frozen=True)
class RetractionScope:
    """Names what to retract: an `id` may also be a subject's key or a page's URL."""

    kind: Literal["run", "site", "id"]
    value: str


@dataclass
class RetractionPlan:
    """Lists what a retraction would do to one job. Entries are given as titles by id."""

    job: str
    what: str
    keys: set[str] = field(default_factory=set, repr=False)  # for the blocklist
    candidate_ids: list[str] = field(default_factory=list)
    pages: set[str] = field(default_factory=set)
    facts: int = 0
    assertion_ids: set[int] = field(default_factory=set, repr=False)  # superseded ones too
    assertions: int = 0  # of those, how many are not retracted yet
    points: list[int] = field(default_factory=list, repr=False)  # by `time_ns`
    versions: dict[int, int] = field(default_factory=dict, repr=False)  # `time_ns` by version id
    enriched: dict[str, str] = field(default_factory=dict)  # other pages' records that lose values
    records: dict[str, str] = field(default_factory=dict)
    recomposed: dict[str, str] = field(default_factory=dict)
    withdrawn: dict[str, str] = field(default_factory=dict)


def plan(store: Store, scope: RetractionScope, job: str | None = None) -> list[RetractionPlan]:
    """Return a plan for each job that the scope touches, and change nothing."""
    with store.read() as db:
        return _plans(db, scope, job)


def retract(
    store: Store, scope: RetractionScope, job: str | None = None, reason: str | None = None
) -> list[Retraction]:
    """Store the retractions. Entries and records change when each job's stages next run."""

    def commit(db: Connection, p: RetractionPlan) -> Retraction:
        made = retractions.add(db, p.job, p.what, reason, p.keys, p.candidate_ids)
        ledger.retract(db, made.id, p.assertion_ids)
        retractions.update_gained_values(db, p.job, p.enriched)
        events.retract(db, made.id, p.points, p.versions)
        return made

    return store.write(lambda db: [commit(db, p) for p in _plans(db, scope, job)])


def find(store: Store, number: int) -> Retraction:
    with store.read() as db:
        found = [each for each in retractions.list_all(db) if each.id == number]
    if not found:
        raise NotFoundError(f"there is no retraction {number}; `kyas retract --list` shows them")
    return found[0]


def restore(store: Store, job: Job, retraction: Retraction) -> int:
    """Undo a retraction, and return how many candidates will be decided again."""

    def commit(db: Connection) -> int:
        freed = retractions.lift(db, retraction)
        ledger.restore(db, retraction.id)
        events.restore(db, retraction.id)
        for candidate in freed:
            retractions.readmit(db, candidate, job.stage_after(Stage.EXTRACT))
        retractions.update_gained_values(db, job.name, withheld.holders(db, job.name))
        return len(freed)

    return store.write(commit)


def _plans(db: Connection, scope: RetractionScope, job: str | None) -> list[RetractionPlan]:
    names = [job] if job else list(jobs.known(db))
    if scope.kind == "run":
        found = [_of_run(db, scope.value, names)]
    elif scope.kind == "site":
        found = [_of_site(db, name, _host(scope.value)) for name in names]
    elif url := normalise(scope.value.strip()):
        found = [_of_page(db, name, document_url(url)) for name in names]
    else:
        found = [_of_target(db, target) for target in lookup.find(db, scope.value, job)]
    plans = [p for p in found if p.keys or p.assertion_ids or p.points or p.versions]
    if not plans:
        what = found[0].what if found else scope.value
        raise InputError(f"{what}: nothing that is stored comes from it")
    made = {(each.job, each.what) for each in retractions.list_all(db)}
    plans = [p for p in plans if p.candidate_ids or p.enriched or (p.job, p.what) not in made]
    if not plans:
        raise InputError(f"{found[0].what}: it is retracted already")
    for each in plans:
        each.assertions = assertions.unretracted(db, each.assertion_ids)
    return plans


def _of_run(db: Connection, number: str, names: Collection[str]) -> RetractionPlan:
    valid = number.isdecimal() and len(number) < 10
    job = retractions.job_of_run(db, int(number)) if valid else None
    if job is None or job not in names:
        raise InputError(f"there is no run {number}; `kyas retract --list` shows them")
    run_id = int(number)
    found = list(retractions.of_run(db, job, run_id))
    unread = retractions.unread(db, job, run_id)
    keys = map(blocklist.page_key, [*unread, *(candidate.source_url for candidate in found)])
    result = _plan(db, job, f"run {run_id}", found, keys)
    result.pages.update(map(document_url, unread))
    result.points = list(events.of_run(db, job, run_id))
    result.versions = event_versions.of_run(db, job, run_id)
    result.assertion_ids = {each.id for each in assertions.origins(db, job, run_id=run_id)}
    return result


def _of_site(db: Connection, job: str, host: str) -> RetractionPlan:
    found = list(retractions.of_site(db, job, host))
    key = blocklist.site_key(host)
    origins = assertions.origins(db, job, url_has=host)
    ids = {each.id for each in origins if key in blocklist.site_keys(each.url)}
    result = _plan(db, job, f"site {host}", found, [key])
    if not (found or ids or result.enriched):
        result.keys.clear()
    near = events.of_urls_with(db, job, host)
    result.points = [point for point, url in near.items() if key in blocklist.site_keys(url)]
    return replace(result, assertion_ids=ids)


def _of_page(db: Connection, job: str, url: str) -> RetractionPlan:
    found = list(retractions.of_document(db, job, url))
    origins = assertions.origins(db, job, url_has=url)
    ids = {each.id for each in origins if document_url(each.url) == url}
    result = _plan(db, job, f"page {url}", found, [blocklist.page_key(url)])
    if not (found or ids or result.enriched):
        result.keys.clear()
    near = events.of_urls_with(db, job, url)
    result.points = [point for point, source in near.items() if document_url(source) == url]
    return replace(result, assertion_ids=ids)


def _of_target(db: Connection, target: lookup.LookupResult) -> RetractionPlan:
    job = target.job
    if target.candidate_id:
        what = f"candidate {target.candidate_id}"
        found = list(retractions.of_id(db, job, target.candidate_id))
    else:
        assert target.subject_id
        stored = entries.stored(db, target.subject_id)
        if stored is None:
            raise InputError("that subject has no entry that KYAS made; give a candidate's id")
        what = f"entry {stored.entry.entry_id}"
        found = list(retractions.of_subject(db, job, target.subject_id))
    ids = {candidate.candidate_id for candidate in found}
    keys = set()
    for candidate in found:
        url = document_url(candidate.source_url)
        others = [c for c in retractions.of_document(db, job, url) if c.candidate_id not in ids]
        if others:
            keys |= blocklist.item_keys(candidate).difference(*map(blocklist.item_keys, others))
        else:  # block the whole page, in case it renames its subject
            keys.add(blocklist.page_key(url))
    result = _plan(db, job, what, found, keys)
    result.points = list(events.of_records(db, job, ids))
    return replace(result, assertion_ids=set(assertions.of_candidates(db, ids)))


def _plan(
    db: Connection, job: str, what: str, found: list[Candidate], keys: Iterable[str]
) -> RetractionPlan:
    result = RetractionPlan(job, what, set(keys))
    subjects = set()
    for candidate in (c for c in found if not c.retired):
        which = candidate.candidate_id
        result.candidate_ids.append(which)
        result.pages.add(document_url(candidate.source_url))
        result.facts += len(candidate.facts)
        if retractions.has_record(db, which):
            result.records[which] = candidate.entity_name or candidate.source_url
            continue
        member = members.get(db, which)
        if member and member.subject_id:
            subjects.add(member.subject_id)
    leaving = set(result.candidate_ids)
    for other in withheld.enriched(db, job):
        if other.candidate_id not in leaving and withheld.has_gained_from(other, result.keys):
            result.enriched[other.candidate_id] = other.entity_name or other.source_url
    used = {subject for which in leaving for subject in entries.using(db, which)}
    for subject_id in sorted(subjects | used):
        if entry := entries.get(db, subject_id):
            if not _survives_without(db, subject_id, leaving):
                result.withdrawn[entry.entry_id] = entry.title
            elif subject_id in used:
                result.recomposed[entry.entry_id] = entry.title
    return result


def _survives_without(db: Connection, subject_id: int, leaving: Collection[str]) -> bool:
    """Predict whether the decide stage will keep the entry without these candidates."""
    outcomes = (*CONTRIBUTING, "skip")
    accepted = [m for m in members.all_of_subject(db, subject_id) if m.outcome in outcomes]
    left = [p for p in library.source_pages(accepted) if p.candidate.candidate_id not in leaving]
    if not left or any(page.findings.judge == PERSON for page in left):
        return bool(left)
    groups = independent(left[: members.MAX_MEMBERS])
    support = 1 - prod(1 - max(page.credibility for page in group) for group in groups)
    sensitive = any(page.findings.sensitive for page in left)
    return support >= ENOUGH_SUPPORT and (len(groups) > 1 or not sensitive)


def _host(text: str) -> str:
    text = text.strip()
    url = normalise(text if "://" in text else f"http://{text}") or ""
    host = host_of(url).removeprefix("www.")
    if not any(mark in host for mark in ".:") and host != "localhost":
        raise InputError(f"{text!r} is not the name of a site, such as example.com")
    if url.count("/") > 3 or not url.endswith("/"):
        raise InputError(f"{text!r} names a page; give its host, or retract it by its URL alone")
    return host
