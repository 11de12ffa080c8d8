"""A product's rating, on one scale for all shops."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from kyas.documents.structured import as_list
from kyas.extraction.fields.scopes import RecordScope
from kyas.extraction.fields.values import RawValue

STARS = 5


def read_rating(scope: RecordScope) -> Iterator[RawValue]:
    for rating in as_list((scope.thing or {}).get("aggregateRating")):
        with suppress(AttributeError, ValueError):
            given = rating.get("ratingValue"), rating.get("bestRating") or STARS
            value, best = (float(str(number).replace(",", ".")) for number in given)
            if 0 < value <= best:
                stars = f"{STARS * value / best:.2f}"
                quote = "{} of {}".format(*given)
                yield RawValue([stars], quote, machine_made=True, layer="structured")
