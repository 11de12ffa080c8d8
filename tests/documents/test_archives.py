import gzip

import brotli
import pytest

from kyas.documents.archives import read_archive
from kyas.documents.snapshots import SnapshotWriter
from kyas.errors import InputError


def record(name, body=b"<p>Hi", day=1, status=200, headers="", kind="response"):
    block = f"HTTP/1.1 {status} X\r\n{headers}\r\n".encode() + body
    head = (
        f"WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: http://a.test/{name}\r\n"
        f"WARC-Date: 2020-01-0{day}T00:00:00Z\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def read(path):
    problems = []
    captures = read_archive(path, problems.append)
    return {c.document.url.rpartition("/")[2]: c for c in captures}, problems


@pytest.mark.parametrize(
    "pack",
    [b"".join, lambda r: b"".join(map(gzip.compress, r)), lambda r: gzip.compress(b"".join(r))],
)
def test_only_the_newest_capture_counts(tmp_path, pack):
    records = [
        *(record("a", b"new", day=2), record("a", b"old"), record("a", day=3, kind="revisit")),
        *(record("a", b"", day=4, status=304), record("b"), record("b", day=2, status=404)),
    ]
    (tmp_path / "saved").write_bytes(pack(records))
    captures, problems = read(tmp_path / "saved")
    assert (captures["a"].document.body, captures["b"].status, problems) == (b"new", 404, [])


@pytest.mark.parametrize(("name", "pack"), [("gzip", gzip.compress), ("br", brotli.compress)])
def test_payloads_are_decoded(tmp_path, name, pack):
    packed = pack(b"<p>Oars")
    body = b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed)
    headers = f"Transfer-Encoding: chunked\r\nContent-Encoding: {name}\r\n"
    (tmp_path / "a.warc").write_bytes(record("a", body, headers=headers))
    assert read(tmp_path)[0]["a"].document.text == "Oars"


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_truncated_record_is_skipped_and_the_rest_are_read(tmp_path, pack):
    first, second, third = (pack(record(name)) for name in "abc")
    for size in range(1, len(second)):
        for rest, names in ((b"", {"a"}), (third, {"a", "c"})):
            (tmp_path / "a.warc").write_bytes(first + second[:size] + rest)
            captures, problems = read(tmp_path)
            assert set(captures) == names, size
            assert len(problems) == 1, size


def test_loose_files_are_read(tmp_path):
    (tmp_path / "deep").mkdir()
    stated = b'<link rel="canonical" href="http://a.test/stated"><p>One'
    (tmp_path / "deep" / "a.HTML.gz").write_bytes(gzip.compress(stated))
    (tmp_path / "b.txt").write_text("Two")
    (tmp_path / "c.png").write_bytes(b"\x89PNG")
    texts = {name: capture.document.text for name, capture in read(tmp_path)[0].items()}
    assert texts == {"stated": "One", "b.txt": "Two"}


@pytest.mark.parametrize("name", ["missing", "folder", "table.csv", "empty.warc"])
def test_a_wrong_path_raises_before_iteration(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "table.csv").write_text("a,b")
    (tmp_path / "empty.warc").touch()
    with pytest.raises(InputError, match=name):
        read_archive(tmp_path / name, print)


def test_snapshots_are_read_back_without_secrets(tmp_path):
    headers = {"set-cookie": "a=1", "content-encoding": "br", "x-robots-tag": "a\nb", "x-by": "é"}
    writer = SnapshotWriter(tmp_path)
    writer.write("http://me:pw@a.test:81/a", 200, headers, b"old")
    writer.write("http://me:pw@a.test:81/a", 200, headers, b"new")
    writer.write("http://b.test/b", 410, {}, b"")
    captures, problems = read(tmp_path)
    document = captures["a"].document
    assert (document.url, document.body, problems) == ("http://a.test:81/a", b"new", [])
    assert set(document.headers) == {"x-robots-tag", "x-by"}
    assert (document.headers["x-robots-tag"], captures["b"].status) == ("a\nb", 410)
    assert sorted(file.parent.name for file in tmp_path.glob("*/*")) == ["a.test_81", "b.test"]


def test_a_history_has_every_capture_in_the_order_of_time(tmp_path):
    url = "http://shop.test/kettle"
    runs = {"c": [(304, 1.0), (200, 2.001)], "b": [(304, 3.0), (200, 5.0)], "a": [(200, 4.0)]}
    for folder, fetches in runs.items():
        for status, fetched_at in fetches:
            writer = SnapshotWriter(tmp_path / folder)
            writer.write(url, status, {}, b"", fetched_at)
    problems = []
    captures = read_archive(tmp_path, problems.append, history=True)
    found = [(c.status, c.fetched_at) for c in captures]
    assert found == [(200, 2.001), (304, 3.0), (200, 4.0), (200, 5.0)]
    assert problems == ["captures of status 304 with no earlier page to confirm: 1"]


def test_a_capture_that_its_archiver_cut_short_says_so(tmp_path):
    head = "WARC-Type: resource\r\nWARC-Target-URI: http://a.test/\r\nWARC-Truncated: length"
    record = f"WARC/1.0\r\n{head}\r\nContent-Length: 4\r\n\r\n<p>a\r\n\r\n"
    (tmp_path / "a.warc").write_bytes(record.encode())
    [capture] = read_archive(tmp_path, pytest.fail)
    assert capture.document.problems == {"truncated_capture": 1}
