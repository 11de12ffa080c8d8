"""Gives each database its own folder of blobs, so that several can share a bucket's prefix."""

import time
from pathlib import Path
from uuid import uuid4

from sqlalchemy import Connection, Engine, select, text

from kyas.store.blobs import DATABASES
from kyas.store.engines import begin_writing, upsert
from kyas.store.tables.blobs import blob_folders

_TOP = ""
_POSTGRESQL_IDENTITY = text(
    "SELECT concat(system_identifier, ' ', oid) FROM pg_control_system(), pg_database"
    " WHERE datname = current_database()"
)


def folders_of(engine: Engine, place: Path | str) -> list[str]:
    """Return a database's own folder in `place`, and then those that it may only read.

    A dump or a copied file is another database, which reads on in its original's folder."""
    with engine.connect() as db:
        own = _TOP if _is_in_home(engine, place) else _own_folder(db)
        known = db.scalars(select(blob_folders.c.folder).order_by(blob_folders.c.made_at.desc()))
        return list(dict.fromkeys([own, *known, _TOP]))


def shared_until(db: Connection) -> float:
    """Return until when any database could write to the top folder: up to this one's upgrade."""
    return db.scalar(select(blob_folders.c.made_at).filter_by(folder=_TOP)) or 0.0


def _is_in_home(engine: Engine, place: Path | str) -> bool:
    """Return whether these are one home's database and blobs, which move together."""
    if engine.dialect.name != "sqlite":
        return False
    file = _file(engine)
    return file.name == "kyas.db" and Path(place).expanduser().resolve() == file.with_name("blobs")


def _own_folder(db: Connection) -> str:
    identity = _identity(db)
    query = select(blob_folders.c.folder).filter_by(database=identity)
    if db.scalar(query) is None:
        begin_writing(db)
        row = {"database": identity, "folder": f"{DATABASES}{uuid4().hex}/", "made_at": time.time()}
        db.execute(upsert(db, blob_folders).on_conflict_do_nothing(), row)
        db.commit()
    return str(db.scalar(query))


def _identity(db: Connection) -> str:
    """Return what tells a database from its copies, by whichever URL it is reached."""
    if db.dialect.name == "postgresql":
        return str(db.scalar(_POSTGRESQL_IDENTITY))
    return f"inode {_file(db.engine).stat().st_ino}"


def _file(engine: Engine) -> Path:
    return Path(engine.url.database or "").resolve()
