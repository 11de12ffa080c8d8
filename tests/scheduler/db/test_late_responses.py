from sqlalchemy import select, update

from kyas.scheduler.db import frontiers, late_responses
from kyas.scheduler.db.late_responses import LateResponse
from kyas.store.tables.crawl import UrlState, urls


def test_a_response_serves_only_a_url_that_still_waits_in_its_round(store, run_id):
    def step(db):
        frontier = frontiers.join(db, store, "test", "test", run_id)
        rows = [{"key": bytes([n]), "url": f"http://a.test/{n}"} for n in range(3)]
        frontiers.enqueue(db, frontier, rows)
        waiting, done, revisited = ids = list(db.scalars(select(urls.c.id)))
        for url_id in ids:
            late_responses.put(db, url_id, LateResponse(b"", b"page"))
        db.execute(update(urls).filter_by(id=done).values(state=UrlState.DONE))
        db.execute(update(urls).filter_by(id=revisited).values(round=frontier.round + 1))
        return waiting, late_responses.prune(db)

    waiting, left = store.write(step)

    assert left == {waiting}
