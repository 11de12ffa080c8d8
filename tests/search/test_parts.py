import json

import pytest

from kyas.search.documents import record_document
from kyas.search.layout import IndexLayout
from kyas.search.parts import split
from tests.support.search import long_guide, manuals

LAYOUT = IndexLayout(
    title="name", body="body", searchable=("name", "body"), facets=("tags",), max_bytes=10_000
)


def parts_of(outline=(), **fields):
    record = {"objectID": "a", "url": "http://a.test/", "name": "Guide", **fields}
    parts = split(record_document(record, outline, LAYOUT, manuals()), LAYOUT)
    assert max(len(json.dumps(part)) for part in parts) <= LAYOUT.max_bytes
    assert len({part["objectID"] for part in parts}) == len(parts)
    return parts


def test_parts_begin_at_headings_and_link_to_them():
    body, outline = long_guide(each=2)

    first, *rest = parts = parts_of(outline, body=body, tags=["kept"])
    assert "".join(part["body"] for part in parts) == body
    assert (first["url"], len(rest) > 1) == ("http://a.test/", True)
    for part in rest:
        heading = part["body"].partition("\n")[0]
        assert part["url"] == f"http://a.test/#step%20{heading.removeprefix('Step ')}"
        assert (part["name"], part["tags"], part["record_id"]) == ("Guide", ["kept"], "a")


@pytest.mark.parametrize("body", ["word " * 9000, "x" * 30_000, '😀"\n' * 9000], ids=len)
def test_a_section_beyond_the_limit_is_cut_without_loss(body):
    parts = parts_of([(0, body[0], "é" * 100)], body=body)

    assert "".join(part["body"] for part in parts) == body


def test_other_large_fields_are_cut():
    parts = parts_of(name="T" * 20_000, tags=list(map(str, range(9000))), unsearched="x" * 20_000)

    assert parts[0]["tags"][:2] == ["0", "1"]
    assert not any("unsearched" in part for part in parts)
