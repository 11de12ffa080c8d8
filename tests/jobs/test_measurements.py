import pytest

from kyas.errors import InputError
from tests.support.shapes import job_with

PROPERTIES = """
properties:
  title: {}
  posted: {type: date}
  makers: {type: list, of: entity, entity: company}
"""


@pytest.mark.parametrize(
    ("first", "last", "line", "message"),
    [
        ("time: title", "", 4, "'title' is of type text"),
        ("time: postd", "", 4, "did you mean 'posted'"),
        ("time: self.fetched", "", 4, "say `observation: true`"),
        ("of: title\ntime: posted", "", 4, "should name one entity"),
        ("of: makers\ntime: posted", "", 4, "is of type list"),
        ("of: maker\ntime: posted", "", 4, "did you mean 'makers'"),
        ("of: who", "who: {type: entity, entity: person}", 4, "events need the shape's `time`"),
        ("tag_limit: 0", "", 4, "greater than 0"),
        ("time: posted", "words: {type: list, tag: true}", 9, "a list has several"),
        ("time: posted", "cost: {type: money, tag: true}", 9, "an amount and a currency"),
        ("time: posted", "body: {document: text, tag: true}", 9, "free text"),
        ("time: at", "at: {type: date, tag: true}", 9, "cannot be a tag"),
        ("name_from: title", "size: {tag: true}", 9, "events need the shape's `time`"),
    ],
)
def test_a_wrong_declaration_is_refused_with_its_line(first, last, line, message):
    with pytest.raises(InputError, match=f"job.yaml:{line}: shapes.thing") as refusal:
        job_with(f"{first}{PROPERTIES}  {last}")
    assert message in str(refusal.value)


def test_declaring_events_makes_records_stale_and_a_new_limit_does_not():
    plain, timed, limited, observed = (
        job_with(keys + PROPERTIES).fingerprints
        for keys in ("", "time: posted", "time: posted\ntag_limit: 5", "observation: true")
    )
    assert plain != timed == limited != observed
