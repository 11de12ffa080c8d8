"""Checks the home, the database and the blobs."""

import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from kyas.cli.doctor.findings import Check, Finding, failed, off, ok, warning
from kyas.config import Config
from kyas.errors import InputError, StoreError
from kyas.store.blobs import Blobs
from kyas.store.engines import make_engine, read_only_cause
from kyas.store.schema import REVISIONS, stored_revision

FULL, LOW = 100 * 2**20, 2 * 2**30  # bytes free
MIN_PGVECTOR = (0, 7)
SKEW_SECONDS = 2.0


def checks(config: Config) -> Iterator[Check]:
    yield Check("home", partial(_folder, config.home, "KYAS_HOME"), "check KYAS_HOME")
    mend = "start the server, or correct KYAS_DATABASE_URL"
    yield Check("database", partial(_database, config), mend)
    if config.database_url and not config.database_url.startswith("sqlite"):
        yield Check("clock", partial(_clock, config), mend)
    mend = (
        "make the bucket; check KYAS_BLOBS_URL, AWS_ENDPOINT_URL, AWS_REGION, AWS_ACCESS_KEY_ID "
        "and AWS_SECRET_ACCESS_KEY"
    )
    yield Check("blobs", partial(_blobs, config), mend)


@contextmanager
def connected(config: Config) -> Iterator[Connection | None]:
    """Connect without making or migrating a database; None if it has no file."""
    file = config.home.expanduser().resolve() / "kyas.db"
    if not (config.database_url or file.exists()):
        yield None
        return
    engine = make_engine(config.database_url or f"sqlite:///{file}")
    try:
        if engine.dialect.name == "sqlite" and not Path(engine.url.database or "").exists():
            yield None
            return
        with engine.connect() as connection:
            yield connection
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise StoreError(f"{engine.url}: {cause}") from None
    finally:
        engine.dispose()


def _folder(given: Path, setting: str) -> Finding:
    path = given.expanduser().resolve()
    there = next(place for place in (path, *path.parents) if place.exists())
    if not there.is_dir():
        return failed(f"{there} is not a folder", f"set {setting} to a folder")
    if not os.access(there, os.W_OK | os.X_OK):
        return failed(f"{there} cannot be written", f"give this user the right, or set {setting}")
    free = shutil.disk_usage(there).free
    note = "" if there == path else " (not made yet)"
    detail = f"{path}{note}, {free / 2**30:,.1f} GiB free"
    if free < LOW:
        return (failed if free < FULL else warning)(detail, f"free some space, or set {setting}")
    return ok(detail)


def _database(config: Config) -> Finding:
    with connected(config) as db:
        if db is None:
            return ok("SQLite, not made yet")
        try:
            revision = stored_revision(db)
        except InputError as error:
            return failed(str(error), "install the version of KYAS that the other machines run")
        schema = "no tables yet" if revision is None else f"schema {revision}"
        if revision not in {None, REVISIONS[-1]}:
            schema += f", which the next run migrates to {REVISIONS[-1]}"
        if db.dialect.name == "postgresql":
            return _postgresql(db, schema, migrated=revision == REVISIONS[-1])
        file = Path(db.engine.url.database or "")
        if cause := read_only_cause(db.engine.url):
            return failed(cause, "give this user the right to write it")
        if file.stat().st_mode & stat.S_IROTH and file.parent.stat().st_mode & stat.S_IXOTH:
            mend = f"run chmod go-rwx on {file} and on the home's folders"
            return warning(f"SQLite {file}, {schema}; other users can read it", mend)
        return ok(f"SQLite {file}, {schema}")


def _postgresql(db: Connection, schema: str, *, migrated: bool) -> Finding:
    def ask(query: str) -> object:
        return db.scalar(text(query))

    where = f"PostgreSQL {str(ask('SHOW server_version')).split()[0]} at {db.engine.url}"
    if ask("SHOW transaction_read_only") == "on":
        return failed(f"{where} is read-only", "name the primary in KYAS_DATABASE_URL")
    vector = db.execute(text("SELECT * FROM pg_available_extensions WHERE name = 'vector'")).first()
    if vector is None:
        return failed(f"{where} lacks pgvector", "install pgvector 0.7 or later on that server")
    version = vector.installed_version or vector.default_version
    if tuple(map(int, version.split(".")[:2])) < MIN_PGVECTOR:
        mend = "install pgvector 0.7 or later, and run ALTER EXTENSION vector UPDATE"
        return failed(f"{where} has pgvector {version}", mend)
    if not vector.installed_version and ask("SHOW is_superuser") != "on":
        mend = "as a superuser, run CREATE EXTENSION vector in that database"
        return failed(f"{where}: pgvector is not turned on", mend)
    if not (migrated or ask("SELECT has_schema_privilege(current_schema(), 'CREATE')")):
        mend = f"run GRANT CREATE ON SCHEMA public TO {ask('SELECT current_user')}"
        return failed(f"{where}: this user may not make tables", mend)
    return ok(f"{where}, pgvector {version}, {schema}")


def _clock(config: Config) -> Finding:
    try:
        with connected(config) as db:
            assert db
            before = time.time()
            theirs = db.scalar(text("SELECT extract(epoch FROM clock_timestamp())"))
            after = time.time()
    except (InputError, StoreError):
        return off("it is compared with the database's, which is out of reach")
    skew = max(before - float(theirs), 0) + min(after - float(theirs), 0)
    if abs(skew) < SKEW_SECONDS:
        return ok("agrees with the database's")
    detail = f"{abs(skew):,.0f} s {'ahead of' if skew > 0 else 'behind'} the database's"
    mend = "run NTP on both machines, or a live crawler may be taken for dead"
    return (failed if abs(skew) > config.lease_seconds / 2 else warning)(detail, mend)


def _blobs(config: Config) -> Finding:
    if config.blobs_url is None:
        if config.database_url and not config.database_url.startswith("sqlite"):
            return ok("in the home; several machines need KYAS_BLOBS_URL")
        return ok("in the home")
    if "://" not in config.blobs_url:
        return _folder(Path(config.blobs_url), "KYAS_BLOBS_URL")
    next(Blobs(config.blobs_url).listing(), None)
    return ok(f"{config.blobs_url} can be listed; writing was not tried")
