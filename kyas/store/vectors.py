"""The column type of a subject's content vector."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Dialect, LargeBinary, TypeDecorator
from sqlalchemy.types import TypeEngine

Content = NDArray[np.int8]


class ContentVector(TypeDecorator[Content]):
    """Stores small integers as pgvector's `halfvec` on PostgreSQL, and as bytes on SQLite."""

    impl = LargeBinary
    cache_ok = True

    def __init__(self, dimensions: int) -> None:
        super().__init__()
        self.dimensions = dimensions

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        if dialect.name != "postgresql":
            return LargeBinary()
        from pgvector.sqlalchemy import HALFVEC  # only in the `postgres` extra

        return HALFVEC(self.dimensions)

    def process_bind_param(self, value: Content | None, dialect: Dialect) -> Any:
        return value if value is None or dialect.name == "postgresql" else value.tobytes()

    def process_result_value(self, value: Any, dialect: Dialect) -> Content:
        if dialect.name != "postgresql":
            return np.frombuffer(value, dtype=np.int8)
        numbers = value if isinstance(value, list) else value.to_list()  # pgvector 0.4
        return np.array(numbers, dtype=np.int8)
