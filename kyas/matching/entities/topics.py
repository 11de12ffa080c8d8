"""Finds the stored topics that a query names."""

from sqlalchemy import Connection

from kyas.errors import InputError, suggestion
from kyas.extraction.entities.names import printable_line
from kyas.jobs.relations import VERSIONED
from kyas.matching.db import entities

_NAMED = 8  # in an error


def find_topics(db: Connection, asked: str) -> list[str]:
    """Return the matching topics: `climate@7` is one version, and `climate` is any."""
    known, wanted = entities.topics(db), printable_line(asked).casefold()
    if found := [t for t in known if wanted in (t.casefold(), _name(t).casefold())]:
        return found
    versions = [topic for topic in known if _name(topic).casefold() == _name(wanted)]
    hint = f"; there is {', '.join(versions[:_NAMED])}" if versions else suggestion(asked, known)
    raise InputError(f"no record is on the topic {asked!r}{hint}")


def _name(topic: str) -> str:
    found = VERSIONED.fullmatch(topic)
    return found["name"] if found else topic
