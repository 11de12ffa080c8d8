import pytest

from kyas.items import Page
from kyas.jobs import load_job
from kyas.matching.audit.training import forget, train
from kyas.pipelines.stages.base import Context
from kyas.pipelines.stages.gate import GateStep
from kyas.publishing.curation.reviews import Reviewer
from kyas.store.tables.reviews import Label
from tests.support import heritage
from tests.support.library import Library, page

NAMES = [f"{a}{b}{a.lower()}" for a in ("Kari", "Sumu", "Tela", "Pinu", "Raga") for b in "bdgmnwkt"]


@pytest.fixture
def database_url():
    """The labels are written on both databases in the tests of reviews."""


def test_the_matcher_learns_that_another_province_means_little_here(store, run_id):
    library, reviewer = Library(store, run_id), Reviewer(store, heritage.pdbi())

    def subjects(library, name):
        said = f"{name} adalah tarian."
        pair = [page(f"{name}{n}", said, name=name, province=n) for n in (1, 21)]
        library.add(*pair)
        return pair, len({library.decision(each).canonical_entity_key for each in pair})

    for number, name in enumerate(f"{name} {n}" for n, name in enumerate(NAMES)):
        if number % 2:
            (a, b), _ = subjects(library, name.replace(" ", ""))
            reviewer.label(b.candidate_id, Label.SAME, same_as=a.candidate_id)
        else:
            library.add(page(f"a{number}", "Ia ada.", name=name))
            library.add(b := page(f"b{number}", "Ia ada.", name=f"J{number}", aliases=[name]))
            reviewer.label(b.candidate_id, Label.APART)
    assert train(store, library.job)["matcher"].adopted
    assert subjects(Library(store, run_id), "Jolen")[1] == 1
    forget(store, library.job)
    assert subjects(Library(store, run_id), "Wukir")[1] == 2


def test_the_gate_learns_from_pages_whose_bodies_are_gone(tmp_path, store, run_id):
    (tmp_path / "job.yaml").write_text(
        "name: pdbi\nmatching: {}\nentries: {}\ntopic: {description: tari, keywords: [tari]}"
    )
    context = Context(load_job(str(tmp_path)), store, run_id)
    library, reviewer = Library(store, run_id), Reviewer(store, heritage.pdbi())
    gate = GateStep(context)

    def passes(gate, name, crawl_state):
        about = (
            "kursus privat diskon daftar biaya murah"
            if crawl_state
            else "pusaka leluhur kampung adat"
        )
        judged = Page(
            url=f"http://{name}.test", document=heritage.page(name, f"Tari {name} {about}")
        )
        gate.judge(judged)
        return judged.relevant

    for number, name in enumerate(NAMES):
        assert passes(gate, name, number % 2)
        library.add(candidate := page(name, "Ia ada.", name=f"{name} {number}"))
        reviewer.label(candidate.candidate_id, Label.OFF_TOPIC if number % 2 else Label.RIGHT)
    assert train(store, library.job)["gate"].adopted
    assert [passes(GateStep(context), "Jolen", crawl_state) for crawl_state in (True, False)] == [
        False,
        True,
    ]
