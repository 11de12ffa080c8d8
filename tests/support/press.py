"""A job of articles with bylines, from its candidates on."""

from functools import cache
from hashlib import sha256

from kyas.extraction.db import candidates
from kyas.items import Candidate, Source, Stage
from kyas.matching.db import entities
from kyas.matching.entities import catalogue
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.runner import StageRunner
from kyas.publishing.curation.retraction import RetractionScope, restore, retract
from kyas.store import jobs, runs
from tests.support.shapes import job_with

ARTICLE = """
    properties:
      author: {type: entity, entity: person}
      section:
    relations:
      publisher: {entity: company, property: [self.site, self.domain], topic_from: section}
"""


@cache
def job(shape=ARTICLE):
    return job_with(shape)


def article(page, author, section=None, site=None):
    url = f"http://{page if '/' in page else f'news.test/{page}'}"
    return Candidate(
        candidate_id=sha256(url.encode()).hexdigest()[:16],
        shape="thing",
        source_url=url,
        content_hash=sha256(repr((author, section)).encode()).hexdigest(),
        attributes={"author": author, "section": section},
        source=Source(site=site),
        extraction_version=job().shapes["thing"].fingerprint,
        waits_for=Stage.PUBLISH,
    )


class Press:
    def __init__(self, store, shape=ARTICLE):
        self.store, self.job = store, job(shape)
        store.write(lambda db: jobs.remember(db, "test", "test", []))
        self._runner = StageRunner(Context(self.job, store, 0, count=self._count), [Stage.PUBLISH])

    def crawl(self, *found, gone=()):
        """One run, whose id is returned. A bare name is the author of a page of its own."""
        run = runs.Run(self.store, "test", "test")
        made = [
            article(f"{run.id}-{n}", each) if isinstance(each, str) else each
            for n, each in enumerate(found)
        ]

        def commit(db):
            candidates.put(db, "test", run.id, made)
            for each in gone:
                candidates.retire(db, "test", each.source_url)

        self.store.write(commit)
        run.end("finished")
        for each in made:
            self._runner.run(Stage.PUBLISH, each)
        self._runner.work()
        return run.id

    def retract(self, value, kind="run"):
        [made] = retract(self.store, RetractionScope(kind, str(value)))
        self._runner.work()
        return made

    def restore(self, retraction):
        restore(self.store, self.job, retraction)
        self._runner.work()

    def show(self, name):
        return catalogue.show(self.store, name)

    @property
    def people(self):
        """Each with their aliases."""
        with self.store.read() as db:
            rows = [row for row in entities.export(db, None) if row["kind"] == "person"]
        return {row["name"]: row["aliases"] for row in rows}

    def _count(self, name):
        assert not name.endswith("/failed")
