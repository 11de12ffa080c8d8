"""Writes stored rows as files for other programs."""

from typing import Any

Row = dict[str, Any]
