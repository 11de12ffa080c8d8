"""Sets a crawl's pending changes beside the pages that it knows, for them to be judged."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, exists, select, true

from kyas.documents.sketch import Sketch, SketchIndex
from kyas.holds import db as holds
from kyas.holds.changes import Kind, Suspect, is_same_page
from kyas.holds.judging import Tally
from kyas.jobs import Job
from kyas.store import urls
from kyas.store.stale import REQUESTED, UNREAD
from kyas.store.tables import crawl
from kyas.store.tables.crawl import UrlState, queues
from kyas.store.tables.flow import candidates
from kyas.store.tables.pdfs import units
from kyas.store.urls import Outcome
from kyas.utils.urls import host_of

_URLS = crawl.urls.c
_SOUND = {Outcome.READ, Outcome.DUPLICATE, Outcome.ALIAS}
_GAVE_CANDIDATES = exists().where(
    candidates.c.job == _URLS.job, candidates.c.url == _URLS.url, ~candidates.c.retired
) | exists().where(units.c.job == _URLS.job, units.c.pdf_url == _URLS.url)


@dataclass
class Survey:
    suspects: list[Suspect] = field(default_factory=list)
    tallies: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))


def survey(db: Connection, job: Job, frontier_id: int | None, changes: Sequence[Any]) -> Survey:
    """Count a crawl's pages, and list its changes. A page that has only moved is left out."""
    found = Survey()
    pending = {change.url for change in changes}
    earlier = {}
    for row in _known_pages(db, job, frontier_id):
        if row.url in pending:
            earlier[row.url] = row
        if row.state == UrlState.DONE:
            tally = found.tallies[host_of(row.url)]
            tally.giving += bool(row.gave)
            tally.sound += row.outcome in _SOUND and row.url not in pending
    arrivals = (Sketch.from_bytes(c.sketch) for c in changes if not Kind(c.kind).is_loss)
    new_texts = SketchIndex(filter(None, arrivals))
    for change in changes:
        row = earlier.get(change.url)
        before = Sketch.from_bytes(row.sketch) if row else None
        if row and change.kind == Kind.LOST:
            has_arrived = before in new_texts.candidates(before) if before else False
            if has_arrived or _has_moved(db, job.name, frontier_id, row, pending):
                continue
        now = Sketch.from_bytes(change.sketch)
        gave = bool(row and row.gave)
        kind = Kind(change.kind)
        found.suspects.append(
            Suspect(change.url, change.host, kind, change.cause, gave, before, now)
        )
    return found


def _known_pages(db: Connection, job: Job, frontier_id: int | None) -> Iterator[Any]:
    gave = _GAVE_CANDIDATES if job.shapes else _URLS.relevant
    columns = (_URLS[name] for name in ("url", "state", "outcome", "same_as", "content_hash"))
    query = select(*columns, _URLS.sketch, gave.label("gave")).where(
        _URLS.job == job.name,
        _URLS.content_hash.is_not(None),
        _is_in(frontier_id),
    )
    yield from db.execute(query.execution_options(yield_per=1000))


def _is_in(frontier_id: int | None) -> ColumnElement[bool]:
    own = select(queues.c.id).filter_by(frontier_id=frontier_id)
    return true() if frontier_id is None else _URLS.queue_id.in_(own)


def _has_moved(
    db: Connection, job: str, frontier_id: int | None, row: Any, pending: set[str]
) -> bool:
    """Return whether a page's text is now where it redirects to, or elsewhere in its crawl."""
    last = row
    for _ in range(urls.MAX_PATH):
        target = holds.redirect_target(db, job, last)
        following = urls.find(db, job, [target]).get(target) if target else None
        if following is None:
            break
        last = following
    is_sound = last.url not in pending and last.outcome in _SOUND
    if is_sound and is_same_page(row, last.content_hash, Sketch.from_bytes(last.sketch)):
        return True
    twins = select(_URLS.url).filter_by(job=job, content_hash=row.content_hash)
    sound = db.scalars(twins.where(_is_in(frontier_id), _URLS.outcome.in_(_SOUND)))
    return row.content_hash not in {UNREAD, REQUESTED} and any(url not in pending for url in sound)
