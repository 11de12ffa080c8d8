"""The limits of size are passed by far, in a process with capped memory and time."""

import gzip
import re
import resource
import signal
import time
import zipfile
from contextlib import suppress
from itertools import repeat
from pathlib import Path

import brotli
import httpx2
import pytest

from tests.support.cli import TIMEOUT
from tests.support.pdfs import NEW_PAGE, book, served
from tests.support.servers import wait_until
from tests.support.sites import ROOT, pages, recorded
from tests.support.web import Reply, article, index, prose, redirect, text

pytestmark = pytest.mark.slow

MIB = 1 << 20
ALIASES = "a0: &a0 [a]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12))


def capped(kyas, *arguments, **settings):
    running = kyas.start(*arguments, **settings)
    for kind, most in ((resource.RLIMIT_AS, 4 << 30), (resource.RLIMIT_CPU, 30)):
        resource.prlimit(running.pid, kind, (most, most))
    return running


def modest(kyas, *arguments, **settings):
    """The cap must leave room for what threads reserve, so what is really used is checked too."""
    running, peak = capped(kyas, *arguments, **settings), 0
    deadline = time.monotonic() + TIMEOUT
    while running.alive and time.monotonic() < deadline:
        with suppress(OSError, TypeError):  # it has just ended
            status = Path(f"/proc/{running.pid}/status").read_text()
            peak = int(re.search(r"VmHWM:\s*(\d+)", status)[1]) << 10
        time.sleep(0.02)
    result = running.wait()
    assert peak < 700 * MIB, result.err
    return result


def refusal(kyas, *arguments):
    result = modest(kyas, *arguments)
    assert (result.status, len(result.err.splitlines())) == (2, 1), result.err
    return result.err


def packed(piece, times):
    return gzip.compress(piece * (MIB // len(piece))) * times


def encoded(body, encoding):
    return Reply(body, headers={"Content-Encoding": encoding})


def test_a_crawl_says_what_was_too_large_and_goes_on(kyas, web):
    refused = {
        "/endless": Reply(repeat(b" " * MIB)),
        "/gzip": encoded(packed(b" ", 10_000), "gzip"),
        "/br": encoded(brotli.compress(bytes(200 * MIB), quality=1), "br"),
        "/tags": encoded(packed(b"<p>a", 45), "gzip"),
        "/huge.pdf": Reply(b"%PDF-1.4" + bytes(50 * MIB), content_type="application/pdf"),
        "/long.pdf": served(book(prose(1), NEW_PAGE, prose(2))),
    }
    read = {
        f"{ROOT}/blog/deep": article("Deep") + "<div/>" * 300_000,
        f"{ROOT}/blog/links": article("Links", *(f"http://b.test/{n}" for n in range(20_000))),
    }
    web.update(read | {ROOT + path: reply for path, reply in refused.items()})
    web[f"{ROOT}/"] = index(*refused, f"{ROOT}/blog/links")
    web[f"{ROOT}/sitemap.xml"] = Reply(
        gzip.compress(f"<urlset><url><loc>{ROOT}/blog/deep</loc></url>".encode())
        + packed(b" ", 10_000)
    )
    site = kyas.write("site.yaml", f"url: {ROOT}/\npdfs: true")

    result = capped(kyas, "crawl", "site", "-a", f"site={site}", KYAS_PDF_MAX_PAGES=1).wait()

    assert result.status == 0, result.err
    assert recorded(kyas) == set(read)
    reasons = {path: page["reason"] for path, page in pages(kyas).items()}
    assert {reasons[path] for path in ("/endless", "/gzip", "/br", "/huge.pdf")} == {
        "larger than DOWNLOAD_MAXSIZE"
    }
    assert reasons["/tags"] == "over 1,000,000 tags or lines"
    assert "2 pages, and KYAS_PDF_MAX_PAGES is 1" in reasons["/long.pdf"]
    assert "/blog/deep (tags nested over 1,000 deep are left out)" in result.err
    assert "/blog/links (links after the first 10,000 are left out)" in result.err
    assert "/sitemap.xml (it is cut short, or over 50 MiB or 100,000 entries)" in result.err


@pytest.mark.parametrize(
    ("piece", "message"),
    [
        (
            '<li><a href="http://b.test/{}">a',
            "it has over 10,000 links, and only its start is read",
        ),
        ("<ul><li>a", "tags nested over 1,000 deep are left out"),
    ],
    ids=["links", "nesting"],
)
def test_a_page_with_nearly_too_many_tags_that_passes_another_limit(kyas, web, piece, message):
    web[f"{ROOT}/"] = article("Long") + "".join(map(piece.format, range(490_000)))

    result = modest(kyas, "crawl", "site", "-a", f"url={ROOT}/")

    assert result.status == 0, result.err
    assert f"Read in part: {ROOT}/ ({message})" in result.err
    assert pages(kyas)["/"]["outcome"] == "read"


def test_a_crawl_takes_the_start_of_what_is_too_long(kyas, web):
    things = '{"@id": "#a", "@type": "Thing", "b": [{"@id": "#a"}]},' * 500_000
    script = '<script type="application/ld+json">{}</script>'
    head = script.format(f"[{things}]") + script.format("[" * 1_000_000)
    web[f"{ROOT}/"] = article("Home", "/forbidden", "/hop/0", "/" + "long" * MIB, head=head)
    web[f"{ROOT}/hop/*"] = lambda visit: redirect(f"/hop/{int(visit.path[5:]) + 1}")
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /forbidden\n" + "#\n" * 10 * MIB)
    entries = [f"{ROOT}/first", "<a/>" * 3 * MIB, *["http://b.test/"] * 900_000, f"{ROOT}/last"]
    web[f"{ROOT}/sitemap.xml"] = "<urlset>" + "".join(f"<url><loc>{e}</loc></url>" for e in entries)

    result = modest(kyas, "crawl", "site", "-a", f"url={ROOT}/")

    assert result.status == 0, result.err
    assert f"{ROOT}/ (JSON-LD beyond 4 MiB is left out)" in result.err
    assert "it is cut short, or over 50 MiB or 100,000 entries" in result.err
    hops = {f"/hop/{n}" for n in range(11)}
    assert {visit.path for visit in web.visits()} == {"/", "/sitemap.xml", "/first", *hops}


def test_an_archive_that_unpacks_too_far(kyas):
    head = b"WARC/1.1\r\nWARC-Type: resource\r\nContent-Length: %d\r\n\r\n" % (10_000 * MIB)
    kyas.write("saved/a.warc.gz", gzip.compress(head))
    kyas.write("saved/b.html.gz", packed(b"<p>a", 10_000))
    kyas.write("saved/c.html.gz", packed(b"<p>a", 5))
    reply = b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n" + gzip.compress(
        bytes(129 * MIB), 1
    )
    head = b"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://d.test/\r\n"
    kyas.write("saved/d.warc", head + b"Content-Length: %d\r\n\r\n%s\r\n\r\n" % (len(reply), reply))

    result = modest(kyas, "try", "--job=directory", "--jsonl", "saved")

    assert "damaged record skipped (ValueError: too large)" in result.err
    assert "b.html.gz: larger than 128 MiB, unpacked; left out" in result.err
    assert "http://d.test/: larger than 128 MiB, unpacked; left out" in result.err
    assert [row["problems"] for row in result.rows] == [["over 1,000,000 tags or lines"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ALIASES, "over 500,000 values"),
        (f"a: &a {'a' * 100_000}\nb: [{'*a,' * 100_000}]", "larger than 4 MiB with its aliases"),
        (f"a: [{'!include notes.yaml ,' * 10_000}]", "larger than 4 MiB with its includes"),
        ("[" * 1_000_000, "nest"),
        (f"a: [{'a,' * 2_000_000}]", "over 500,000 values"),
    ],
    ids=["values", "aliases", "includes", "depth", "list"],
)
def test_a_job_that_stands_for_a_huge_one(kyas, content, message):
    kyas.write("notes.yaml", "#" * MIB)

    assert message in refusal(kyas, "validate", kyas.write("job.yaml", content))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("validate huge", "huge: larger than 4 MiB"),
        ("crawl focused -a job=pdbi -a seeds=huge", "huge: larger than 256 MiB"),
        ("import --job=directory huge", "huge: larger than 1 GiB"),
        ("import --job=directory huge.xlsx", "huge.xlsx: larger than 1 GiB, unpacked"),
    ],
)
def test_a_huge_file(kyas, command, message):
    with (kyas.folder / "huge").open("wb") as file:
        file.truncate(10_000 * MIB)  # which takes no room
    with zipfile.ZipFile(kyas.folder / "huge.xlsx", "w") as workbook:
        workbook.writestr("xl/sharedStrings.xml", "")
        workbook.filelist[0].file_size = 2000 * MIB

    assert message in refusal(kyas, *command.split())


def test_a_request_with_a_huge_body(kyas):
    server = capped(kyas, "serve", "--port", "0")
    address = wait_until(lambda: server.err.partition(" is at ")[2]).split()[0]
    body, headers = repeat(b" " * MIB, 200), {"content-type": "application/json"}

    reply = httpx2.post(f"{address}api/labels", content=body, headers=headers, trust_env=False)

    assert (reply.status_code, "larger than 1 MiB" in reply.text) == (413, True)
    assert server.stop_when(lambda: True, signal.SIGINT).status == 0
