"""Answers queries from the live indices of one target."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kyas.config import Config
from kyas.errors import InputError, suggestion
from kyas.search.db import private
from kyas.search.db.builds import BuildState
from kyas.search.indexing.catalogue import EMBEDDED, BackendClient
from kyas.search.indexing.indexer import known_index, target_errors
from kyas.search.queries import FACET_VALUES, Query, Results
from kyas.search.snippets import hit_of
from kyas.search.targets import Found, Index
from kyas.search.words import query_words
from kyas.store import Store, privacy


def owners_target(store: Store, config: Config) -> str:
    """Return the target that has all records. Private ones are only in the embedded indices."""
    with store.read() as db:
        return EMBEDDED if privacy.any_private(db) else config.search_target


class Searcher(BackendClient):
    """Answers queries from any thread. Keep one for the process: it caches and follows changes."""

    def indices(self) -> dict[str, Index]:
        live = (self.backend.index(b) for b in self._builds() if b.state == BuildState.LIVE)
        return {index.name: index for index in sorted(live, key=lambda index: index.name)}

    def search(self, query: Query) -> Results:
        indices, query = self._narrowed(query)
        words = query_words(query.text)
        if not indices or (query.text.strip() and not words):
            return Results()
        with target_errors(self.backend):
            found = self.backend.target.search(indices, query, words, all_words=True)
            partial = not found.totals.total() and len(words) > 1
            if partial:
                found = self.backend.target.search(indices, query, words, all_words=False)
        if not query.private:
            self._drop_newly_private(found)
        return Results(
            total=found.totals.total(),
            hits=[
                hit_of(m.index.name, m.index.layout, m.document, words, m.score, m.explanation)
                for m in found.matches
            ],
            indices=_commonest(found.totals, len(indices)),
            facets={
                facet: _commonest(found.facets[facet], FACET_VALUES)
                for facet in query.facets or ()
                if found.facets.get(facet)
            },
            partial=partial and bool(found.totals.total()),
        )

    def check(self, query: Query) -> None:
        """Raise the errors that `search` would, without asking the target."""
        self._narrowed(query)

    def _drop_newly_private(self, found: Found) -> None:
        """Drop the matches that have become private since their index was last updated."""
        live = [build.id for build in self._builds() if build.state == BuildState.LIVE]
        with self._store.read() as db:
            hidden = {each for ids in private.parts(db, live).values() for each in ids}
        if hidden:
            found.matches = [m for m in found.matches if m.document["objectID"] not in hidden]
            found.totals = Counter(match.index.name for match in found.matches)
            found.facets = {}  # the target has counted them too

    def _narrowed(self, query: Query) -> tuple[Sequence[Index], Query]:
        """Check the query's facets, and leave out the indices that lack one that it filters by."""
        live = self.indices()
        indices = [live[known_index(name, live)] for name in dict.fromkeys(query.indices or live)]
        facets = list(dict.fromkeys(facet for index in indices for facet in index.layout.facets))
        filters = {facet: values for facet, values in query.filters.items() if values}
        for name in (*filters, *(query.facets or ())) if indices else ():
            if name not in facets:
                hint = suggestion(name, facets) or f" ({', '.join(facets) or 'there are none'})"
                raise InputError(f"no such facet as {name!r}{hint}")
        indices = [index for index in indices if filters.keys() <= set(index.layout.facets)]
        wanted = facets if query.facets is None else list(dict.fromkeys(query.facets))
        return indices, replace(query, filters=filters, facets=wanted)


def _commonest(counts: Counter[str], most: int) -> dict[str, int]:
    return dict(sorted((+counts).items(), key=lambda pair: (-pair[1], pair[0]))[:most])
