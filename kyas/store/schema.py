"""Brings a database up to this version's tables."""

import sqlite3
import time
from importlib.resources import files

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, inspect, text
from sqlalchemy.exc import OperationalError

from kyas.errors import InputError
from kyas.store.engines import BUSY_SECONDS, begin_writing
from kyas.store.tables import metadata
from kyas.utils.package_data import on_disk

# Listed here so that a new or up-to-date database opens without importing Alembic.
REVISIONS = ("0001", "0002")
VERSION_TABLE = "kyas_version"

_VERSION = Table(VERSION_TABLE, MetaData(), Column("version_num", String(32), primary_key=True))


def migrate(engine: Engine) -> None:
    with engine.connect() as db:
        if stored_revision(db) == REVISIONS[-1]:
            return
        if db.dialect.name == "sqlite":
            _use_write_ahead_log(db)
        begin_writing(db)
        # Another process may have migrated while this one waited for the lock.
        revision = stored_revision(db)
        if revision is None:
            _create(db)
        elif revision != REVISIONS[-1]:
            from kyas.store.reclassifying import apply_remembered_sites

            upgrade(db)
            apply_remembered_sites(db)
        db.commit()


def stored_revision(db: Connection) -> str | None:
    if not inspect(db).has_table(VERSION_TABLE):
        return None
    revision: str | None = db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision is not None and revision not in REVISIONS:
        raise InputError(
            f"{db.engine.url}: written by a newer KYAS (schema {revision}; this one knows "
            f"up to {REVISIONS[-1]}). Upgrade KYAS; the database was not changed"
        )
    return revision


def _use_write_ahead_log(db: Connection) -> None:
    # SQLite does not apply its busy timeout to this change.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            db.exec_driver_sql("PRAGMA journal_mode=WAL").close()
        except OperationalError as error:
            busy = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
        else:
            return


def _create(db: Connection) -> None:
    """Create the tables directly, which is much faster than running the migrations."""
    if db.dialect.name == "postgresql":
        db.execute(text("CREATE EXTENSION IF NOT EXISTS vector"))
    metadata.create_all(db, checkfirst=False)
    _VERSION.create(db, checkfirst=True)
    db.execute(_VERSION.insert().values(version_num=REVISIONS[-1]))


def upgrade(db: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    with on_disk(files("kyas.store.migrations")) as folder:
        config = Config(attributes={"connection": db})
        config.set_main_option("script_location", str(folder).replace("%", "%%"))
        command.upgrade(config, "head")
