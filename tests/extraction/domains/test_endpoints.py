import pytest

from kyas.config import Config
from kyas.factory import Factory
from kyas.store import Store
from tests.support.company import ROOT, page, site, sitemap
from tests.support.web import Reply, text

pytestmark = pytest.mark.slow

URL = f"{ROOT}/on/ferry-day"
LINK = f'<{ROOT}/wp-json/wp/v2/tribe_events/7>; rel="alternate"; type="application/json"'
PAGES = site({URL: Reply(page("Ferry day"), headers={"Link": LINK})})
REASON = "WordPress (/wp-json/), endpoint /wp/v2/tribe_events/"


def test_a_link_header_still_votes_when_its_page_is_classified_later(kyas, web):
    web.update(PAGES)
    kyas("crawl", "site", "-a", f"url={ROOT}", KYAS_CLASSIFY_ENABLED=0)
    kyas("work")
    [found] = [row["detection"] for row in kyas.export("pages") if row["url"] == URL]
    assert REASON in [vote["reason"] for vote in found["votes"]]
    assert not web.urls("wp-json")


def test_samples_keep_their_link_header_and_robots_txt(kyas, web):
    thread = {f"{ROOT}/t/ferry": page("Late again")}
    web.update(PAGES | thread | {f"{ROOT}/sitemap.xml": sitemap([URL, *thread])})
    web[f"{ROOT}/robots.txt"] = text("User-agent: *\nDisallow: /user-api-key")
    kyas("factory", "discover", ROOT, DOWNLOAD_DELAY=0)
    with Store(kyas.home) as store:
        groups = Factory(store, Config(home=kyas.home)).classify(1).path_groups
    assert {vote.reason for group in groups for vote in group.votes if vote.layer == "cms"} == {
        f"{REASON} (1 of 1 pages)",
        "Discourse (/user-api-key in robots.txt), /t/ (1 of 1 pages)",
    }
