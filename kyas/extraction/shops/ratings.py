"""A product's rating, on one scale for all shops."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from kyas.documents.structured import as_list
from kyas.extraction.fields.scopes import Scope
from kyas.extraction.fields.values import Reading

STARS = 5


def read_rating(scope: Scope) -> Iterator[Reading]:
    for rating in as_list((scope.thing or {}).get("aggregateRating")):
        with suppress(AttributeError, ValueError):
            given = rating.get("ratingValue"), rating.get("bestRating") or STARS
            value, best = (float(str(number).replace(",", ".")) for number in given)
            if 0 < value <= best:
                stars = f"{STARS * value / best:.2f}"
                quote = "{} of {}".format(*given)
                yield Reading([stars], quote, machine_made=True, layer="structured")
