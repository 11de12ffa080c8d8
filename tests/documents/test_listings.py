import gzip

import pytest

from kyas.documents.listings import ListingEntry, read_listing

SITEMAP = """<?xml version="1.0"?><!-- ours --><urlset xmlns:image="i">
<url><image:image><image:loc>/i.png</image:loc></image:image><loc> /a?x=1&y=2 </loc>
<lastmod>1970-01-02</lastmod></url><url><loc>http://[</loc></url>
<url><loc><![CDATA[/b?x&y]]></loc><lastmod>soon</lastmod></url><url><loc>/cut"""


def read(body, max_size=1 << 20):
    return read_listing("http://a.test/map", body, max_size)


@pytest.mark.parametrize(
    "body", [SITEMAP.encode(), SITEMAP.encode("utf-16"), gzip.compress(SITEMAP.encode())]
)
def test_a_faulty_entry_is_skipped_and_the_rest_are_read(body):
    listing = read(body)
    assert listing.pages == [
        ListingEntry("http://a.test/a?x=1&y=2", 86400),
        ListingEntry("http://a.test/b?x&y"),
    ]
    assert listing.problems == {"malformed_entry": 2}


def test_a_sitemap_index_lists_sitemaps():
    listing = read(b"<s:sitemapindex><s:sitemap><s:loc>/1</s:loc></s:sitemap></s:sitemapindex>")
    assert (listing.pages, listing.listings) == ([], [ListingEntry("http://a.test/1")])


@pytest.mark.parametrize(
    "body",
    [
        b"""<rss><channel><link>/</link><item><title>Oars &amp; reeds</title><link>/p/1</link>
        <pubDate>Thu, 01 Jan 1970 02:00:00 +0100</pubDate></item></channel></rss>""",
        b"""<feed xmlns="a" xml:base="/p/"><entry><link rel="edit" href="e"/><link href="1"/>
        <title>Oars & reeds</title><updated>1970-01-01T01:00:00Z</updated></entry></feed>""",
    ],
)
def test_feeds(body):
    assert read(body).pages == [ListingEntry("http://a.test/p/1", 3600, "Oars & reeds")]


def test_unpacking_stops_at_the_limit():
    listing = read(gzip.compress(b"http://a.test/page\n" * 100_000), max_size=55)
    assert listing.pages == [ListingEntry("http://a.test/page")] * 2
    assert listing.problems == {"truncated_listing": 1}


def test_entities_are_not_expanded():
    body = b'<!DOCTYPE rss [<!ENTITY e "big">]><rss><item><link>/a</link><title>&e;</title></item>'
    assert read(body).pages[0].title == "&e;"


@pytest.mark.parametrize("body", [b"", b"Not found", b"<html><rss>", b"\x1f\x8bjunk"])
def test_other_bytes_are_no_listing(body):
    assert read(body) is None
