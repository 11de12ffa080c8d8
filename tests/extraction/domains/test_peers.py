from kyas.extraction.domains import peers
from kyas.extraction.domains.detection import Detection, Detector, Vote
from kyas.extraction.domains.peers import Peers
from kyas.jobs import load_job
from tests.support.shapes import json_ld, page_of

SURE = Detection("support", 0.95, "text")
URL = "http://site.test/desk/new"


def knowing(*detections):
    known = Peers()
    for number, detection in enumerate(detections):
        known.note(f"http://site.test/desk/{number}", detection)
    return known


def test_a_page_in_doubt_hears_its_group_and_a_sure_one_does_not():
    detector, known = Detector(load_job("site-search")), knowing(*[SURE] * 3)
    doubtful = page_of("<h1>Seats</h1><p>Seats can be added to your plan.</p>", url=URL).document
    alone, helped = detector.detect(doubtful), detector.detect(doubtful, known)
    assert alone.colour != "green"
    assert helped.domain == "support"
    assert Vote("group", "support", 0.7, "3 of 3 sure pages in site.test/desk/*") in helped.votes
    head = json_ld('{"@type": "Legislation"}')
    sure = page_of("<h1>Terms of use</h1>", head=head, url=URL).document
    assert detector.detect(sure, known) == detector.detect(sure)


def test_a_small_or_mixed_group_has_no_vote():
    assert knowing(SURE, SURE).vote(URL) is None
    assert knowing(*[SURE] * 3, Detection("legal", 0.95, "text")).vote(URL) is None
    assert knowing(*[SURE] * 3).vote("http://other.test/desk/new") is None


def test_a_guess_does_not_spread():
    aided = Detection("support", 0.95, "text", None, (Vote("group", "support", 0.8, ""),))
    assert knowing(*[aided, Detection("support", 0.8, "text")] * 3).vote(URL) is None


def test_the_sample_is_bounded_and_the_same_in_any_order():
    legal = Detection("legal", 0.95, "text")
    pages = [(f"http://site.test/desk/p{n}", SURE if n % 12 else legal) for n in range(200)]
    votes = set()
    for order in (pages, pages[::-1]):
        known = Peers()
        for page in order:
            known.note(*page)
        votes.add(known.vote(URL))
    (vote,) = votes
    assert f"of {peers.SAMPLE} sure pages" in vote.reason


def test_the_group_that_was_met_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(peers, "MAX_GROUPS", 1)
    known = knowing(*[SURE] * 3)
    known.note("http://site.test/other/page", SURE)
    assert known.vote(URL) is None
