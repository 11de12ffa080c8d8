from contextlib import closing
from threading import Event

from kyas.web import snapshots
from kyas.web.snapshots import Snapshots


def test_a_quick_count_is_made_anew_each_time():
    numbers = iter(range(9))
    with closing(Snapshots()) as kept:
        assert [kept.get("key", lambda: next(numbers)).value for _ in range(2)] == [0, 1]


def test_a_slow_count_is_not_waited_for_and_is_then_kept(monkeypatch):
    monkeypatch.setattr(snapshots, "PATIENCE", 0)
    monkeypatch.setattr(snapshots, "REST", 10**9)
    allowed, counts = Event(), []

    def count():
        allowed.wait()
        counts.append(1)
        return len(counts)

    with closing(Snapshots()) as kept:
        assert [kept.get("key", count), kept.get("key", count)] == [None, None]
        allowed.set()
        assert kept.get("key", count, patient=True).value == kept.get("key", count).value == 1
