import signal

import pytest

from kyas.commands.work import sigterm_event
from tests.support.sites import ROOT, crawl_site, posts, recorded
from tests.support.web import index


def test_sigterm_sets_the_event_even_while_its_lock_is_held():
    previous = signal.getsignal(signal.SIGTERM)
    event = sigterm_event()
    with event._cond:  # as inside `Event.wait`
        signal.raise_signal(signal.SIGTERM)
    signal.signal(signal.SIGTERM, previous)
    assert event.wait(10)


@pytest.mark.slow
def test_follow_processes_what_a_later_crawl_leaves(kyas, web):
    web.update(posts(2) | {f"{ROOT}/": index(*posts(2))})
    worker = kyas.start("work", "--follow")

    crawl_site(kyas, KYAS_EXTRACT_ENABLED=0)
    result = worker.stop_when(lambda: recorded(kyas) == set(posts(2)), signal.SIGINT)

    assert "site-search: 2 candidates" in result.err
    assert "Traceback" not in result.err
