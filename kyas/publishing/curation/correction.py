"""Stores a curator's corrections beside a subject, and has its entry composed again."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape

from sqlalchemy import Connection

from kyas.errors import InputError
from kyas.items import Candidate, Entry
from kyas.jobs import Job
from kyas.matching import library
from kyas.matching.amendments import Amendments
from kyas.matching.db import corrections, index, members
from kyas.matching.db.corrections import Correction, Kind
from kyas.matching.db.members import CONTRIBUTING
from kyas.matching.encoder import Encoder, items_of
from kyas.publishing.db import entries, lookup
from kyas.publishing.entries.draft import tidy
from kyas.store import Store
from kyas.utils.words import plain_words, spaced

_MAX_LENGTH = {"name": 200, "fact": 1000}  # characters


@dataclass(frozen=True)
class CuratedSubject:
    key: str
    entry: Entry | None  # None while it is withdrawn
    facts: list[str]  # sentences, list items and values, whether or not the entry has room for them
    corrections: list[Correction]


class Curator:
    """Corrects a subject. Its entry changes when the job's stages next run.

    `reference` is the id of an entry or of one of its candidates, or a subject's key."""

    def __init__(self, store: Store, job: Job) -> None:
        if job.entries is None:
            raise InputError(f"job {job.name} writes no entries, so it has nothing to correct")
        self._store = store
        self._job = job
        self._encoder = Encoder(job)

    def read(self, reference: str) -> CuratedSubject:
        with self._store.read() as db:
            subject_id = self._subject(db, reference)
            [subject] = index.load(db, [subject_id])
            facts = list(dict.fromkeys(filter(None, self._facts(db, subject_id).values())))
            made = corrections.of_subject(db, subject_id)
            return CuratedSubject(subject.key, entries.get(db, subject_id), facts, made)

    def correct(
        self,
        reference: str,
        *,
        name: str | None = None,
        category: str | None = None,
        province: str | None = None,
        fact: str | None = None,
        to: str | None = None,
    ) -> None:
        """Store corrections. The fact with the words `fact` is replaced by `to`, or dropped."""
        changes = []
        if name is not None:
            changes.append(Correction(Kind.NAME, _checked_text("name", name)))
        for kind, term in ((Kind.CATEGORY, category), (Kind.PROVINCE, province)):
            if term is not None:
                changes.append(Correction(kind, str(self._job.term_id(kind, term))))
        instead = None if to is None else _checked_text("fact", to)

        def commit(db: Connection) -> None:
            subject_id = self._subject(db, reference)
            made = list(changes)
            if fact is not None:
                wordings = self._find_fact(db, subject_id, fact)
                made += [Correction(Kind.FACT, instead, wrong) for wrong in wordings]
            for correction in made:
                corrections.put(db, subject_id, correction)
            self._requeue(db, subject_id, made)

        self._store.write(commit)

    def undo(self, reference: str, number: int) -> None:
        def commit(db: Connection) -> None:
            subject_id = self._subject(db, reference)
            made = [c for c in corrections.of_subject(db, subject_id) if c.id == number]
            if not made:
                raise InputError(f"{reference}: it has no correction {number}")
            corrections.remove(db, subject_id, number)
            self._requeue(db, subject_id, made)

        self._store.write(commit)

    def _requeue(self, db: Connection, subject_id: int, made: Sequence[Correction]) -> None:
        """Have the subject published again and, if its name or filing changed, matched again."""
        if any(correction.kind is Kind.CATEGORY for correction in made):
            members.forget_sensitivity(db, subject_id)
        library.reindex(db, self._encoder, subject_id)
        ids = [candidate.candidate_id for candidate in _contributors(db, subject_id)]
        members.publish_again(db, ids[:1])
        if any(correction.kind is not Kind.FACT for correction in made):
            members.reopen(db, subject_id, cause="")

    def _subject(self, db: Connection, reference: str) -> int:
        subject_id = lookup.find_one(db, reference, self._job.name).subject_id
        if subject_id is None:
            raise InputError(f"{reference}: not decided yet; run `kyas work` first")
        seen = set()
        while subject_id not in seen and not members.all_of_subject(db, subject_id):
            seen.add(subject_id)
            stored = entries.stored(db, subject_id)
            if stored and stored.merged_into:
                subject_id = stored.merged_into
        if subject_id in seen:
            raise InputError(f"{reference}: no crawled page stands behind it")
        return subject_id

    def _facts(self, db: Connection, subject_id: int) -> dict[str, str | None]:
        """Map each fact's original wording to its corrected one, or to None if it is dropped."""
        made = corrections.of_subject(db, subject_id)
        amendments = Amendments(self._encoder, made)
        found: dict[str, str | None] = {}
        for candidate in _contributors(db, subject_id):
            found |= {f.claim: amendments.sentence(f.claim, candidate) for f in candidate.facts}
            found |= {i: i for name in candidate.attributes for i in items_of(candidate, name)}
        return found | {
            c.wrong: c.instead for c in made if c.kind is Kind.FACT and c.wrong in found
        }

    def _find_fact(self, db: Connection, subject_id: int, words: str) -> list[str]:
        """Find the fact with these words. Prefer an exact match, then one that the entry shows."""
        wanted = spaced(words)
        entry = entries.get(db, subject_id)
        shown = spaced(unescape(entry.field_description)) if entry else ""
        phrases = {wrong: spaced(now) for wrong, now in self._facts(db, subject_id).items() if now}
        found = {phrase for phrase in phrases.values() if wanted.strip() and wanted in phrase}
        found = found & {wanted} or {phrase for phrase in found if phrase in shown} or found
        if len(found) != 1:
            many = f"{len(found)} facts have" if found else "no fact has"
            raise InputError(f"{many} the words {words!r}; `kyas correct ID` lists the facts")
        return [wrong for wrong, phrase in phrases.items() if phrase in found]


def _contributors(db: Connection, subject_id: int) -> list[Candidate]:
    found = members.of_subject(db, subject_id)
    return [m.decided for m in found if m.decided and m.outcome in CONTRIBUTING]


def _checked_text(what: str, text: str) -> str:
    text = tidy("".join(c for c in text if c.isprintable() or c.isspace() or c in "\u200c\u200d"))
    if not plain_words(text):
        raise InputError(f"the new {what} is empty")
    if len(text) > _MAX_LENGTH[what]:
        raise InputError(f"the new {what} is longer than {_MAX_LENGTH[what]:,} characters")
    return text
