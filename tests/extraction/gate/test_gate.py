import numpy as np
import pytest

from kyas.documents import Document
from kyas.errors import InputError
from kyas.extraction.gate import vocabulary
from kyas.extraction.gate.gate import THRESHOLD, build_gate
from kyas.extraction.gate.trained import GateModel
from kyas.jobs.job import Job
from tests.support.topics import APIARY, COURT, GARAGE, bee_job, page, prose, teach


def keeps(gate, text):
    return gate.relevance(page(text)) >= THRESHOLD


def saved(folder, subject, keywords=0):
    folder.mkdir()
    for seed in range(100, 103):
        (folder / f"{seed}.html").write_bytes(page(prose(subject, seed, keywords)).body)
    return str(folder)


def test_the_first_page_is_judged_by_the_keywords():
    gate = build_gate(bee_job())
    assert keeps(gate, prose(APIARY, keywords=12))
    assert not keeps(gate, prose(GARAGE, keywords=1))
    assert not keeps(gate, "The garage sells honey as well as tyres and oil.")


@pytest.mark.parametrize(
    ("keywords", "about", "other"),
    [
        (
            "蜜蜂, 蜂蜜, 蜂箱",
            "蜜蜂把蜂蜜存在蜂箱里。",
            "今天早上天气很好，我们一起坐车去城里买东西。",
        ),
        ("пчела, улей, мёд", "Пчёлы несут мед в улей. ", "Утром мы поехали в город за покупками. "),
    ],
)
def test_keywords_work_in_any_script(keywords, about, other):
    gate = build_gate(bee_job(keywords=keywords))
    assert keeps(gate, (about + other * 5) * 4)
    assert not keeps(gate, other * 20)


def test_several_keywords_score_higher_than_one_repeated():
    gate = build_gate(bee_job())
    several, one = (page(prose(COURT) + end) for end in (" bee hive honey", " hive hive hive"))
    assert gate.relevance(several) > gate.relevance(one)


def test_it_learns_the_words_that_go_with_the_keywords():
    on_topic, off_topic = prose(APIARY, keywords=2), prose(GARAGE, keywords=6)
    gate = build_gate(bee_job())
    assert (keeps(gate, on_topic), keeps(gate, off_topic)) == (False, True)
    teach(gate)
    assert (keeps(gate, on_topic), keeps(gate, off_topic)) == (True, False)


def test_it_does_not_drift_along_a_chain_of_similar_pages():
    gate = teach(build_gate(bee_job()))
    apiary, court = APIARY.split(), COURT.split()
    for step in range(len(apiary) + 1):
        for seed in range(10):
            gate.learn(page(prose(" ".join(court[:step] + apiary[step:]), seed)))
    assert not keeps(gate, prose(COURT))
    assert keeps(gate, prose(APIARY, keywords=12))


@pytest.mark.parametrize(("subject", "keywords"), [(APIARY, 12), (GARAGE, 0)])
def test_a_crawl_of_one_kind_of_page_does_not_shift_the_verdicts(subject, keywords):
    gate = build_gate(bee_job())
    for seed in range(60):
        document = page(prose(subject, seed, keywords))
        assert (gate.relevance(document) >= THRESHOLD) == bool(keywords)
        gate.learn(document)


def test_scoring_a_page_changes_no_state():
    gate = teach(build_gate(bee_job()), 2)
    before = gate.dump()
    gate.relevance(page(prose(COURT, keywords=9)))
    assert gate.dump() == before


@pytest.mark.parametrize("body", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"<p>... !!!</p>"])
def test_a_page_without_words_is_off_topic(body):
    gate, document = build_gate(bee_job()), Document("http://site.test/", body)
    gate.learn(document)
    assert gate.relevance(document) < THRESHOLD


def test_examples_stand_in_for_keywords(tmp_path):
    gate = build_gate(bee_job(examples=saved(tmp_path / "good", APIARY)))
    for seed in range(1, 20):
        gate.learn(page(prose(COURT, seed)))
    assert keeps(gate, prose(APIARY))
    assert not keeps(gate, prose(GARAGE))


def test_counter_examples_rule_out_another_sense_of_the_keywords(tmp_path):
    gate = build_gate(bee_job(counter_examples=saved(tmp_path / "bad", GARAGE, keywords=12)))
    for seed in range(1, 30):
        gate.learn(page(prose((APIARY, GARAGE)[seed % 2], seed, keywords=12)))
    assert keeps(gate, prose(APIARY, keywords=12))
    assert not keeps(gate, prose(GARAGE, keywords=12))


def test_a_fetched_example_outlives_a_restart():
    gate, resumed = build_gate(bee_job()), build_gate(bee_job())
    gate.learn(page(prose(APIARY, 1)), example=True)
    for seed in range(10):
        gate.learn(page(prose(COURT, seed)))
    resumed.restore(gate.dump())
    assert resumed.relevance(page(prose(APIARY))) == gate.relevance(page(prose(APIARY))) > THRESHOLD


def test_an_example_without_text_is_refused(tmp_path):
    (tmp_path / "shell.html").write_text("<html><body><div id=app></div></body></html>")
    with pytest.raises(InputError, match=r"shell\.html: no page with text"):
        build_gate(bee_job(examples=str(tmp_path / "shell.html")))


def test_state_that_is_foreign_or_damaged_is_ignored():
    state = teach(build_gate(bee_job()), 2).dump()
    foreign = teach(build_gate(bee_job(keywords="wasp")), 2).dump()
    gate = build_gate(bee_job())
    fresh = gate.dump()
    for bad in (b"", b"rubbish", state[:-9], foreign):
        gate.restore(bad)
        assert gate.dump() == fresh
    gate.restore(state)
    assert gate.dump() == state != fresh


def test_a_long_crawl_forgets_its_beginning(monkeypatch):
    monkeypatch.setattr(vocabulary, "_MEMORY", 20)
    gate = teach(build_gate(bee_job()), 30)
    for seed in range(20):
        gate.learn(page(prose(GARAGE, seed, keywords=16)))
        gate.learn(page(prose(APIARY, seed)))
    nectar, piston = gate.vocabulary.lean(gate.lexicon.terms("nectar piston"))
    assert nectar < 0 < piston


def test_a_trained_model_judges_alone_and_teaches_the_vocabulary(tmp_path):
    model = GateModel(["piston"], [], np.array([[300.0], [-4.0]], np.float32))
    (tmp_path / "gate.npz").write_bytes(model.dump())
    gate = build_gate(bee_job(model=str(tmp_path / "gate.npz")))
    before = gate.relevance(page(prose(GARAGE)))
    assert teach(gate).relevance(page(prose(GARAGE))) == before > THRESHOLD
    nectar, clutch = gate.vocabulary.lean(gate.lexicon.terms("nectar clutch"))
    assert nectar < 0 < clutch


def test_without_a_topic_every_page_is_relevant():
    assert build_gate(Job(name="all")).relevance(page(prose(COURT))) == 1
