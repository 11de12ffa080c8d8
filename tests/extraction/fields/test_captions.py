import json

import pytest

from kyas.extraction.fields.captions import caption_url, transcript_of
from tests.support.shapes import job_with, json_ld, only, page_of
from tests.support.sites import ROOT, crawl_site
from tests.support.web import Reply, article, index, prose, redirect, text

TRACK = """\ufeffWEBVTT - Knots

NOTE not spoken

first
00:01.000 --> 00:04.000 align:start
<v Ada>Take the <b>rope</b> &amp; pull.

00:04.000 --> 00:06.000
Take the rope &amp; pull.
Then let go.
""".replace("\n", "\r\n")
SUBRIP = """1
00:00:01,000 --> 00:00:04,000
Take the <i>rope</i> & pull.

2
00:00:04,000 --> 00:00:06,000
Then let go.
"""
SAID = "Take the rope & pull. Then let go."
FRAME = '<iframe src="http://player.test/7"></iframe>'


def test_a_transcript_has_the_spoken_words_once():
    assert transcript_of(TRACK.encode()) == transcript_of(SUBRIP.encode()) == SAID
    assert transcript_of(b"<html>00:01 --> 00:02\nNot found") == ""


def test_the_first_players_track_in_the_pages_language_is_chosen():
    page = page_of(
        '<video><track kind="chapters" srclang="en" src="c.vtt"><track srclang="de" default '
        'src="de.vtt"><track kind="captions" srclang="en-GB" src="en.vtt"></video>'
        '<video><track srclang="en" default src="other.vtt"></video>'
    )
    assert caption_url(page.document) == "http://site.test/en.vtt"


GERMAN, ENGLISH = ({"contentUrl": f"/{code}.srt", "inLanguage": code} for code in ("de", "en"))


@pytest.mark.parametrize(
    ("markup", "body", "path"),
    [
        ({"video": {"caption": [GERMAN, ENGLISH]}}, "", "/en.srt"),
        ({"transcript": "/t.vtt?v=2"}, "", "/t.vtt?v=2"),
        ({"caption": ["A knot", {"url": 3}], "video": "/v.mp4"}, "", None),
        ({}, f'{FRAME}<a href="/a.srt">Subtitles</a>', "/a.srt"),
        ({}, f'{FRAME}<a href="/a.srt">One</a><a href="/b.srt">Two</a>', None),
        ({}, '<a href="/a.srt">A sample file</a>', None),
    ],
)
def test_a_track_may_be_named_by_markup_or_by_a_link(markup, body, path):
    page = page_of(body, head=json_ld(json.dumps({"@type": "Course", **markup})))
    assert caption_url(page.document) == (path and f"http://site.test{path}")


@pytest.mark.parametrize(
    ("player", "words", "taken"),
    [
        (FRAME, prose("knots", 8), True),
        (FRAME, "It will follow.", False),
        ("", prose("knots", 8), False),
        ('<video><track src="a.vtt"></video>', prose("knots", 8), False),
    ],
)
def test_a_printed_transcript_runs_to_the_next_heading_of_its_rank(player, words, taken):
    job = job_with(
        "properties: {name: {document: title}, said: {document: captions, layers: document}}"
    )
    body = (
        f"<main><h1>Knots</h1>{player}<h2>Video transcript</h2><h3>Ada</h3><p>{words}</p>"
        f"<h2>Credits</h2><p>{prose('credits')}</p></main>"
    )
    assert only(job, body).attributes.get("said") == (f"Ada\n{words}" if taken else None)


@pytest.mark.slow
def test_a_crawl_fetches_the_tracks_that_markup_and_links_name(kyas, web):
    web[f"{ROOT}/"] = index("/courses/bend", "/courses/loop")
    for name, markup, body in (
        ("bend", {"transcript": f"{ROOT}/bend.srt"}, ""),
        ("loop", {}, f'{FRAME}<a href="/loop.srt">Subtitles</a>'),
    ):
        head = json_ld(json.dumps({"@type": "Course", "name": f"{name} course", **markup}))
        web[f"{ROOT}/courses/{name}"] = article(f"{name} course", text=body, head=head)
        web[f"{ROOT}/{name}.srt"] = Reply(SUBRIP, content_type="application/x-subrip")
    for _ in range(2):
        crawl_site(kyas)
        transcripts = {row["name"]: row["transcript"] for row in kyas.export("records")}
        assert transcripts == {"bend course": SAID, "loop course": SAID}


@pytest.mark.slow
def test_a_crawl_fetches_caption_tracks_as_robots_allow(kyas, web):
    tracks = {"bend": "/old.vtt", "hitch": "/private/h.vtt", "loop": "http://cdn.test/l.vtt"}
    web[f"{ROOT}/"] = index(*(f"/courses/{name}" for name in tracks))
    for name, source in tracks.items():
        head = json_ld(f'{{"@type": "Course", "name": "{name} course"}}')
        player = f'<video><track kind="captions" src="{source}"></video>'
        web[f"{ROOT}/courses/{name}"] = article(f"{name} course", text=player, head=head)
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /private/")
    web[f"{ROOT}/old.vtt"] = redirect("/b.vtt")
    web[f"{ROOT}/b.vtt"] = web["http://cdn.test/l.vtt"] = Reply(TRACK, content_type="text/vtt")
    for _ in range(2):
        crawl_site(kyas)
        transcripts = {row["name"]: row["transcript"] for row in kyas.export("records")}
        assert transcripts == {"bend course": SAID, "hitch course": None, "loop course": SAID}
    assert not web.urls("/private/")
