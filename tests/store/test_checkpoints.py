from kyas.store import checkpoints
from kyas.store.checkpoints import Checkpoint


class Tally:
    def __init__(self, store):
        self.count = 0
        self.checkpoint = Checkpoint(store, "job", "tally", self)

    def learn(self, lessons):
        for _ in range(lessons):
            self.count += 1
            self.checkpoint.count_update()

    def dump(self):
        return b"%d" % self.count

    def restore(self, state):
        self.count = int(state)


def test_a_kill_costs_at_most_the_later_half_of_a_short_run(store):
    Tally(store).learn(79)
    assert Tally(store).count == 40


def test_a_slow_crawl_is_saved_by_the_clock(store, monkeypatch):
    monkeypatch.setattr(checkpoints, "SECONDS", 0)
    Tally(store).learn(3)
    assert Tally(store).count == 3


def test_an_idle_run_does_not_overwrite_a_busy_one(store):
    idle = Tally(store)
    Tally(store).learn(10)
    idle.checkpoint.save()
    assert Tally(store).count == 10
