import pytest

from kyas.extraction.db import detections
from kyas.extraction.domains.peers import rank_of
from kyas.items import Detection
from kyas.store import urls
from kyas.store.urls import Outcome

SURE = Detection("support", 0.95, "text")
GROUP = "site.test/help/*"


def test_a_later_run_recalls_the_pages_of_a_group_that_are_still_there(store):
    kept, changed, gone = (f"http://site.test/help/{name}" for name in "abc")

    def write(db):
        for url in (kept, changed, gone):
            urls.record(db, "job", url, Outcome.READ)
            detections.put(db, "job", url, SURE, GROUP, rank_of(url))
        detections.put(db, "job", changed, Detection("legal", 0.6, "text"), None, 0)
        urls.record(db, "job", gone, Outcome.GONE)

    store.write(write)
    with store.read() as db:
        assert detections.sample(db, "job", GROUP, 10) == [(kept, "support")]
        assert detections.sample(db, "other", GROUP, 10) == []
        assert [row["content_domain"] for row in urls.export(db, "job")] == [
            "support",
            "legal",
            None,
        ]


@pytest.mark.slow
def test_the_votes_are_shown_and_outlive_the_body(kyas, web):
    thread = "http://site.test/t/ferry/7"
    web["http://site.test/robots.txt"] = "User-agent: *\nDisallow: /user-api-key # keys"
    web["http://site.test/"] = "".join(f'<p><a href="{thread}#{n}">Ferry</a></p>' for n in range(3))
    web[thread] = "<h1>Ferry</h1><p>Has anyone tried it yet? I think it's great. Thanks, guys.</p>"
    reason = "Discourse (/user-api-key in robots.txt), /t/"
    vote = {"layer": "cms", "domain": "social", "confidence": 0.9, "reason": reason}

    kyas("crawl", "site", "-a", "url=http://site.test/", KYAS_CLASSIFY_ENABLED=False)
    kyas("work")
    page = next(row for row in kyas.export("pages") if row["url"] == thread)
    assert (page["content_domain"], page["detection"]["colour"]) == ("social", "green")
    assert vote in page["detection"]["votes"]
    assert [record["url"] for record in kyas.export("records")] == [thread]

    (tried,) = kyas("try", "--job", "site-search", "--jsonl", thread).rows
    assert tried["detection"] == page["detection"]
    shown = kyas("try", "--job", "site-search", thread).out
    assert "Domain: social, green" in shown
    assert reason in shown
