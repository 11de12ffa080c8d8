from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from kyas.cli.base import KyasCommand, add_limit, eprint, limit_of, print_json_lines
from kyas.errors import InputError, StoreError, suggestion
from kyas.pipelines.stored_jobs import stored_job_name
from kyas.publishing.exports import Row
from kyas.publishing.exports.selection import Condition, select

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kyas.publishing.exports.markdown import MarkdownExport
    from kyas.store import Store

# Each kind, with the module that exports it.
KINDS = {
    "pages": "kyas.store.urls",
    "candidates": "kyas.extraction.db.candidates",
    "decisions": "kyas.matching.db.decisions",
    "entries": "kyas.publishing.db.entries",
    "records": "kyas.store.records",
    "rejects": "kyas.extraction.db.rejects",
    "entities": "kyas.matching.db.entities",
    "baseline": "kyas.matching.db.baseline",
}
FORMATS = ("jsonl", "csv", "parquet", "markdown", "site")
_FOLDER_FORMATS = ("markdown", "site")
_TERM_FIELDS = {"entries": "field_{}", "candidates": "{}_id", "baseline": "{}_id"}

Writer = Callable[[Iterable[Row], BinaryIO, Sequence[str]], None]


class Command(KyasCommand):
    summary = "Write stored data as JSON Lines, CSV, Parquet, Markdown or a static site"
    usage = "KIND"

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("kind", choices=KINDS, metavar="KIND", help=", ".join(KINDS))
        add("-o", "--output", type=Path, metavar="FILE", help="write here, not to standard output")
        add("--format", choices=FORMATS, help="by default the file's extension, or else jsonl")
        add("--bom", action="store_true", help="mark CSV as UTF-8, which Excel needs")
        add("--markdown", action="store_true", help="add each record's page as a Markdown field")
        add("--job", help="only this job")
        add("--category", help="only this category, by name or id")
        add("--province", help="only this province, by name or id")
        add(
            "--where",
            action="append",
            default=[],
            metavar="FIELD=VALUE",
            help="only matching rows; also != < <= > >= ~ !~; may be repeated",
        )
        add("--fields", default="", metavar="A,B", help="only these fields, in this order")
        add_limit(parser, "rows")

    def execute(self, opts: Namespace) -> None:
        write = None if opts.format in _FOLDER_FORMATS else _writer(opts)
        where = [Condition.parse(text) for text in opts.where]
        fields = list(dict.fromkeys(filter(None, map(str.strip, opts.fields.split(",")))))
        export = import_module(KINDS[opts.kind]).export
        if (opts.markdown or opts.format == "markdown") and opts.kind != "records":
            raise InputError(f"{opts.kind} have no Markdown; records do")
        if opts.format == "markdown" and (opts.bom or not opts.output):
            raise InputError("--format markdown: takes a folder as -o FOLDER, and no --bom")
        named = {*fields, *(condition.field for condition in where)}
        adds_markdown = opts.markdown or (opts.kind == "records" and "markdown" in named)
        with self.open_store() as store:
            job = stored_job_name(store, opts.job)
            where += _term_conditions(store, job, opts)
            with store.read() as db, ExitStack() as stack:
                if opts.format == "markdown":
                    with _markdown_export(db, job, where) as pages:
                        _write_files(pages.files(fields, limit_of(opts)), opts.output)
                    return
                if adds_markdown:
                    pages = stack.enter_context(_markdown_export(db, job, where))
                    rows = pages.rows(fields, limit_of(opts))
                else:
                    rows = select(export(db, job), where, fields, limit_of(opts))
                if write is None:
                    _write_site(store, job, rows, opts)
                    return
                with _open_output(opts.output) as file:
                    if opts.bom:
                        file.write(BOM_UTF8)
                    write(rows, file, fields)


@contextmanager
def _markdown_export(
    db: Connection, job: str | None, where: Sequence[Condition]
) -> Iterator[MarkdownExport]:
    from kyas.publishing.exports.markdown import MarkdownExport

    export = MarkdownExport(db, job, where)
    yield export
    if export.missing:
        eprint(
            f"Pages without Markdown, as release 0.1.0 stored them: {len(export.missing):,}. "
            "Run `kyas reextract --full`, and then crawl again."
        )


def _write_files(files: Iterable[tuple[str, str]], folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"{folder}: {error.strerror}") from None
    count = 0
    for name, text in files:
        with _open_output(folder / name) as file:
            file.write(text.encode(errors="replace"))
        count += 1
    eprint(f"Pages written to {folder}: {count:,}")


def _write_site(store: Store, job: str | None, rows: Iterable[Row], opts: Namespace) -> None:
    """Write entries of any mode as the static publisher would, without promoting them."""
    from kyas.items import Entry
    from kyas.publishing.db import entries
    from kyas.publishing.publishers import Post
    from kyas.publishing.publishers.site import SiteWriter
    from kyas.store import jobs
    from kyas.store.serialise import from_json

    if opts.kind != "entries" or not opts.output or opts.fields or opts.bom:
        raise InputError("--format site: takes whole entries, and a folder as -o FOLDER")
    with store.read() as db:
        known = jobs.known(db)
        names = [name for name in known if job in {None, name}]
        names = [name for name in names if entries.totals(db, name)] or names
    if len(names) != 1:
        raise InputError(f"--format site: --job should name one of {', '.join(known)}")
    site = SiteWriter(known[names[0]].load(), opts.output, preview=True)
    posts = [Post(entry=from_json(Entry, row), category=None, province=None) for row in rows]
    site.rebuild(posts)
    eprint(f"Entries at {opts.output.resolve().as_uri()}/index.html: {len(posts):,}")


def _writer(opts: Namespace) -> Writer:
    name = opts.format or (opts.output.suffix[1:].lower() if opts.output else "jsonl")
    if name not in FORMATS or name in _FOLDER_FORMATS:
        raise InputError(f"{opts.output}: should end in .jsonl, .csv or .parquet; or give --format")
    if opts.bom and name != "csv":
        raise InputError("--bom: is for CSV only")
    if name == "jsonl":
        return lambda rows, file, _: print_json_lines(rows, file)
    if name == "csv":
        from kyas.publishing.exports.csv_writer import write_csv

        return write_csv
    if not find_spec("pyarrow"):
        raise InputError("Parquet needs pyarrow: pip install 'kyas[parquet]'")
    if not opts.output and sys.stdout.isatty():
        raise InputError("--format parquet: not for a terminal; give -o FILE")
    from kyas.publishing.exports.parquet import write_parquet

    return write_parquet


def _term_conditions(store: Store, job: str | None, opts: Namespace) -> Iterator[Condition]:
    """Yield the conditions for --category and --province.

    An id is valid only within its job, so a term also selects the job."""
    from kyas.jobs.vocabulary import find_id
    from kyas.store import jobs

    for kind, plural in (("category", "categories"), ("province", "provinces")):
        text = getattr(opts, kind)
        if text is None:
            continue
        if opts.kind not in _TERM_FIELDS:
            raise InputError(f"--{kind}: {opts.kind} have none; {', '.join(_TERM_FIELDS)} do")
        with store.read() as db:
            known = [one for name, one in jobs.known(db).items() if job in {None, name}]
        terms = {one.name: getattr(one.load(), plural) for one in known}
        found = {name: find_id(own, text) for name, own in terms.items()}
        ids = {name: number for name, number in found.items() if number is not None}
        if len(ids) != 1:
            hint = suggestion(text.title(), (term.name for own in terms.values() for term in own))
            problem = "several jobs have it; give --job" if ids else f"no such {kind}{hint}"
            raise InputError(f"--{kind} {text}: {problem}")
        [(owner, number)] = ids.items()
        yield Condition("job", "=", owner.casefold())
        yield Condition(_TERM_FIELDS[opts.kind].format(kind), "=", str(number))


@contextmanager
def _open_output(path: Path | None) -> Iterator[BinaryIO]:
    """Open the output. An existing file is replaced only once the new one is complete."""
    try:
        if path is None:
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        elif path.exists() and not path.is_file():  # a pipe, perhaps
            with path.open("wb") as file:
                yield file
        else:
            target = path.resolve()
            partial = target.with_name(f".{target.name}.{os.getpid()}")
            try:
                with partial.open("wb") as file:
                    yield file
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StoreError(f"{path or 'standard output'}: {error.strerror}") from None
