import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from kyas.errors import InputError
from kyas.store import Store
from kyas.store.engines import make_engine
from kyas.store.schema import REVISIONS, VERSION_TABLE, stored_revision, upgrade
from kyas.store.tables import metadata
from tests.support.servers import free_port


def test_the_migrations_make_the_tables_that_a_new_database_gets(tmp_path, database_url):
    engine = make_engine(database_url or f"sqlite:///{tmp_path}/kyas.db")
    with engine.begin() as db:
        upgrade(db)
        options = {"version_table": VERSION_TABLE}
        assert compare_metadata(MigrationContext.configure(db, opts=options), metadata) == []
        assert stored_revision(db) == REVISIONS[-1]
    engine.dispose()


def test_every_migration_is_listed():
    scripts = ScriptDirectory(str(files("kyas.store.migrations"))).walk_revisions()

    assert tuple(script.revision for script in scripts)[::-1] == REVISIONS


def test_a_newer_database_is_refused(store, database_url):
    store.write(lambda db: db.execute(text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")))

    with pytest.raises(InputError, match="written by a newer KYAS"):
        Store(store.home, database_url)


def test_stores_that_open_together_migrate_once(tmp_path, database_url):
    with ThreadPoolExecutor(3) as pool:
        stores = list(pool.map(lambda _: Store(tmp_path, database_url), range(3)))

    for store in stores:
        with store, store.read() as db:
            assert db.scalars(text(f"SELECT * FROM {VERSION_TABLE}")).all() == [REVISIONS[-1]]


def test_only_postgresql_needs_pgvector(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pgvector.sqlalchemy", None)

    Store(tmp_path).close()
    with pytest.raises(InputError, match="needs the extra `postgres`"):
        make_engine(f"postgresql://kyas@127.0.0.1:{free_port()}/x")


def test_a_password_is_not_shown_wherever_the_url_has_it(tmp_path):
    for url in ("kyas:hunter2@127.0.0.1:{}/x", "kyas@127.0.0.1:{}/x?password=hunter2"):
        with pytest.raises(InputError, match="refused") as refusal:
            Store(tmp_path, "postgresql://" + url.format(free_port()))
        assert "hunter2" not in str(refusal.value)
