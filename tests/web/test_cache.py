from contextlib import closing
from threading import Event

from kyas.web import cache
from kyas.web.cache import BackgroundCache


def test_a_quick_count_is_never_cached():
    numbers = iter(range(9))
    with closing(BackgroundCache()) as kept:
        assert [kept.get("key", lambda: next(numbers)).value for _ in range(2)] == [0, 1]


def test_a_slow_count_does_not_block_and_is_cached(monkeypatch):
    monkeypatch.setattr(cache, "WAIT_SECONDS", 0)
    monkeypatch.setattr(cache, "PAUSE_FACTOR", 10**9)
    allowed, counts = Event(), []

    def count():
        allowed.wait()
        counts.append(1)
        return len(counts)

    with closing(BackgroundCache()) as kept:
        assert [kept.get("key", count), kept.get("key", count)] == [None, None]
        allowed.set()
        assert kept.get("key", count, block=True).value == kept.get("key", count).value == 1
