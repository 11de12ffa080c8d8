"""Path patterns, which site configs share with detection."""

from kyas.documents.paths import (
    ANY,
    DATE,
    ID,
    narrowest,
    pattern_from,
    pattern_of,
    patterns_of,
    segments_of,
)

__all__ = [
    "ANY",
    "DATE",
    "ID",
    "narrowest",
    "pattern_from",
    "pattern_of",
    "patterns_of",
    "segments_of",
]
