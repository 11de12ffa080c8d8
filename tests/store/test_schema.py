from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

from kyas.errors import InputError
from kyas.store import Store
from kyas.store.schema import REVISIONS, VERSION_TABLE
from kyas.store.tables import metadata
from tests.support.servers import free_port


@pytest.mark.filterwarnings("ignore:Did not recognize type")
def test_the_migrations_make_the_declared_tables(store):
    with store.read() as db:
        options = {"version_table": VERSION_TABLE}
        assert compare_metadata(MigrationContext.configure(db, opts=options), metadata) == []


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


def test_a_password_is_not_shown_wherever_the_url_has_it(tmp_path):
    for url in ("kyas:hunter2@127.0.0.1:{}/x", "kyas@127.0.0.1:{}/x?password=hunter2"):
        with pytest.raises(InputError, match="refused") as refusal:
            Store(tmp_path, "postgresql://" + url.format(free_port()))
        assert "hunter2" not in str(refusal.value)
