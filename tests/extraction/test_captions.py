import pytest

from kyas.extraction.captions import caption_url, transcript_of
from tests.support.shapes import json_ld, page_of
from tests.support.sites import ROOT, crawl_site
from tests.support.web import Reply, article, index, redirect, text

TRACK = """\ufeffWEBVTT - Knots

NOTE not spoken

first
00:01.000 --> 00:04.000 align:start
<v Ada>Take the <b>rope</b> &amp; pull.

00:04.000 --> 00:06.000
Take the rope &amp; pull.
Then let go.
""".replace("\n", "\r\n")
SAID = "Take the rope & pull. Then let go."


def test_a_transcript_has_the_spoken_words_once():
    assert transcript_of(TRACK.encode()) == SAID
    assert transcript_of(b"<html>00:01 --> 00:02\nNot found") == ""


def test_the_first_players_track_in_the_pages_language_is_chosen():
    page = page_of(
        '<video><track kind="chapters" srclang="en" src="c.vtt"><track srclang="de" default '
        'src="de.vtt"><track kind="captions" srclang="en-GB" src="en.vtt"></video>'
        '<video><track srclang="en" default src="other.vtt"></video>'
    )
    assert caption_url(page.document) == "http://site.test/en.vtt"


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
