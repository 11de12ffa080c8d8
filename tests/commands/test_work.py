import signal

import pytest

from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import index


@pytest.mark.slow
def test_follow_stays_for_what_a_later_crawl_leaves_waiting(kyas, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})
    worker = kyas.start("work", "--follow")

    crawl_site(kyas, KYAS_EXTRACT_ENABLED=0)
    result = worker.stop_when(lambda: recorded(kyas) == set(posts(2)), signal.SIGINT)

    assert "site-search: 2 candidates" in result.err
    assert "Traceback" not in result.err
