"""The column type of a content block."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Dialect, LargeBinary, TypeDecorator
from sqlalchemy.types import TypeEngine, UserDefinedType

Content = NDArray[np.int8]


class _HalfVector(UserDefinedType[str]):
    cache_ok = True

    def __init__(self, dimensions: int) -> None:
        self.dimensions = dimensions

    def get_col_spec(self, **_: Any) -> str:
        return f"halfvec({self.dimensions})"


class ContentVector(TypeDecorator[Content]):
    """Small whole numbers: pgvector's `halfvec` on PostgreSQL, and plain bytes on SQLite."""

    impl = LargeBinary
    cache_ok = True

    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.dimensions = dimensions

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        return _HalfVector(self.dimensions) if dialect.name == "postgresql" else LargeBinary()

    def process_bind_param(self, value: Content | None, dialect: Dialect) -> str | bytes | None:
        if value is None:
            return None
        return json.dumps(value.tolist()) if dialect.name == "postgresql" else value.tobytes()

    def process_result_value(self, value: Any, dialect: Dialect) -> Content:
        if dialect.name == "postgresql":
            return np.array(json.loads(value), dtype=np.int8)
        return np.frombuffer(value, dtype=np.int8)
