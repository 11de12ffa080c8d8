from kyas.extraction.domains import peers
from kyas.extraction.domains.detection import Detector
from kyas.extraction.domains.peers import Peers
from kyas.items import Detection, Vote
from kyas.jobs import load_job
from tests.support.shapes import json_ld, page_of

SURE = Detection("support", 0.95, "text")
URL = "http://site.test/desk/new"


def knowing(*detections):
    known = Peers()
    for number, detection in enumerate(detections):
        known.add(f"http://site.test/desk/{number}", detection)
    return known


def test_a_group_votes_only_on_a_page_in_doubt():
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


def test_an_unsure_or_aided_detection_does_not_vote_on_its_peers():
    aided = Detection("support", 0.95, "text", None, (Vote("group", "support", 0.8, ""),))
    assert knowing(*[aided, Detection("support", 0.8, "text")] * 3).vote(URL) is None


def test_the_sample_is_bounded_and_the_same_in_any_order():
    legal = Detection("legal", 0.95, "text")
    pages = [(f"http://site.test/desk/p{n}", SURE if n % 12 else legal) for n in range(200)]
    votes = set()
    for order in (pages, pages[::-1]):
        known = Peers()
        for page in order:
            known.add(*page)
        votes.add(known.vote(URL))
    (vote,) = votes
    assert f"of {peers.SAMPLE} sure pages" in vote.reason


def test_the_least_recently_used_group_is_evicted(monkeypatch):
    monkeypatch.setattr(peers, "MAX_GROUPS", 1)
    known = knowing(*[SURE] * 3)
    known.add("http://site.test/other/page", SURE)
    assert known.vote(URL) is None
