import multiprocessing
from dataclasses import replace

import pytest

from kyas.items import Stage
from kyas.matching.agents import novelty, scope, validation
from kyas.matching.agents.decision import Agents
from kyas.matching.baseline.importing import import_records
from kyas.publishing.curation.correction import Curator
from kyas.store import Store
from tests.support.library import (
    ACEH,
    BALI,
    CLOWN,
    DEFINED,
    DRUMS,
    GAMBUL_DEFINED,
    HARVEST,
    MASKS,
    REDEFINED,
    RITUAL,
    Library,
    page,
)


@pytest.fixture
def library(store, run_id):
    return Library(store, run_id)


def test_novelty_is_judged_by_the_facts_that_a_page_adds(library):
    first, known, more = page("a", DEFINED, MASKS), page("b", MASKS), page("c", MASKS, DRUMS)
    assert library.add(first, known, more) == ["net-new", "skip", "enrich"]
    assert len({library.decision(c).canonical_entity_key for c in (first, known, more)}) == 1
    assert [c["source_url"] for c in library.entry["citations"]] == [
        "http://a.test",
        "http://c.test",
        "http://b.test",
    ]
    assert f"{MASKS}<sup>[1][2][3]</sup> {DRUMS}<sup>[2]</sup>" in library.text
    assert (library.text.count("topeng"), library.entry["made_by"]) == (1, "rules")
    before = library.entry
    assert library.add(first, more) == ["net-new", "enrich"]
    assert library.entry == before


def test_a_human_made_entry_is_supplemented_and_never_changed(library):
    human = replace(page("import", DEFINED, MASKS), baseline_id="77", waits_for=None)
    import_records(library.store, library.job, library.run_id, [human])
    assert library.add(page("a", MASKS), page("b", MASKS, DRUMS)) == ["skip", "supplement"]
    assert library.entry["supplements"] == "77"
    assert "kendang" in library.text
    assert "topeng" not in library.text


def test_a_supplement_lists_where_a_page_contradicts_the_human_made_entry(library):
    human = page("import", DEFINED, "Lengkir ditarikan oleh sembilan penari.")
    human = replace(human, baseline_id="77", source_url="", waits_for=None)
    import_records(library.store, library.job, library.run_id, [human])
    seven = page("a", DEFINED, "Lengkir ditarikan oleh tujuh penari.")
    assert library.add(seven, page("b", DRUMS)) == ["supplement", "supplement"]
    assert "Disputed, and left out: Jumlah penari" in library.decision(seven).rationale
    assert "9 (menurut entri yang sudah ada) atau 7<sup>[2]</sup>" in library.text
    assert ("kendang" in library.text, "tujuh" in library.text) == (True, False)
    assert len(library.entry["citations"]) == 2

    Curator(library.store, library.job).correct(seven.candidate_id, fact="tujuh")
    library.work()
    assert "Jumlah penari" not in library.text


def decide_in_step(home, url, run_id, candidate, barrier):
    """Neither process commits before both have found that the subject is new."""
    decide, first = Agents.decide, iter([barrier])

    def waiting(*arguments):
        judgement = decide(*arguments)
        for gate in first:
            assert judgement.decision.outcome == "net-new"
            gate.wait(60)
        return judgement

    Agents.decide = waiting
    with Store(home, url) as store:
        runner = Library(store, run_id).runner
        [encoded] = runner.run(Stage.ENCODE, candidate)
        assert runner.run(Stage.DECIDE, encoded)


def test_two_processes_never_both_make_a_subject_new(library, database_url):
    pair = page("a", DEFINED, MASKS), page("b", REDEFINED, DRUMS, name="Kesenian Lengkir")
    library.put(*pair)
    context = multiprocessing.get_context("forkserver")
    shared, barrier = (library.store.home, database_url, library.run_id), context.Barrier(2)
    workers = [context.Process(target=decide_in_step, args=(*shared, c, barrier)) for c in pair]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert [worker.exitcode for worker in workers] == [0, 0]
    library.work()
    assert sorted(library.decision(c).outcome for c in pair) == ["enrich", "net-new"]
    assert len(library.entry["citations"]) == 2


def test_a_ritual_waits_for_a_source_that_is_no_copy(library):
    first = page("koran.test/1", DEFINED, MASKS, category=RITUAL)
    same_site = page("koran.test/2", HARVEST, category=RITUAL)
    copy = page("blog", DEFINED, MASKS, category=RITUAL)
    assert library.add(first, same_site, copy) == ["defer"] * 3
    assert library.decision(copy).deferral == validation.SENSITIVE
    assert library.entries == []
    second = page("museum", DRUMS, category=RITUAL)
    assert library.add(second) == ["net-new"]
    assert [library.decision(c).outcome for c in (first, same_site, copy)] == [
        "enrich",
        "enrich",
        "skip",
    ]
    assert library.decision(first).independent_sources == 2
    library.retire(second)
    assert library.entries == []


def test_a_sacred_dance_is_sensitive_too(library):
    sacred = page("a", DEFINED.replace("pergaulan", "sakral"))
    assert library.add(sacred) == ["defer"]
    assert library.decision(sacred).deferral == validation.SENSITIVE


def test_weak_sources_are_rejected_or_wait_for_each_other(library):
    weak = page("scribd.com", DEFINED)
    assert library.add(page("facebook.com", HARVEST), weak) == ["reject", "defer"]
    assert library.add(page("quora.com", DRUMS)) == ["net-new"]
    assert library.decision(weak).outcome == "enrich"
    assert "tembakau" not in library.text


def test_a_disputed_fact_is_left_out_and_both_sides_are_shown(library):
    nine, seven = (f"Tari Lengkir dibawakan oleh {n} penari." for n in ("sembilan", "tujuh"))
    other = page("b", seven)
    assert library.add(page("a", DEFINED, nine), other) == ["net-new", "enrich"]
    assert "Jumlah penari: 9<sup>[1]</sup> atau 7<sup>[2]</sup>" in library.text
    assert "dibawakan" not in library.text
    library.retire(other)
    assert nine in library.text


def test_facts_leave_with_their_page_and_the_entry_keeps_its_id(library):
    first, copy = page("a", DEFINED, MASKS), page("b", DEFINED)
    assert library.add(first, copy) == ["net-new", "skip"]
    entry_id = library.entry["entry_id"]
    library.add(page("a", DEFINED, CLOWN))
    assert ("topeng" in library.text, "pelawak" in library.text) == (False, True)
    library.retire(first)
    assert [c["source_url"] for c in library.entry["citations"]] == ["http://b.test"]
    assert "pelawak" not in library.text
    library.retire(copy)
    assert library.entries == []
    library.add(first)
    assert library.entry["entry_id"] == entry_id


def test_a_page_with_both_names_joins_two_subjects(library):
    library.add(page("a", DEFINED, MASKS), page("b", GAMBUL_DEFINED, name="Gambul"))
    oldest, _ = library.entries
    library.add(page("c", DRUMS, aliases=["Gambul"]))
    assert library.entry["entry_id"] == oldest["entry_id"]


def test_rules_defer_what_they_cannot_decide(library):
    library.add(page("a", DEFINED, province=ACEH), page("b", REDEFINED, province=BALI))
    unclear = {
        novelty.AMBIGUOUS: page("c", MASKS, province=None),
        scope.NO_CATEGORY: page("d", MASKS, name="Gambul", category=None),
        scope.UNTRANSLATED: page("e", "It is a dance.", name="Jolen", source_language="en"),
    }
    library.add(*unclear.values())
    assert [library.decision(c).deferral for c in unclear.values()] == list(unclear)
    assert len(library.entries) == 2
