"""Reads a file of records that people made into a job's candidates."""

import json
import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any
from unicodedata import normalize

from kyas.documents.locales import country_codes
from kyas.documents.tables import Row, Table, label, read_table
from kyas.errors import InputError, suggestion
from kyas.items import DEFINITION, Candidate, Fact, Source
from kyas.jobs import Job
from kyas.jobs.vocabulary import Term
from kyas.matching.baseline.descriptions import DescriptionReader, TitleReader

_ENTRY_COLUMNS = ("title", "id", "url", "category", "province", "origin", "description")
_NULL_VALUES = frozenset(["-", "–", "—", "?", "n/a", "#n/a", "null", "nan", "none", "\\n"])
_DIGITS_AS_FLOAT = re.compile(r"\+?\d{4,}\.0")  # a postcode or a telephone, as pandas saves it
_LINES_NAMED = 5


class _BadRowError(ValueError):
    pass


class RowReader:
    """Makes records of rows, wherever they come from."""

    def __init__(self, job: Job) -> None:
        if job.matching is None or not job.shapes:
            raise InputError(f"job {job.name}: no `matching` section says how records compare")
        self._job = job
        linkage = job.linkage
        self._name = linkage.roles.name if linkage else "title"
        self._shape_name, self._shape = max(
            job.shapes.items(),
            key=lambda pair: self._name in pair[1].properties if linkage else bool(pair[1].subject),
        )
        self.headings = self._wanted((self._name, "id") if linkage else _ENTRY_COLUMNS)
        self._terms: dict[str, Sequence[Term]] = {
            "category": job.categories,
            "province": job.provinces,
        }
        self._ids = {
            column: {label(n): t.id for t in terms for n in (*t.aliases, t.name, str(t.id))}
            for column, terms in self._terms.items()
        }
        self._entries = (
            None if linkage else (TitleReader(job, self._shape), DescriptionReader(self._shape))
        )

    def _wanted(self, own: tuple[str, ...]) -> dict[str, list[str]]:
        job, properties = self._job, self._shape.properties
        wanted = {name: [name, *job.columns.get(name, [])] for name in (*own, *properties)}
        for name in job.columns.keys() - wanted.keys():
            problem = f"there is no column {name!r}{suggestion(name, wanted)}"
            raise InputError(f"job {job.name}: columns: {problem}")
        for name in {"category", "province"}.intersection(own):
            wanted[name].append(f"{name}_id")
        if own != _ENTRY_COLUMNS:  # in prose, a property's aliases are too loose to name a column
            for name, prop in properties.items():
                wanted[name] += prop.aliases
        return wanted

    def record(self, values: dict[str, str]) -> Candidate:
        values = dict(values)
        own_id = values.pop("id", "").removesuffix(".0")
        ids = {column: self._id(column, values.get(column)) for column in self._terms}
        texts = {name: normalize("NFC", " ".join(text.split())) for name, text in values.items()}
        content_hash = _hash(texts | (ids if self._entries else {}))
        candidate_id = _hash([self._job.name, own_id or content_hash])
        url = values.get("url") if self._entries else None
        record = Candidate(
            candidate_id=candidate_id,
            baseline_id=own_id or url or candidate_id,
            shape=self._shape_name,
            source_url=url or "",
            content_hash=content_hash,
            entity_name=texts.get(self._name),
            attributes=dict(self._attributes(values)),
            source=Source(title=texts.get(self._name)),
            language=self._job.language,
            extraction_confidence=1,
        )
        if self._entries:
            titles, descriptions = self._entries
            record.entity_name, record.aliases = titles.read(texts.get("title", ""))
            record.category_id, record.province_id = ids["category"], ids["province"]
            record.origin = texts.get("origin")
            passages, lists = descriptions.read(values.get("description", ""), ids["category"])
            record.attributes = lists | record.attributes
            record.facts = [
                Fact(claim=text, quote="", source_url=url or "", section=None if n else DEFINITION)
                for n, text in enumerate(passages)
            ]
        return record

    def _attributes(self, values: dict[str, str]) -> Iterator[tuple[str, Any]]:
        for name, text in values.items():
            prop = self._shape.properties.get(name)
            if prop and prop.is_list:
                items = text.split("\n" if "\n" in text else ";")
                yield name, [" ".join(item.split()) for item in items if item.strip()]
            elif prop:
                yield name, " ".join(text.split())

    def _id(self, column: str, text: str | None) -> int | None:
        """Return the id of a category or a province, given as an id or by any of its names."""
        if not (text and self._entries and self._terms[column]):
            return None
        key = label(text.removesuffix(".0")).lstrip("0")
        for heading in ("", *self.headings[column]):  # as in "Province Lima"
            found = self._ids[column].get(key.removeprefix(label(heading)))
            if found is not None:
                return found
        hint = suggestion(text.title(), (term.name for term in self._terms[column]))
        raise _BadRowError(f"unknown {column} {text[:60]!r}{hint}")


class Collection(RowReader):
    def __init__(
        self, job: Job, path: Path, sheet: str | None = None, encoding: str | None = None
    ) -> None:
        super().__init__(job)
        types = {"url": "url"} if self._entries else {}
        for name, prop in self._shape.properties.items():
            types.setdefault(name, prop.of if prop.is_list else prop.type)
        self.table: Table = read_table(
            path, self.headings, self._name, types=types, sheet=sheet, encoding=encoding
        )
        self._lookups = {
            name: {text.casefold(): value for value, texts in prop.lookup.items() for text in texts}
            | (country_codes(job.language) if prop.type == "country" else {})
            for name, prop in self._shape.properties.items()
            if name in self.table.columns and (prop.lookup or prop.type == "country")
        }

    def notes(self) -> list[str]:
        """Return lines that say how the file was read, and which of its columns were not."""
        header, columns = self.table.header, self.table.columns
        unused = [text for at, text in enumerate(header) if text and at not in columns.values()]
        lines = {"columns read": list(columns), "not read": unused}
        listed = [f"{what}: {', '.join(names)}" for what, names in lines.items() if names]
        return [*self.table.notes, *listed]

    def fields(self, row: Row) -> dict[str, str]:
        """Return a row's values by column, in the job's spelling where it has one."""
        values = {
            k: v for k, v in self.table.values(row).items() if v.casefold() not in _NULL_VALUES
        }
        values |= {k: v[:-2] for k, v in values.items() if _DIGITS_AS_FLOAT.fullmatch(v)}
        for name, lookup in self._lookups.items():
            if text := values.get(name):
                values[name] = lookup.get(normalize("NFKC", text).casefold().replace(".", ""), text)
        return values

    def records(self, *, strict: bool) -> list[Candidate]:
        """Return a record for each row. With `strict`, each needs a name and an id of its own."""
        records, problems = [], []
        first: dict[str, tuple[int, str]] = {}
        for row in self.table.rows:
            try:
                record = self.record(self.fields(row))
                records.append(record)
                line, seen = first.setdefault(record.candidate_id, (row.line, record.content_hash))
                if strict and not record.entity_name:
                    raise _BadRowError(f"the {self._name} is empty")
                if strict and seen != record.content_hash:
                    raise _BadRowError(f"line {line} has the id {record.baseline_id!r} too")
            except _BadRowError as error:
                problems.append((row.line, error))
        if problems:
            (line, problem), *rest = problems
            lines = ", ".join(str(n) for n, _ in rest[:_LINES_NAMED])
            more = f" and {len(rest) - _LINES_NAMED:,} more" if len(rest) > _LINES_NAMED else ""
            also = f" (other bad lines: {lines}{more})" if rest else ""
            raise InputError(f"{self.table.path}:{line}: {problem}{also}")
        return records


def _hash(value: object) -> str:
    return blake2b(json.dumps(value, sort_keys=True).encode(), digest_size=12).hexdigest()
