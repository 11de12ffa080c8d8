from threading import Event

import pytest

from kyas.store import jobs


def test_a_step_that_fails_is_undone_and_its_group_is_not(store):
    def failing(db):
        jobs.remember(db, "undone", "", [])
        raise LookupError

    queued = Event()
    store.submit(lambda _: queued.wait())
    before = store.submit(lambda db: jobs.remember(db, "before", "", []))
    failed = store.submit(failing)
    after = store.submit(lambda db: jobs.remember(db, "after", "", []))
    queued.set()

    with pytest.raises(LookupError):
        store.result(failed)
    store.result(before)
    store.result(after)
    with store.read() as db:
        assert set(jobs.known(db)) == {"before", "after"}
