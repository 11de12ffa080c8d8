"""Reads and writes the `.npz` files of fitted models."""

import io
import zipfile
import zlib
from typing import Any

import numpy as np

DAMAGED = (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile, zlib.error)


def load_arrays(data: bytes) -> Any:
    return np.load(io.BytesIO(data), allow_pickle=False)


def dump_arrays(**arrays: Any) -> bytes:
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    return file.getvalue()
