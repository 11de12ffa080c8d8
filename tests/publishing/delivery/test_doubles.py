"""Writes that the library shows only after `settle`, when they have been repeated."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from kyas.publishing.db import outbox
from kyas.publishing.delivery import promotion
from kyas.publishing.delivery.watch import WATCH_SECONDS
from kyas.publishing.publishers import Publisher, Remote, UnavailableError, mark
from tests.support import cms
from tests.support.library import CLOWN, DEFINED, HARVEST, page
from tests.support.sending import dance
from tests.support.web import Reply

EDIT = "<p>Tambahan.</p>"


def more():
    return page("dua", DEFINED, HARVEST, CLOWN)


@pytest.fixture
def doubted(sender, site):
    """The page of an entry whose first create is still on its way."""
    site.script = ["late"]
    found = dance()
    assert sender.publish(found) == {"created": 1}
    return found


def test_the_next_run_withdraws_a_double_though_nothing_has_changed(sender, site, doubted, kyas):
    settings = {f"KYAS_{name.upper()}": str(value) for name, value in sender.settings.items()}
    kyas.environment |= settings | {"KYAS_PUBLISHER_KEY": cms.KEY, "KYAS_MODE": "shadow"}
    kyas.environment["KYAS_HOME"] = str(sender.store.home)
    assert "Watched for a write that may show late" in kyas("work").err
    site.catch_up()
    assert "1 withdrawn as our own double" in kyas("work").err
    assert (list(site.records), sender.entry["publish_status"]) == ([1], "published")


def test_a_double_of_an_older_text_is_withdrawn(sender, site, doubted):
    sender.add(more())
    assert sender.send() == {"updated": 1}
    site.catch_up()
    assert (sender.send(), list(site.records)) == ({"deduplicated": 1}, [1])


@pytest.mark.parametrize("field", ["field_description", "field_province"])
@pytest.mark.parametrize("edited", [[1], [2], [1, 2]])
def test_each_copy_that_a_person_edited_stays(sender, site, doubted, edited, field):
    site.catch_up()
    for number in edited:
        site.records[number].fields[field] += "9"
    assert sender.send()["edited"] == 1
    assert (sender.send(), sender.entry["pdbi_id"]) == ({}, str(edited[0]))
    assert ("stays" in sender.deliveries[0].reason) == (len(edited) == 2)
    sender.retire(doubted)
    assert (sender.send(), list(site.records)) == ({"edited": 1}, edited)


def test_the_copy_that_a_person_spared_stands_for_the_entry(sender, site, doubted):
    site.catch_up()
    del site.records[1]
    sender.add(more())
    assert (sender.send(), site.records[2].writes) == ({"updated": 1}, ["create", "update"])


@pytest.mark.parametrize("shows_first", [True, False])
def test_a_withdrawal_takes_the_double_too(sender, site, doubted, shows_first):
    sender.retire(doubted)
    if not shows_first:
        sender.send()
    site.catch_up()
    assert sender.send()["withdrawn"] == 1
    assert (site.records, sender.deliveries[0].state) == ({}, "withdrawn")


def test_an_entry_that_a_person_brought_back_is_not_withdrawn_again(sender, site, doubted):
    record = site.records[1]
    sender.retire(doubted)
    sender.send()
    site.records[1] = record
    assert (sender.send(), list(site.records)) == ({"edited": 1}, [1])


def test_an_entry_that_a_moderator_approves_twice_stays_once(sender, site):
    site.script = ["late", "held"]
    assert sender.publish(dance()) == {"rejected": 1}
    assert sender.send() == {}
    site.catch_up()
    site.catch_up()
    assert sender.send() == {"created": 1, "deduplicated": 1}
    assert (len(site.records), sender.entry["publish_status"]) == (1, "published")


def test_an_entry_that_is_approved_after_its_withdrawal_goes(sender, site):
    site.script = ["held"]
    sender.publish(found := dance())
    sender.retire(found)
    sender.send()
    site.catch_up()
    assert (sender.send(), site.records) == ({"created": 1, "withdrawn": 1}, {})


def test_a_late_update_is_not_taken_for_an_edit(sender, site):
    sender.publish(dance())
    site.script = ["late"]
    sender.add(second := more())
    sender.send()
    sender.retire(second)
    sender.send()
    site.catch_up()
    assert sender.send() == {"updated": 1}
    assert HARVEST not in site.records[1].fields["field_description"]


def test_without_a_doubt_a_twin_goes_and_a_strange_copy_stays(sender, site):
    sender.publish(dance())
    fields = site.records[1].fields
    site.add(fields["title"], "").fields = dict(fields)
    site.add(fields["title"], EDIT + fields["field_description"])
    sender.add(more())
    assert (sender.send(), list(site.records)) == ({"deduplicated": 1, "updated": 1}, [1, 3])
    assert site.records[3].slug in sender.deliveries[0].reason


def test_the_watch_ends_with_a_last_look(sender, site, doubted, web, monkeypatch):
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + WATCH_SECONDS + 1)
    site.catch_up()
    assert sender.send() == {"deduplicated": 1}
    with sender.store.read() as db:
        assert not outbox.has_work(db, "pdbi")


def test_a_look_that_fails_is_made_by_the_next_run(sender, site, doubted, web):
    site.catch_up()
    web[f"{site.url}/cari"] = Reply("", 500)
    assert sender.send() == {}
    del web.routes[f"{site.url}/cari"]
    assert sender.send() == {"deduplicated": 1}


class Plain(Publisher):
    """A plugin with only the required methods. A version counts edits, and a first create fails."""

    held, lost, pick = None, None, None

    def find(self, entry_id, title):
        ids = [key for key, remote in self.held.items() if mark(entry_id) in remote.body]
        return self.held[self.pick(ids)] if ids else None

    def read(self, known):
        return self.held.get(known.id)

    def upload(self, entry_id, picture, data):
        return picture.name

    def create(self, post):
        remote = Remote(id="1", title=post.entry.title, body=post.body, version="1")
        if not self.lost:
            self.lost["2"] = replace(remote, id="2")
            raise UnavailableError("no reply")
        self.held["1"] = remote
        return remote

    def update(self, remote, post):
        self.held[remote.id] = replace(remote, body=post.body, version=remote.version + "1")

    def withdraw(self, remote):
        del self.held[remote.id]


@pytest.mark.parametrize(("pick", "left"), [(max, ["1"]), (min, ["1", "2"])])
def test_a_plain_plugin_loses_its_double_once_it_finds_it(sender, monkeypatch, pick, left):
    plugin = type("Plugin", (Plain,), {"held": {}, "lost": {}, "pick": pick})
    installed = {"pdbi": SimpleNamespace(load=lambda: plugin)}
    monkeypatch.setattr(promotion, "plugins", lambda _: installed)
    sender.settings["publisher_options"].write_text("settle: 0.15")
    first = dance()
    assert sender.publish(first) == {"created": 1}
    plugin.held |= plugin.lost
    sender.add(second := more())
    assert (sender.send()["updated"], list(plugin.held)) == (1, left)
    sender.retire(first)
    sender.retire(second)
    sender.send()
    assert plugin.held == {}
