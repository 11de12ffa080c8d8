"""Stores the marks of pages, from which their sites' templates are learnt."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, bindparam, delete, select, update

from kyas.documents.template import SAMPLE_SIZE, Marks, pack, unpack
from kyas.store.engines import put_rows
from kyas.store.prepared import PreparedUpdate
from kyas.store.tables.templates import page_marks
from kyas.store.urls import key_of
from kyas.utils.path_patterns import segments_of
from kyas.utils.urls import host_of

_FORGET = PreparedUpdate(delete(page_marks).where(page_marks.c.key == bindparam("which")))


def section_of(url: str) -> str:
    """Return a URL's top folder, or "" if it is in none."""
    segments = segments_of(url)
    return segments[0][:100] if len(segments) > 1 else ""


def put(
    db: Connection, job: str, url: str, marks: Marks, repeated: Marks, *, keeps_body: bool
) -> None:
    row = {
        "key": key_of(job, url),
        "job": job,
        "url": url,
        "host": host_of(url),
        "section": section_of(url),
        "marks": pack(marks),
        "repeated": pack(repeated),
        "is_new": True,
        "keeps_body": keeps_body,
    }
    put_rows(db, page_marks, [row], "key")


def note_read(db: Connection, job: str, url: str, repeated: Marks) -> None:
    own = update(page_marks).filter_by(key=key_of(job, url))
    db.execute(own.values(repeated=pack(repeated)))


def forget(db: Connection, job: str, url: str) -> None:
    _FORGET.execute(db, [{"which": key_of(job, url)}])


def sample(db: Connection, job: str, host: str, section: str | None) -> dict[bytes, Marks]:
    """Return the pages of a host or of a section that have the lowest keys."""
    query = select(page_marks.c.key, page_marks.c.marks).filter_by(job=job, host=host)
    if section is not None:
        query = query.filter_by(section=section)
    rows = db.execute(query.order_by(page_marks.c.key).limit(SAMPLE_SIZE))
    return {key: unpack(marks) for key, marks in rows}


def hosts_to_mend(db: Connection, job: str) -> list[str]:
    return list(db.scalars(select(page_marks.c.host).filter_by(job=job, is_new=True).distinct()))


def of_host(db: Connection, job: str, host: str) -> Iterator[Any]:
    query = select(page_marks).filter_by(job=job, host=host)
    yield from db.execute(query.execution_options(yield_per=1000))


def note_mended(db: Connection, job: str, host: str) -> None:
    new = update(page_marks).filter_by(job=job, host=host, is_new=True)
    db.execute(new.values(is_new=False, keeps_body=False))
