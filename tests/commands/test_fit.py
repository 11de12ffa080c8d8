import json
import random

import pytest

JOB = """
name: cheeses
language: en
categories: [{id: 1, name: Cheeses, kinds: [cheese], referents: [cheese]}]
shapes:
  cheese:
    subject:
      phrases:
        en: {copulas: [is], articles: [a], references: ["this {}"]}
"""
FACTS = ["It ripens for a year in caves.", "Farmers press the curd in wooden moulds."]
ADVERT = "Our casino pays a bonus to each new member."


def page(name, *lines):
    lines = [f"{name} is a hard cheese from the mountains.", *FACTS, *lines]
    return f"<title>{name}</title><h1>{name}</h1>" + "".join(f"<p>{line}</p>" for line in lines)


@pytest.fixture
def pages(tmp_path):
    """Writes pages and their labels. Those with an advert are not to be cited."""
    (tmp_path / "job.yaml").write_text(JOB)
    folder, chance = tmp_path / "pages", random.Random(0)
    folder.mkdir()

    def write(number, sites):
        labels = []
        for n in range(number):
            name = "".join(chance.choices(["to", "ma", "ri", "bel", "ka", "nu"], k=4)).title()
            file = folder / f"{n}.html"
            file.write_text(page(name, ADVERT if n % 2 else "The rind is washed with salt water."))
            label = {"url": file.as_uri(), "site": f"site {n // 2 % sites}", "citable": not n % 2}
            labels.append(json.dumps(label))
        (folder / "labels.jsonl").write_text("\n".join(labels))
        return folder

    return write


@pytest.mark.slow
def test_another_job_gets_judges_of_its_own(kyas, pages, tmp_path):
    result = kyas("fit", "job.yaml", pages(160, sites=20), "--output", "judges.npz")
    assert "Cross-validated on 20 sites" in result.out
    borrowed = next(line for line in result.err.splitlines() if "Too few labels" in line)
    assert "subject" in borrowed
    assert "source" not in borrowed

    (tmp_path / "job.yaml").write_text(
        JOB.replace("subject:", "subject:\n      judges: judges.npz")
    )
    (tmp_path / "a.html").write_text(page("Tomme", "The rind is washed with salt water."))
    (tmp_path / "b.html").write_text(page("Comte", ADVERT))
    rows = kyas("try", "--job", "job.yaml", "--jsonl", "a.html", "b.html").rows
    found = [candidate for row in rows for candidate in row["candidates"]]
    assert [(c["entity_name"], c["source"]["citable"] > 0.5) for c in found] == [
        ("Tomme", True),
        ("Comte", False),
    ]


def test_the_sheet_gives_each_sentence_a_key(kyas, pages):
    first, second = kyas("fit", "job.yaml", pages(2, sites=2), "--sheet").rows
    assert [line.get("text") for line in first["lines"]][2:4] == FACTS
    assert first["lines"][2]["key"] == second["lines"][2]["key"] != first["lines"][3]["key"]


def test_too_few_sites_are_refused(kyas, pages):
    assert "from 4 sites; 10 are needed" in kyas.refusal("fit", "job.yaml", pages(8, sites=4))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{url: 1}", "labels.jsonl:2: not JSON"),
        ('{"citable": true}', "labels.jsonl:2: url: Field required"),
        ('{"url": "a", "citeable": true}', "labels.jsonl:2: unknown key 'citeable'; did you mean"),
        ('{"url": "a", "subjects": [{"name": "X", "sentences": {"defintion": []}}]}', "definition"),
        ('{"url": "a", "subjects": [{"name": "X", "category_ids": [9]}]}', "no category 9"),
        ('{"url": "a", "subjects": [{"name": " "}]}', "labels.jsonl:2: subjects.0.name"),
    ],
)
def test_a_wrong_label_is_refused_with_its_line(kyas, pages, line, message):
    labels = pages(1, sites=1) / "labels.jsonl"
    labels.write_text(f"{labels.read_text()}\n{line}\n")
    assert message in kyas.refusal("fit", "job.yaml", labels.parent)


def test_a_file_that_holds_no_judges_is_refused(kyas, tmp_path):
    (tmp_path / "job.yaml").write_text(JOB.replace("subject:", "subject:\n      judges: job.yaml"))
    assert "not a file of judges" in kyas.refusal("validate", "job.yaml")
