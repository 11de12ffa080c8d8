from urllib.parse import quote, unquote, urljoin, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kyas.utils.urls import host_of, is_media_url, is_pdf_url, normalise, site_of


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (" HTTP://User:pw@A.Test:80/x/../y/./Z#top\n", "http://a.test/y/Z"),
        ("https://bücher.test.:8443", "https://xn--bcher-kva.test:8443/"),
        ("http://a.test/%7eme/a%2fb/é x/100%", "http://a.test/~me/a%2Fb/%C3%A9%20x/100%25"),
        ("http://a.test/?b=1&utm_source=x&a=&fbclid=9", "http://a.test/?b=1&a="),
        ("http://a.test/p;jsessionid=A1?PHPSESSID=x", "http://a.test/p"),
        ("http://a.test/?sid=12", "http://a.test/?sid=12"),
        ("http://a.test/?sid=9f8e7d6c5b4a39281706&p=2", "http://a.test/?p=2"),
        ("http://a.test/?session=opening-talk", "http://a.test/?session=opening-talk"),
        ("http://a.test//a//b", "http://a.test//a//b"),
        ("http://[0:0::1]:80/", "http://[::1]/"),
        ("../up", "http://a.test/up"),
        ("next?x=1", "http://a.test/dir/next?x=1"),
        ("?page=2", "http://a.test/dir/page?page=2"),
        ("#part", "http://a.test/dir/page?q=1"),
        ("#/", "http://a.test/dir/page?q=1"),
        ("/app#/é/b?c=1#part", "http://a.test/app#/%C3%A9/b?c=1"),
        ("#!list", "http://a.test/dir/page?q=1#!list"),
        ("//b.test\\x", "http://b.test/x"),
        ("mailto:me@a.test", None),
        ("http://[broken/", None),
        ("http://a.test:99999/", None),
        ("http://0x7f.1/", None),
        ("http://a b.test/", None),
        ("/" + "x" * 3000, None),
    ],
)
def test_normal_form(url, expected):
    assert normalise(url, "http://a.test/dir/page?q=1") == expected


def joined(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=10).map("".join)


@settings(max_examples=300)
@given(
    st.sampled_from(["", "/", "?", "http://", "HTTPS://b.test"]),
    joined(
        *"/.?&=#%:@;\\ \tAé[]\ud800", "..", "%2e", "%25", "utm_a=1", ";jsessionid=1", ";session"
    ),
)
def test_normalising_twice_changes_nothing(start, rest):
    if normal := normalise(start + rest, "http://a.test/x/y"):
        assert normalise(normal) == normal
        assert normal.isascii()
        assert urlsplit(normal).netloc == host_of(normal)


@given(
    st.text(st.characters(codec="utf-8", exclude_characters="/"), max_size=12).map("a{}".format),
    st.sampled_from(["http://a.test", "HTTP://A.Test.:80", " http://me@a.test"]),
    st.sampled_from(["/", "/./", "/b/../", "/%2E%2e/"]),
    st.sampled_from(["", "?", "#part", "?utm_source=a&gclid=1", "\n"]),
)
def test_the_spellings_of_an_address_agree_and_keep_its_name(name, origin, folder, ending):
    normal = normalise(origin + folder + quote(name) + ending)

    assert normal == f"http://a.test/{quote(name)}"
    assert unquote(urlsplit(normal).path) == f"/{name}"


@given(st.lists(st.sampled_from(["a", "b.c", ".", "..", "..."]), min_size=1), st.booleans())
def test_a_path_is_resolved_as_the_standard_library_does(segments, rooted):
    path, base = "/" * rooted + "/".join(segments), "http://a.test/x/y/z?q"

    assert normalise(path, base) == urljoin(base, path)


@pytest.mark.parametrize(
    ("url", "host", "site"),
    [
        ("https://www.news.co.uk:443/", "www.news.co.uk", "news.co.uk"),
        ("http://ani.blogspot.com/", "ani.blogspot.com", "ani.blogspot.com"),
        ("http://ani.blogspot.co.id/", "ani.blogspot.co.id", "ani.blogspot.com"),
        ("http://www.one.test:81/", "www.one.test:81", "one.test"),
        ("http://127.0.0.1:8000/", "127.0.0.1:8000", "127.0.0.1:8000"),
        ("http://localhost:8000/", "localhost:8000", "localhost:8000"),
        ("file:///tmp/a.html", "", ""),
    ],
)
def test_host_and_site(url, host, site):
    assert (host_of(url), site_of(url)) == (host, site)


def test_only_the_path_gives_the_extension():
    assert is_media_url("http://a.test/a.JPG?w=1")
    assert not is_media_url("http://a.zip/view?file=a.jpg")
    assert is_pdf_url("http://a.test/a.pdf?dl=1")
    assert not is_media_url("http://a.test/a.pdf")
