"""Queues and kills deliver a record twice, at once or much later. No stage may mind."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from kyas.documents import Document
from kyas.items import Page, Stage
from kyas.jobs import load_job
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.intake import Intake
from kyas.pipelines.stages.runner import StageRunner
from kyas.store import Store, backlog, runs
from kyas.store.tables import metadata
from tests.support import company, faults
from tests.support.pdfs import book

CARD = '<div class="listing"><h3>{}</h3><address>{}, Austin, TX 78701</address></div>'
LISTED = "<title>Companies</title><h1>Companies</h1>" + CARD.format("Halden Pumps", "4 Mill Road")
WEBS = {
    "pdbi": faults.dances(4, seed=1)
    | {
        "http://pustaka.test/a.pdf": book(
            "## Rumah Honai",
            "Rumah Honai adalah rumah adat suku Dani di Lembah Baliem, Papua Pegunungan. Rumah ini "
            "berbentuk bundar, berdinding kayu, dan beratap jerami.",
        ),
        "http://kabar.test/": company.page("Quarterly results"),
    },
    "site-search": company.folder("blog", 2) | company.folder("docs", 2),
    "directory": {
        f"http://list.test/{n}": LISTED + CARD.format(name, f"{n}8 Oak Street")
        for n, name in enumerate(["Orrin Glass", "Tamsin Tiles"], 1)
    },
}
OF_THE_PROCESS = {"runs", "models"}  # its heartbeat, and what it saves from time to time


def stored(store):
    tables = [table for name, table in metadata.tables.items() if name not in OF_THE_PROCESS]
    store.write(lambda _: None)  # waits for the writes that nothing has waited for
    with store.read() as db:
        # Sorted, for PostgreSQL moves a row that is written again.
        rows = {
            table.name: sorted(map(repr, map(tuple, db.execute(select(table))))) for table in tables
        }
    return rows | {"blobs": sorted(key for key, _ in store.blobs.listing())}


def deliver(store, job, run_id, chance):
    """Takes the job's web through its stages in any order; returns those that had a repeat."""
    runner = StageRunner(context := Context(job, store, run_id))
    intake, done, repeated = Intake(context, None, None), [], set()

    def repeat(stage, item):
        before = stored(store)
        assert not runner.steps[stage].run(replace(item)), stage
        assert stored(store) == before, stage
        repeated.add(stage)

    for url, body in chance.sample(list(WEBS[job.name].items()), len(WEBS[job.name])):
        document = Document(url, body if isinstance(body, bytes) else body.encode())
        intake.run(Page(url=url, document=document))
    while waiting := [(s, w[1]) for s, step in runner.steps.items() for w in step.waiting(0, 20)]:
        stage, item = chance.choice(waiting)
        runner.steps[stage].run(replace(item))
        if stage is not Stage.SPLIT or not runner.steps[stage].waiting(0, 1):  # it goes by slices
            done.append((stage, item))
            repeat(*chance.choice([done[-1], chance.choice(done)]))
    for stage, item in dict(done).items():
        repeat(stage, item)
    runner.close()
    return repeated


def check(store, name, chance):
    job, with_pdf = load_job(name), [Stage.SPLIT] if name == "pdbi" else []
    run = runs.Run(store, name, "test")
    try:
        assert deliver(store, job, run.id, chance) == {*job.stages, *with_pdf}
    finally:
        run.end("finished")
    with store.read() as db:
        assert not backlog.waiting(db, name)


@pytest.mark.slow
@pytest.mark.parametrize("name", WEBS)
@settings(max_examples=3, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=True))
def test_a_stage_that_runs_again_changes_nothing(tmp_path_factory, migrated, name, chance):
    shutil.copy(migrated, home := tmp_path_factory.mktemp("home"))
    with Store(home) as store:
        check(store, name, chance)


@pytest.mark.slow
@pytest.mark.parametrize("name", WEBS)
@settings(max_examples=1, phases=[Phase.generate])
@given(chance=st.randoms(use_true_random=True))
def test_a_stage_that_runs_again_changes_nothing_on_postgresql(
    tmp_path_factory, postgres, name, chance
):
    with Store(tmp_path_factory.mktemp("home"), postgres.new_database()) as store:
        check(store, name, chance)
