"""How the death of a run is found out."""

from kyas.store import runs
from kyas.store.engines import begin_writing
from kyas.store.runs import Run


def killed_run(store):
    run = Run(store, "job", "crawl site")
    run._lock.release()
    return run


def test_a_dead_run_stays_dead_if_the_process_that_closes_it_is_killed(store):
    dead = killed_run(store)
    with store.engine.connect() as db:
        begin_writing(db)
        assert runs.close_dead(db, store) == [dead.id]
        db.rollback()

    assert store.write(lambda db: runs.close_dead(db, store)) == [dead.id]


def test_the_lock_file_of_a_closed_run_is_removed_by_a_later_one(store):
    killed_run(store)
    store.write(lambda db: runs.close_dead(db, store))

    Run(store, "job", "crawl site").end("finished")

    assert not list((store.home / "locks").iterdir())
