from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from typing import TYPE_CHECKING

from kyas.cli.base import KyasCommand, add_limit, limit_of, print_json_lines
from kyas.errors import InputError, NothingStoredError

if TYPE_CHECKING:
    from kyas.search import Query


class Command(KyasCommand):
    summary = "Search records, entries and companies"
    usage = "[WORD ...]"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("words", nargs="*", metavar="WORD", help="omit them to list all records by rank")
        add("--index", action="append", default=[], help="only this index; may be repeated")
        add(
            "--where",
            action="append",
            default=[],
            metavar="FACET=VALUE",
            help="only records with this value; may be repeated",
        )
        add("--facet", action="append", help="count only this facet, and list more of its values")
        add_limit(parser, "results", 10)
        add("--offset", type=int, default=0, metavar="N", help="skip the first N results")
        add("--explain", action="store_true", help="show each score's terms and stored document")
        add("--jsonl", action="store_true", help="print one JSON line")
        add("--target", help="where to search (default: KYAS_SEARCH_TARGET)")

    def run(self, args: list[str], opts: Namespace) -> None:
        """Treat what argparse left over as words too, such as `-rf` or a word after an option."""
        opts.words += [word for word in args if not word.startswith("--")]
        super().run([word for word in args if word.startswith("--") and word != "--"], opts)

    def execute(self, opts: Namespace) -> None:
        from kyas.search.indexing.catalogue import EMBEDDED
        from kyas.search.indexing.indexer import Indexer
        from kyas.search.report import result_lines
        from kyas.search.searcher import Searcher, owners_target

        query = _query(opts)
        with (
            self.open_store() as store,
            Searcher(
                store, self.config, opts.target or owners_target(store, self.config)
            ) as searcher,
        ):
            backend = searcher.backend
            if not backend.is_remote:
                with Indexer(store, self.config, EMBEDDED) as indexer:
                    indexer.catch_up()
            if not searcher.indices():
                advice = "; `kyas index update` sends the records" if backend.is_remote else ""
                raise NothingStoredError(f"Nothing is indexed yet ({backend.label}){advice}.")
            results = searcher.search(query)
        if opts.jsonl:
            print_json_lines([asdict(results)])
        else:
            print(*result_lines(query, results, bold=sys.stdout.isatty()), sep="\n")


def _query(opts: Namespace) -> Query:
    from kyas.search.queries import MAX_LIMIT, Query

    filters: dict[str, list[str]] = {}
    for condition in opts.where:
        facet, equals, value = condition.partition("=")
        if not equals:
            raise InputError(f"--where {condition!r}: should be FACET=VALUE")
        filters.setdefault(facet.strip(), []).append(value.strip())
    text = " ".join(opts.words)
    limit = limit_of(opts, MAX_LIMIT)
    return Query(
        text, opts.index, filters, opts.facet, opts.offset, limit, opts.explain, private=True
    )
