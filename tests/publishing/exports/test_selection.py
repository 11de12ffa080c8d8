import pytest

from kyas.errors import InputError
from kyas.publishing.exports.selection import Condition, select

ROWS = [
    {"id": 1, "title": "Tari Piring", "score": 0.9, "ok": True, "cited": [{"site": "a.test"}]},
    {"id": 2, "title": "a=b", "score": 10, "ok": False, "cited": [{"site": "b"}, {"site": "c"}]},
    {"id": 3, "title": "Soto", "score": None, "cited": [], "date": "2024-05-02"},
]


def ids(*conditions, limit=None):
    return [row["id"] for row in select(ROWS, list(map(Condition.parse, conditions)), [], limit)]


@pytest.mark.parametrize(
    ("condition", "wanted"),
    [
        ("title=tari piring", [1]),
        ("title = a=b", [2]),
        ("title~PIR", [1]),
        ("title!~pir", [2, 3]),
        ("score>2", [2]),
        ("score<=.9", [1]),
        ("score=null", [3]),
        ("score!=", [1, 2]),
        ("score=high", []),
        ("ok=false", [2]),
        ("cited.site=c", [2]),
        ("cited.site!=c", [1, 3]),
        ("date>=2024-05", [3]),
    ],
)
def test_a_condition_selects_rows(condition, wanted):
    assert ids(condition) == wanted


def test_all_conditions_hold_and_the_limit_counts_what_is_left():
    assert ids("id>1", "title~o") == [3]
    assert ids("id>1", limit=1) == [2]
    assert ids("date=", limit=1) == [1]  # a field that only a later row has
    assert ids(limit=0) == []


def test_rows_are_streamed():
    def endless():
        while True:
            yield ROWS[1]

    rows = select(endless(), [], ["cited.site", "id"])
    assert list(next(rows).items()) == [("cited.site", ["b", "c"]), ("id", 2)]


def test_mistakes_are_named():
    with pytest.raises(InputError, match="no row has a field 'titel'; did you mean 'title'"):
        ids("titel=x")
    with pytest.raises(InputError, match="should be FIELD=VALUE"):
        ids("title")
