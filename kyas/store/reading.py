"""A connection for reading that outlasts a restart of the database."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Engine

from kyas.store.outages import Outages


class PatientConnection(Connection):
    """Each statement of a reader sees a snapshot of its own, so one can be sent again on a new
    connection. Rows that were being streamed cannot, and still fail."""

    def __init__(self, engine: Engine, outages: Outages) -> None:
        super().__init__(engine)
        self._outages = outages

    def execute(self, *arguments: Any, **options: Any) -> Any:
        return self._send(super().execute, arguments, options)

    def scalar(self, *arguments: Any, **options: Any) -> Any:
        return self._send(super().scalar, arguments, options)

    def _send(self, method: Callable[..., Any], arguments: Any, options: Any) -> Any:
        def attempt() -> Any:
            if self.invalidated:
                self.rollback()
            return method(*arguments, **options)

        return self._outages.outlast(attempt)
