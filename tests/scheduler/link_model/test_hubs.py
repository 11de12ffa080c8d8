from kyas.scheduler.link_model import hubs
from kyas.scheduler.link_model.hubs import Hubs


def test_a_page_is_worth_what_it_led_to():
    known = Hubs()
    for relevance in (0.9, 0.8):
        known.learn("rich", relevance)
        known.learn("barren", 1 - relevance)
    rich, unknown, barren = known.lift(["rich", "unknown", "barren"])
    assert rich > unknown == 0 > barren
    assert [known.has_paid(page) for page in ("rich", "unknown", "barren")] == [True, False, False]


def test_a_page_inherits_nothing_with_the_slot_of_another(monkeypatch):
    monkeypatch.setattr(hubs, "_SLOTS", 1)
    known = Hubs()
    known.learn("first", 0.9)
    assert not known.has_paid("second")
    known.learn("second", 0.1)
    assert known.lift(["first"]) == 0 > known.lift(["second"])
