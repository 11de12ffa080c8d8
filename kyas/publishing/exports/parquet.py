"""Writes rows as Parquet, with types that are inferred from all their values."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq

from kyas.publishing.exports import Row, Spool
from kyas.utils.batches import batched

ROWS_IN_GROUP = 2000
_MAX_FIELDS = 200  # an object with more is a mapping of some kind, and no record
_SCALARS = {bool: pa.bool_(), int: pa.int64(), float: pa.float64(), str: pa.string()}


class _ColumnType:
    """Infers the type of a column or a nested field. Values of mixed types are written as JSON."""

    def __init__(self) -> None:
        self._types: set[type] = set()
        self._item: _ColumnType | None = None
        self._fields: dict[str, _ColumnType] = defaultdict(_ColumnType)

    def observe(self, value: Any) -> None:
        if value is None:
            return
        too_large = isinstance(value, int) and abs(value) > 2**53
        self._types.add(object if too_large else type(value))
        if isinstance(value, list):
            self._item = self._item or _ColumnType()
            for item in value:
                self._item.observe(item)
        elif isinstance(value, dict) and len(self._fields) <= _MAX_FIELDS:
            for name, inner in value.items():
                self._fields[name].observe(inner)

    @property
    def _type(self) -> type:
        if self._types == {int, float}:
            return float
        if self._types == {dict} and not 0 < len(self._fields) <= _MAX_FIELDS:
            return object
        return object if len(self._types) > 1 else next(iter(self._types), str)

    def arrow(self) -> pa.DataType:
        if self._type is list and self._item:
            return pa.list_(self._item.arrow())
        if self._type is dict:
            return pa.struct([(name, column.arrow()) for name, column in self._fields.items()])
        return _SCALARS.get(self._type, pa.string())

    def converted(self, value: Any) -> Any:
        if value is None or self._type in _SCALARS:
            return value
        if self._type is list and self._item:
            return [self._item.converted(item) for item in value]
        if self._type is dict:
            return {name: self._fields[name].converted(inner) for name, inner in value.items()}
        return json.dumps(value, ensure_ascii=False)


def write_parquet(rows: Iterable[Row], file: BinaryIO, columns: Sequence[str] = ()) -> None:
    """Write the rows. The `columns` are in the file even if no row has them."""
    types = defaultdict(_ColumnType, {name: _ColumnType() for name in columns})
    with closing(Spool()) as spool:
        for row in rows:
            spool.add(row)
        for row in spool:
            for name, value in row.items():
                types[name].observe(value)
        schema = pa.schema([(name, column.arrow()) for name, column in types.items()])
        converted = (
            {name: types[name].converted(value) for name, value in r.items()} for r in spool
        )
        with pq.ParquetWriter(file, schema, compression="zstd") as writer:
            for group in batched(converted, ROWS_IN_GROUP):
                writer.write_table(pa.Table.from_pylist(group, schema))
