"""Writes stored rows as files for other programs."""

import json
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import Any

Row = dict[str, Any]


class Spool:
    """Keeps rows on disk, for the formats that name their columns before the first row."""

    def __init__(self) -> None:
        self._file = TemporaryFile()  # noqa: SIM115 - see `close`
        self._names: dict[str, None] = {}

    @property
    def columns(self) -> list[str]:
        return list(self._names)

    def add(self, row: Row) -> None:
        self._names |= dict.fromkeys(row)
        self._file.write(json.dumps(row, ensure_ascii=False).encode(errors="replace") + b"\n")

    def __iter__(self) -> Iterator[Row]:
        self._file.seek(0)
        return map(json.loads, self._file)

    def close(self) -> None:
        self._file.close()
