import pytest

from kyas.extraction.gained import carry_over
from kyas.items import Candidate, Evidence
from tests.support.shapes import job_with

MONEY = {"amount": 12.5, "currency": "EUR"}


def candidate(**values):
    return Candidate(candidate_id="a", shape="thing", source_url="", content_hash="", **values)


@pytest.mark.parametrize(
    ("definition", "value", "expected"),
    [
        ("{transforms: upper}", "Leeds", "LEEDS"),
        ("{type: list}", "Leeds", ["Leeds"]),
        ("{type: number}", "Leeds", None),
        ("{one_of: [York]}", "Leeds", None),
        ("{type: money}", MONEY, MONEY),
        ("{type: boolean}", False, False),
        ("{type: object, fields: {a: {}, b: {}}}", {"a": "x", "c": "y"}, {"a": "x", "b": None}),
    ],
)
def test_a_gained_value_must_fit_the_changed_shape(definition, value, expected):
    shape = job_with(f"properties: {{kept: {definition}}}").shapes["thing"]
    evidence = {"kept": Evidence(layer="labelled", quote="", source_url="http://own.test/")}
    earlier = candidate(attributes={"kept": value}, evidence=evidence)
    assert carry_over(shape, earlier, candidate()).attributes.get("kept") == expected
