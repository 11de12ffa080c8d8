"""Fuzzes one of our parsers with atheris: `python -m tools.fuzz TARGET [libFuzzer's options]`.

Each kind of exception is shown once and its input saved as `crash-*`, and the run goes on."""

from __future__ import annotations

import gzip
import json
import sys
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

import atheris

with atheris.instrument_imports(include=["kyas"]):
    from scrapy.robotstxt import ProtegoRobotParser

    from kyas.documents import Document, amounts, dates, decoding
    from kyas.documents.archives import read_archive
    from kyas.documents.dates import find_date
    from kyas.documents.listings import read_listing
    from kyas.documents.locales import conventions
    from kyas.documents.tables import read_table
    from kyas.errors import InputError
    from kyas.extraction.extractor import Extractor
    from kyas.extraction.fields import captions
    from kyas.extraction.fields.shops.shown import prices_in
    from kyas.extraction.trial import Trial
    from kyas.jobs import load_job
    from kyas.jobs.sites import Sites
    from kyas.search import words
    from kyas.store.serialise import to_json
    from kyas.utils import robots, urls

ROOT = Path(__file__).parents[1]
WORK = Path(mkdtemp(prefix="kyas-fuzz-"))
URL = "http://a.test/b/c"
TARGETS: dict[str, tuple[Callable[[bytes], None], list[bytes]]] = {}


def target(*seeds: str | bytes | Path) -> Callable[[Callable[[bytes], None]], None]:
    read = [seed.read_bytes() if isinstance(seed, Path) else seed for seed in seeds]
    encoded = [seed.encode() if isinstance(seed, str) else seed for seed in read]
    return lambda run: TARGETS.update({run.__name__: (run, encoded)})


def text_of(data: bytes) -> str:
    return data.decode(errors="replace")


def saved(data: bytes, name: str) -> Path:
    (WORK / name).write_bytes(data)
    return WORK / name


@cache
def trials() -> list[Trial]:
    return [Trial(load_job(job), Sites(), None) for job in ("site-search", "pdbi", "directory")]


@target(
    *ROOT.glob("demo/web/*/*.html"),
    '<html lang=de><h1>Mug</h1><script type="application/ld+json">{"@type":"Product","name":"Mug",'
    '"sku":1,"offers":{"price":1e3,"priceCurrency":"EUR"},"aggregateRating":{"ratingValue":4.5}}'
    '</script><p class=price>1.000,00 €<p itemscope itemtype="//schema.org/Organization">'
    '<a itemprop=telephone href="tel:+4930123456">Call</a><img src=a.png width=300 srcset="b 2x">',
)
def page(data: bytes) -> None:
    document = Document(URL, data, {"content-type": "text/html"})
    for name in vars(Document):
        getattr(document, name)
    for trial in trials():
        result = trial.run(document)
        json.dumps(to_json(result), allow_nan=False, ensure_ascii=False).encode()
        assert not [p for p in result.problems if p.startswith("failed")], result.problems


@target(b"text/html; charset=koi8-r\n<meta charset=sjis>\x93\xfa\x96{", "\n<p>é".encode("utf-16"))
def charset(data: bytes) -> None:
    header, _, body = data.partition(b"\n")
    decoding.sniff(body, header.decode("latin-1"))
    decoding.decode(body, header.decode("latin-1"), Counter()).encode()


@target("HTTP://u:p@Bücher.test:80/a/../%7e;jsessionid=1?utm_a=1&b#c", "//[::1]/", "//1.2.3.4/")
def url(data: bytes) -> None:
    if normal := urls.normalise(text_of(data), URL):
        assert urls.normalise(normal) == normal
        assert urls.site_of(normal)


@target(
    "<urlset><url><loc>/a?b&c</loc><lastmod>2020-01-02T03:04+05:00</lastmod></url></urlset>",
    "<rss><item><link><![CDATA[/a]]></link><pubDate>Thu, 2 Jan 2020 03:04:05 GMT</pubDate></item>",
    '<!DOCTYPE a []><feed xml:base="/a"><entry><link href="b"/><title>&amp;</title></entry></feed>',
    gzip.compress(b"http://a.test/\n"),
)
def listing(data: bytes) -> None:
    read_listing(URL, data)


def record(headers: bytes, body: bytes) -> bytes:
    block = b"HTTP/1.1 200 OK\r\n%s\r\n\r\n%s" % (headers, body)
    head = b"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: http://a.test/\r\n"
    head += b"WARC-Date: 2020-01-02\r\nContent-Length: %d\r\n" % len(block)
    return b"%s\r\n%s\r\n\r\n" % (head, block)


@target(
    record(b"Transfer-Encoding: chunked", b"1\r\na\r\n0\r\n\r\n"),
    record(b"Content-Encoding: gzip", gzip.compress(b"<p>a")),
    gzip.compress(record(b"Content-Encoding: br", b"\x0b\x00\x80a\x03")) * 2,
)
def warc(data: bytes) -> None:
    with suppress(InputError):
        list(read_archive(saved(data, "a.warc"), lambda _: None, history=len(data) % 2 == 0))


@target(
    "User-agent: kyas/1\nAllow: /b/*c$\nDisallow: /%62\nCrawl-delay: 1.5\nSitemap: /a.xml\n"
    "Request-rate: 1/5s 0100-0200\nVisit-time: 0100-0200\nHost: a.test"
)
def robots_txt(data: bytes) -> None:
    text = robots.rules_text(data, "kyas")
    parser = ProtegoRobotParser(text.encode(), None)
    parser.allowed(URL, "kyas")
    robots.first_rules(text)
    assert 0 <= (parser.crawl_delay("kyas") or 0) < float("inf")


@target(
    *("en|May 4th, 2017 3:05 pm EST", "id|16 Mei 2021", "ja|2020年1月2日", "|2020-01-02T03:04Z"),
    *("de-CH|CHF 1'250.50", "en-US|-$5,000.25", "|P1DT2H3.5M", "fr|1 h 30 min"),
)
def value(data: bytes) -> None:
    locale, _, text = text_of(data).partition("|")
    find_date(text, locale)
    list(prices_in(text))
    written = conventions(locale)
    for parse in (
        dates.parse_date,
        dates.parse_datetime,
        dates.parse_duration,
        amounts.parse_number,
        amounts.parse_money,
    ):
        with suppress(ValueError):
            parse(text, written)


@target("WEBVTT\n\n1\n00:01.000 --> 00:02.000\n<v A>Tea &amp; cake&#33;\n")
def caption(data: bytes) -> None:
    captions.transcript_of(data).encode()


@target(
    *ROOT.glob("kyas/jobs/bundled/directory/job.yaml"),
    "name: a\nlanguage: en\ntopic: {keywords: &k [a]}\nseeds: [http://a.test/]\nsubheadings: *k\n"
    "crawl: {exclude: ['a{2}'], max_pages: 1}\nshapes:\n  a:\n    properties:\n"
    "      b: {css: 'p > a', regexes: '(a+)', type: money}\n      c: {xpath: '//p[1]'}\n",
    "name: a\ncrawl: !include b.yaml",
)
def job(data: bytes) -> None:
    with suppress(InputError):
        Extractor(load_job(str(saved(data, "job.yaml"))))


@target(
    "url: http://a.test/\nhosts: [b.test]\ninclude: [/a/]\ndelay: 0.5\nheaders: {A: '${B}'}\n"
    "auth: {user: a, password: b}\nselectors: {a: {css: .b a}}\ngroups: {/a/*: {domain: skip}}\n"
)
def site(data: bytes) -> None:
    with suppress(InputError):
        sites = Sites([saved(data, "site.yaml")])
        sites.request_headers()
        for each in sites.by_file.values():
            each.allows(URL)


@target('en|"running" OR -café* 漢字 ﬁx', "id|ⅷ tarian")
def query(data: bytes) -> None:
    code, _, text = text_of(data).partition("|")
    language = words.stemming_language(code)
    words.count_terms(text, language)
    for word in words.query_words(text):
        assert words.stem(word, language).encode()


@target('a\nTitle;"b"\n"c ""d""";1\n', '// a\n[{"title": ["a", 1.0, {"b": null}]},\n{"c": true}]')
def table(data: bytes) -> None:
    with suppress(InputError):
        read = read_table(saved(data, "table"), {"title": ["title"]}, "title")
        for row in read.rows:
            read.values(row)


def main() -> None:
    if sys.argv[1:2] not in [[name] for name in TARGETS]:
        sys.exit(f"name a target: {', '.join(TARGETS)}")
    run, seeds = TARGETS[sys.argv[1]]
    corpus = WORK / "corpus"
    corpus.mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    seen = set()

    def attempt(data: bytes) -> None:
        try:
            run(data)
        except Exception as error:  # noqa: BLE001 - any exception is a finding
            frame = traceback.extract_tb(error.__traceback__)[-1]
            kind = (type(error), frame.filename, frame.lineno)
            if kind not in seen:
                seen.add(kind)
                name = f"crash-{sha256(data).hexdigest()[:12]}"
                Path(name).write_bytes(data)
                print(f"{name}: {traceback.format_exc(-4)}", file=sys.stderr)

    atheris.Setup([sys.argv[0], str(corpus), "-timeout=30", *sys.argv[2:]], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
