"""Random histories with retracted runs, beside the same history without those runs."""

import random
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest

from kyas.errors import InputError, NotFoundError
from kyas.matching.db import merges
from kyas.matching.db.merges import Action
from kyas.matching.entities import catalogue, merging
from kyas.publishing.curation.retraction import RetractionScope, plan
from kyas.store import Store
from tests.support.marks import sqlite_only
from tests.support.press import ARTICLE, Press, article

PEOPLE = [
    "A. Doe",
    "A. B. Doe",
    "Alex Doe",
    "ALEX DOE",
    "Anna B. Doe",
    "B. Roe",
    "Bob Roe",
    "Bea Roe",
]
SHAPE = ARTICLE.replace("[self.site, self.domain]", "self.site")  # so a page can name nobody
STEPS = 16


class History:
    """Each step is taken in the real store, and in the twin unless it is a bad run. People say
    the same to both, even of names that the twin has never met."""

    def __init__(self, seed, real, twin):
        self.random, self.real, self.twin = random.Random(seed), real, twin
        self.pages = [f"p{number}" for number in range(5)]
        self.blocked = set()

    def crawl(self, *, bad=False):
        pages = self.random.sample(self.pages, self.random.randint(1, 3))
        found = [article(page, self.random.choice(PEOPLE), site="News") for page in pages]
        if len(pages) > 1 and self.random.random() < 0.5:  # a version that names nobody
            found[-1] = article(pages[-1], "")
        # The twin's runs keep their numbers, but of a bad one it is given nothing.
        self.twin.crawl(
            *(each for each in found if not bad and each.source_url not in self.blocked)
        )
        return self.real.crawl(*found)

    def vanish(self):
        page = self.random.choice(self.pages)
        for press in (self.real, self.twin):
            press.crawl(gone=[article(page, "")])

    def retract(self, run):
        self.blocked |= plan(self.real.store, RetractionScope("run", str(run)))[0].pages
        return self.real.retract(run)

    def sweep(self):
        for press in (self.real, self.twin):
            merging.merge_proposed(press.store)

    def merge(self):
        by_rule = self.random.random() < 0.4
        names = self.random.sample(PEOPLE, 2)
        made = merging.merge(self.real.store, *names, by_rule=by_rule)
        self._tell_twin(Action.RULE if by_rule else Action.MERGE, made.alias, made.into)

    def split(self):
        self._tell_twin(Action.SPLIT, *merging.split(self.real.store, self.random.choice(PEOPLE)))

    def go_on(self, steps):
        choices = [self.crawl, self.vanish, self.sweep, self.merge, self.split]
        for step in self.random.choices(choices, [4, 1, 3, 5, 3], k=steps):
            with suppress(InputError):
                step()

    def _tell_twin(self, action, one, other):
        def commit(db):
            merges.log(db, action, one.entity_id, other.entity_id)
            merging.update_roots(db, [one.entity_id, other.entity_id])

        self.twin.store.write(commit)


def view(store):
    """All that can be asked, less the times."""
    seen = {"proposals": merging.proposals(store), "list": catalogue.search(store)}
    for name in PEOPLE:
        with suppress(NotFoundError):
            shown = catalogue.show(store, name)
            made = sorted(repr(replace(merge, made_at=0)) for merge in shown.merges)
            said = [(a.name, a.url, a.run_id, not a.superseded_at) for a in shown.assertions.items]
            seen[name] = (shown.entity, made, shown.ties, said)
    return seen


@sqlite_only
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_merges_after_a_retraction_are_those_without_the_run(seed, store, migrated, tmp_path):
    shutil.copy(migrated, tmp_path / "kyas.db")
    press = Press(store, SHAPE)
    with Store(tmp_path) as twin:
        history = History(seed, press, Press(twin, SHAPE))
        history.crawl()
        bad = []
        for steps in (seed % 5, seed % 3):
            history.go_on(steps)
            bad.append(history.crawl(bad=True))
        history.go_on(seed % 4 * STEPS // 3)
        before = view(press.store)

        for made in [press.retract(run) for run in bad]:
            press.restore(made)
        assert view(press.store) == before

        for run in history.random.sample(bad, 2):
            history.retract(run)
        assert view(press.store) == view(twin)

        history.go_on(STEPS // 2)
        assert view(press.store) == view(twin)
