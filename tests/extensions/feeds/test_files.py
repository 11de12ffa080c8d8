"""Undoing an append that a kill has left unfinished."""

from io import BytesIO

import pytest

from kyas.extensions.feeds.files import describe_append, undo_append


@pytest.mark.parametrize(
    ("found", "left"),
    [
        (b"old\n", b"old\n"),
        (b"old\none\ntw", b"old\n"),
        (b"old\none\ntwo\n", b"old\n"),
        (b"old\nother\n", b"old\nother\n"),
        (b"old\none\ntwo\nother\n", b"old\none\ntwo\nother\n"),
        (b"", b""),
    ],
)
def test_only_its_own_bytes_are_cut_off(tmp_path, found, left):
    path = tmp_path / "feed"
    path.write_bytes(b"old\n")
    append = describe_append(path, BytesIO(b"one\ntwo\n"))
    path.write_bytes(found)

    undo_append(**append)

    assert path.read_bytes() == left
