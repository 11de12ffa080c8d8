"""Content domains that a user adds to a job, each as one file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from kyas.errors import InputError
from kyas.jobs.loading import load_yaml
from kyas.jobs.shapes import Shape
from kyas.jobs.tuning import MAX_SEARCHABLE, Tuning
from kyas.utils.package_data import locate

_KEY = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")


def domain_files(paths: Iterable[Path | str]) -> Iterator[Path]:
    """Yield each path that is a file, and the YAML files of each that is a folder."""
    for path in (locate(given).resolve() for given in paths):
        found = [path] if path.is_file() else sorted([*path.glob("*.yaml"), *path.glob("*.yml")])
        if not found:
            problem = "the folder has no YAML file" if path.is_dir() else "no such file or folder"
            raise InputError(f"KYAS_DOMAINS: {path}: {problem}")
        yield from found


def with_domains(shapes: Mapping[str, Shape], files: Iterable[Path]) -> dict[str, Shape]:
    """Add domains to shapes. Each replaces the shape of its key, or else goes first."""
    added: dict[str, Shape] = {}
    origins: dict[str, Path] = {}
    for file in files:
        key, shape = _load(file)
        if origins.setdefault(key, file) != file:
            raise InputError(f"{file}: {origins[key]} is the domain {key!r} too")
        added[key] = shape
    new = {key: shape for key, shape in added.items() if key not in shapes}
    return {**new, **shapes, **added}


def _load(file: Path) -> tuple[str, Shape]:
    shape = load_yaml(Shape, file, file.parent)
    key = shape.content_domain or file.stem.lower()
    if not _KEY.fullmatch(key):
        raise InputError(
            f"{file}: {key!r} is not a valid key; give `content_domain` in a-z, 0-9, - and _"
        )
    if shape.pages is None:
        raise InputError(f"{file}: a domain needs `pages`, to tell its pages from the others'")
    texts = [name for name, prop in shape.properties.items() if prop.value_type == "text"]
    search = shape.search
    if texts and not search:
        search = Tuning(index=key, searchable=texts[:MAX_SEARCHABLE])
    return key, shape.model_copy(update={"content_domain": key, "search": search})
