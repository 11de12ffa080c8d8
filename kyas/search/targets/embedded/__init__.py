"""Keeps indices in KYAS's own database: FTS5 on SQLite, and a tsvector on PostgreSQL.

Both get the same terms, each with a grade for how much it weighs in its record. The grades find the
best matches without reading any record, and only those are scored in full."""

from collections.abc import Sequence
from threading import Lock

from sqlalchemy import Connection

from kyas.search import bm25
from kyas.search.db import embedded_builds
from kyas.search.db.embedded_builds import EmbeddedBuild, EmbeddedRecord
from kyas.search.documents import IS_PRIVATE, Document
from kyas.search.layout import IndexLayout, boost
from kyas.search.queries import Query
from kyas.search.targets import Found, Index, Setup, Target
from kyas.search.targets.embedded.columns import Columns
from kyas.search.targets.embedded.ranking import GRADE, Ranking, SearchedIndex
from kyas.search.values import facet_values, signal_scores, sort_key, text_at
from kyas.search.words import count_terms, stemming_language
from kyas.store.tables import fulltext

_MAX_TERMS = 15_000  # of a record, the weightiest: a tsvector holds 1 MB


class Embedded(Target):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._store = setup.store
        self._columns: dict[str, tuple[str, Columns]] = {}  # by alias, with their build
        self._lock = Lock()

    @property
    def address(self) -> str:
        return ""

    def count(self, alias: str) -> int:
        return 0  # nobody else writes here, and the indexer's own record is the alias

    def exists(self, index: Index) -> bool:
        with self._store.read() as db:
            build = embedded_builds.get(db, index.build)
            return build is not None and fulltext.exists(db, build.id)

    def create(self, index: Index) -> None:
        fields = len(index.layout.searchable)
        self._store.write(lambda db: embedded_builds.create(db, index.build, fields))

    def write(self, index: Index, documents: Sequence[Document], removed: Sequence[str]) -> None:
        layout = index.layout
        languages = [stemming_language(each.get("language_code")) for each in documents]
        counts = [
            [count_terms(text_at(document, path), language) for path in layout.searchable]
            for document, language in zip(documents, languages, strict=True)
        ]
        lengths = [[sum(terms.values()) for terms in fields] for fields in counts]
        with self._store.read() as db:
            build = embedded_builds.get(db, index.build)
        assert build
        averages = build.averages(lengths)
        records = [
            _record(layout, averages, *each)
            for each in zip(documents, languages, counts, lengths, strict=True)
        ]
        self._store.write(lambda db: embedded_builds.write(db, index.build, records, removed))

    def swap(self, new: Index, old: Index | None) -> None:
        pass

    def drop(self, index: Index) -> None:
        while not self._store.write(lambda db: embedded_builds.drop_some(db, index.build)):
            pass

    def search(
        self, indices: Sequence[Index], query: Query, words: Sequence[str], *, all_words: bool
    ) -> Found:
        with self._store.read() as db:
            known = embedded_builds.get_many(db, [index.build for index in indices])
            builds = ((index, known.get(index.build)) for index in indices)
            searched = [SearchedIndex(i, b, self._columns_of(db, i, b)) for i, b in builds if b]
            return Ranking(db, searched, query, words, all_words).found()

    def _columns_of(self, db: Connection, index: Index, build: EmbeddedBuild) -> Columns:
        with self._lock:
            name, columns = self._columns.get(index.alias, ("", None))
            if columns is None or name != index.build:
                columns = Columns(index.layout)
            columns = columns.refreshed(db, build)
            self._columns[index.alias] = index.build, columns
            return columns


def _record(
    layout: IndexLayout,
    averages: list[float],
    document: Document,
    language: str,
    counts: list[dict[str, int]],
    lengths: list[int],
) -> EmbeddedRecord:
    weights: dict[str, float] = {}
    for position, terms in enumerate(counts):
        most = boost(position) / GRADE
        damping = bm25.damping(lengths[position], averages[position])
        for term, freq in terms.items():
            weights[term] = weights.get(term, 0) + most * freq / (freq + damping)
    if len(weights) > _MAX_TERMS:
        weights = dict(sorted(weights.items(), key=lambda pair: -pair[1])[:_MAX_TERMS])
    return EmbeddedRecord(
        key=document["objectID"],
        language=language,
        lengths=lengths,
        counts=counts,
        tokens=fulltext.tokens(language, weights),
        columns=[
            sum(signal_scores(document, layout).values()),
            sort_key(document, layout),
            [facet_values(document, path) for path in layout.facets],
            IS_PRIVATE in document,
        ],
        document=document,
    )
