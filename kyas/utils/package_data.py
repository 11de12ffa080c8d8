"""Files that may lie in a zipped egg: the package's data, and the project's own jobs and sites."""

import atexit
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

PROJECT = "_project"  # filled by setup.py


@contextmanager
def on_disk(source: Traversable) -> Iterator[Path]:
    """Yield a real path. Before Python 3.12, `as_file` cannot do this for a zipped folder."""
    if isinstance(source, Path):
        yield source
        return
    with TemporaryDirectory(prefix="kyas-") as folder:
        yield _copy(source, Path(folder, source.name))


def locate(name: str | Path) -> Path:
    """Find a user's file. A relative path is sought in the deployed project first."""
    path = Path(name).expanduser()
    project = None if path.is_absolute() or path.parts[:1] in {(), ("..",)} else _project()
    if project and (project / path.parts[0]).exists():
        return project / path
    return path


def portable_path(name: str | Path) -> str:
    """Return a path that a later process can use: for a deployed file, that in the checkout."""
    path = locate(name).resolve()
    project = _project()
    return str(path.relative_to(project) if project and path.is_relative_to(project) else path)


@cache
def _project() -> Path | None:
    packed = files("kyas") / PROJECT
    if not packed.is_dir():
        return None
    folder = Path(mkdtemp(prefix="kyas-")).resolve()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return _copy(packed, folder / "project")


def _copy(source: Traversable, target: Path) -> Path:
    if source.is_dir():
        target.mkdir()
        for child in source.iterdir():
            _copy(child, target / child.name)
    else:
        target.write_bytes(source.read_bytes())
    return target
