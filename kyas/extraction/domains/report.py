"""What `kyas domains` says of a content domain."""

from collections.abc import Iterator
from textwrap import fill
from typing import Any

import yaml

from kyas.jobs.shapes import Shape

WIDTH = 100


def domain_row(shape: Shape) -> dict[str, Any]:
    tuning = shape.search
    return {
        "content_domain": shape.content_domain,
        "index": tuning.index if tuning else None,
        "schema_types": shape.schema_types,
        "fields": list(shape.properties),
        "required": [name for name, prop in shape.properties.items() if prop.required],
        **{key: getattr(tuning, key, []) for key in ("searchable", "ranking", "facets")},
    }


def domain_lines(shape: Shape) -> Iterator[str]:
    row = domain_row(shape)
    key, index = row.pop("content_domain"), row.pop("index")
    yield f"{key} (index {index})" if index else key
    for name, words in row.items():
        if words:
            label = f"  {name.replace('_', ' ').capitalize():<13} "
            yield fill(", ".join(words), WIDTH, initial_indent=label, subsequent_indent=" " * 16)


def as_yaml(shape: Shape) -> str:
    """Return the domain as one file, with all that it includes."""
    declared = shape.model_dump(mode="json", by_alias=True, exclude_unset=True)
    return yaml.safe_dump(
        declared, sort_keys=False, allow_unicode=True, default_flow_style=None, width=WIDTH
    )
