import pytest

from kyas.errors import InputError
from kyas.jobs.job import load_job


@pytest.fixture
def load(tmp_path):
    (tmp_path / "saved.html").write_text("<p>Bees</p>")

    def load(*lines):
        (tmp_path / "job.yaml").write_text("\n  ".join(["name: bees\ntopic:", *lines]))
        return load_job(str(tmp_path)).topic

    return load


def test_examples_are_urls_or_files_beside_the_job(load, tmp_path):
    topic = load("keywords: bee", "examples: [saved.html, 'https://a.test/bees']")
    assert topic.example_urls == ["https://a.test/bees"]
    assert topic.example_files == [tmp_path / "saved.html"]
    assert topic.model_dump(mode="json")["examples"] == ["saved.html", "https://a.test/bees"]


def test_keywords_need_no_brackets(load):
    assert load("keywords: bee, queen cell,").keywords == ["bee", "queen cell"]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["keywords: [bee, '?']"], ":3: .*needs a letter or a digit"),
        (["keywords: bee", "examples: [lost.html]"], ":4: .*no such file"),
        (["keywords: bee", "counter_examples: http://a.test/"], ":4: .*save the page"),
        (["keywords: bee", "examples: saved.html", "model: saved.html"], ":5: .*takes no examples"),
    ],
)
def test_a_wrong_topic_is_refused_at_its_line(load, lines, message):
    with pytest.raises(InputError, match=message):
        load(*lines)
