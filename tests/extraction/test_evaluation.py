import pytest

from kyas.errors import InputError
from kyas.extraction.evaluation import evaluate
from tests.support.shapes import job_with

JOB = job_with("""
    properties:
      maker: {}
      weight: {type: number}
      glazes: {type: list}
      town: {}
""")


def score(folder, page, expected):
    (folder / "pot.html").write_text(f'<html lang="en">{page}')
    (folder / "pot.yaml").write_text(expected)
    return evaluate(JOB, folder)


def results(report):
    return sorted((o.field, o.result, o.layer) for o in report.outcomes)


def test_values_are_scored_as_right_wrong_missed_or_unprinted(tmp_path):
    report = score(
        tmp_path,
        "<p>Maker: Vale</p><p>It is 1,250 grams.</p><p>Glazes: teal, ash</p>",
        "records: [{maker: Ost, weight: 1250, glazes: [Teal], town: Delft}]",
    )
    assert results(report) == [
        ("glazes", "right", "labelled"),
        ("glazes", "wrong", "labelled"),
        ("maker", "wrong", "labelled"),
        ("town", "unprinted", None),
        ("weight", "missed", None),
    ]
    assert (report.precision, report.recall) == (1 / 3, 1 / 3)


def test_null_must_be_empty_and_an_absent_field_is_not_scored(tmp_path):
    report = score(tmp_path, "<p>Maker: Vale</p><p>Town: Delft</p>", "records: [{maker: null}]")
    assert results(report) == [("maker", "wrong", "labelled")]


def test_a_record_that_nobody_expected_is_wrong(tmp_path):
    assert score(tmp_path, "<p>Maker: Vale</p>", "records: []").count("wrong") == 1


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (
            "makr: Ost",
            "pot.yaml:2: records[0].makr: the job has no such field; did you mean 'maker'?",
        ),
        ("weight: heavy", "pot.yaml:2: records[0].weight: 'heavy' is not a number"),
        ("maker: [a, b]", "pot.yaml:2: records[0].maker: should be one value"),
    ],
)
def test_a_wrong_expectation_is_refused_with_its_line(tmp_path, record, message):
    with pytest.raises(InputError) as error:
        score(tmp_path, "<p>x</p>", f"records:\n  - {record}")
    assert message in str(error.value)


def test_a_page_without_expectations_is_refused(tmp_path):
    with pytest.raises(InputError, match="no saved pages"):
        evaluate(JOB, tmp_path)
    (tmp_path / "pot.html").write_text("<p>x</p>")
    with pytest.raises(InputError, match=r"no pot\.yaml beside it"):
        evaluate(JOB, tmp_path)
