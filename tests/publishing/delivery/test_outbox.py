import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kyas.config import Config
from kyas.errors import InputError
from kyas.matching.db import members
from kyas.publishing.db import outbox
from kyas.publishing.delivery.promotion import destination_of
from kyas.store import Store, backlog, moving, runs
from tests.support import cms
from tests.support.heritage import pdbi
from tests.support.library import ACEH, BALI, CLOWN, DEFINED, HARVEST, page
from tests.support.sending import Sender, dance
from tests.support.web import Reply, redirect


def more():
    return page("dua", DEFINED, HARVEST, CLOWN)


def three():
    return [
        dance(),
        dance("b", "Tari Gumbrek", province=BALI),
        dance("c", "Tari Wulo", province=ACEH),
    ]


def test_the_library_follows_an_entry_through_its_life(store, run_id, settings, site, web):
    sender = Sender(store, run_id, **settings)
    web[image := f"{web.origin}/a.jpg"] = Reply(cms.picture("JPEG"))
    sender.add(first := dance(image=image))
    assert (sender.send(), web.log) == ({}, [])
    assert sender.publish() == {"created": 1}
    [record] = site.records.values()
    assert [record.fields[f"field_{n}"] for n in ("element", "province", "file")] == [
        "14",
        "11",
        "1",
    ]
    assert sender.entry["image"]["generated_caption"] == "Tari Lengkir — Tarian, Jawa Tengah."
    assert store.blobs.get(sender.entry["image"]["object_ref"]) in site.files[0]

    sender.add(second := more())
    assert [sender.entry[n] for n in ("mode", "pdbi_id", "publish_status")] == [
        "live",
        "1",
        "queued",
    ]
    assert (sender.send(), sender.send()) == ({"updated": 1}, {})
    assert HARVEST in record.fields["field_description"]
    assert len(web.visits("a.jpg")) == len(site.files) == 1

    sender.retire(first)
    assert sender.send() == {"updated": 1}
    assert "field_file" not in record.fields
    sender.retire(second)
    assert (sender.send(), site.records) == ({"withdrawn": 1}, {})
    sender.add(dance("tiga"))
    assert sender.publish() == {"created": 1}


@pytest.mark.parametrize("fault", ["hang up", "refuse"])
def test_each_write_takes_effect_once(sender, site, fault):
    site.script = [fault]
    sender.add(first := dance())
    assert sender.publish() == {"created": 1}
    [record] = site.records.values()
    site.script = [fault]
    sender.add(second := more())
    assert sender.send() == {"updated": 1}
    site.script = [fault]
    sender.retire(first)
    sender.retire(second)
    assert sender.send() == {"withdrawn": 1}
    assert record.writes == ["create", "update", "delete"]


def test_a_write_that_shows_late_is_waited_for(sender, site, options, web):
    options.write_text("delay: 0\nsettle: 1\n")
    site.script = ["late"]
    sender.add(dance())
    sender.promote()
    sending = sender.outbox()
    while "not shown yet" not in (sender.deliveries[0].reason or ""):
        time.sleep(sending.step())
    site.catch_up()
    sending.drain()
    assert (sending.done, len(site.records), len(web.visits("create"))) == ({"created": 1}, 1, 1)


def test_a_request_that_outlasts_settle_is_not_repeated_by_another_sender(sender, site, web):
    def slow(visit):
        time.sleep(1)
        return site.answer(visit)

    web[f"{site.url}/cms/*"] = slow
    sender.add(dance())
    sender.promote()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: sender.send(), range(2)))
    assert len(web.visits("create")) == 1


def test_an_edit_made_during_an_upload_is_left_alone(sender, site, web):
    def edit():
        site.records[1].fields["field_description"] = "Baru."

    web[image := f"{web.origin}/a.png"] = Reply(cms.picture())
    sender.publish(dance())
    site.after_write = edit
    sender.add(page("dua", DEFINED, HARVEST, CLOWN, images=dance(image=image).images))
    assert (sender.send(), site.records[1].writes) == ({"edited": 1}, ["create"])


def restored(sender, folder):
    moving.back_up(sender.store, folder, lambda *_: None)
    return Store(folder)


def test_a_restored_backup_catches_up_with_what_was_sent_since(sender, site, settings, tmp_path):
    sender.publish(dance())
    with restored(sender, tmp_path / "saved") as store:
        sender.add(more())
        sender.send()
        old = Sender(store, sender.run_id, **settings)
        old.add(second := more())
        assert (old.send(), old.entry["publish_status"]) == ({}, "published")
        old.retire(second)
        assert (old.send(), len(site.records)) == ({"updated": 1}, 1)


@pytest.mark.parametrize(
    ("field", "added"), [("field_province", "9"), ("field_description", '<img src="/a.png">')]
)
def test_a_restored_backup_overwrites_no_edit(sender, site, settings, tmp_path, field, added):
    sender.add(dance())
    with restored(sender, tmp_path / "saved") as store:
        sender.publish()
        site.records[1].fields[field] += added
        old = Sender(store, sender.run_id, **settings)
        assert old.publish() == {"edited": 1}
        old.add(more())
        assert (old.send(), len(site.records)) == ({"edited": 1}, 1)
    assert site.records[1].writes == ["create"]


def test_a_lost_entry_is_found_among_its_namesakes(sender, site):
    titles = ["Tari Lengkir", *["Tari Lengkir Lain"] * 8 * cms.PAGE_SIZE]
    humans = [site.add(title, "<p>Tulisan orang.</p>") for title in titles]
    site.script = ["hang up"]
    assert sender.publish(dance()) == {"created": 1}
    assert len(site.records) == len(humans) + 1
    assert not any(record.writes for record in humans)


def test_a_fresh_store_finds_what_an_earlier_one_sent(sender, site, settings, tmp_path):
    sender.publish(dance())
    with Store(tmp_path / "other") as store:
        other = Sender(store, (run := runs.Run(store, "pdbi", "test")).id, **settings)
        assert other.publish(dance()) == {}
        other.add(more())
        assert other.send() == {"updated": 1}
        run.end("finished")
    assert len(site.records) == 1


def test_two_senders_send_each_entry_once(sender, site, options):
    options.write_text("delay: 0\nsettle: 5\n")
    sender.add(*three())
    sender.promote()
    with ThreadPoolExecutor() as pool:
        done = list(pool.map(lambda _: sender.send(), range(2)))
    assert sum(part.get("created", 0) for part in done) == len(site.records) == 3


@pytest.mark.parametrize("change", [{"field_description": "Baru."}, {"field_province": "1"}, None])
def test_what_a_person_changed_or_removed_is_left_alone(sender, site, web, change):
    sender.publish(first := dance())
    site.records[1].fields.update(change) if change else site.records.clear()
    sender.add(second := more())
    assert sender.send() == {"edited": 1}
    assert sender.entry["publish_status"] == "edited"
    sender.retire(first)
    sender.retire(second)
    assert sender.send() == {"edited": 1}
    assert len(web.visits("/cms/")) == 1


def test_an_edit_after_a_lost_reply_is_not_taken_for_ours(sender, site):
    def edit():
        site.records[1].fields["field_description"] += "<p>Tambahan.</p>"

    site.script, site.after_write = ["hang up"], edit
    assert sender.publish(dance()) == {"edited": 1}
    sender.add(more())
    assert (sender.send(), site.records[1].writes) == ({"edited": 1}, ["create"])


def test_an_entry_that_was_taken_but_does_not_show_is_not_sent_twice(sender, site):
    site.hidden = True
    assert sender.publish(dance()) == {"rejected": 1}
    sender.add(more())
    assert sender.send() == {"rejected": 1}
    site.hidden = False
    assert sender.send(retry=True) == {"created": 1, "updated": 1}
    assert len(site.records) == 1


def test_a_trickle_limits_new_entries_and_no_changes(store, run_id, settings, monkeypatch, site):
    sender = Sender(store, run_id, mode="trickle", trickle_per_day=1, **settings)
    site.rejected = {"Tari Gumbrek"}
    assert sender.publish(*three()) == {"created": 1}
    sender.add(more())
    assert sender.send() == {"updated": 1}
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + outbox.DAY)
    assert sender.send() == {"rejected": 1, "created": 1}


def test_an_entry_that_is_to_be_decided_again_waits(sender):
    sender.add(found := dance())
    sender.promote()
    sender.store.write(
        lambda db: members.reopen(db, members.get(db, found.candidate_id).subject_id, "")
    )
    with sender.store.read() as db:
        assert backlog.waiting(db, "pdbi")
    assert sender.send() == {}
    sender.work()
    assert sender.send() == {"created": 1}


def test_the_queue_is_kept_when_the_library_fails(sender, site, web):
    sender.add(dance())
    sender.promote()
    for route, reply, problem in [
        ("cari", Reply("<h1>Down</h1>", 500), "HTTP 500: Down"),
        ("cari", Reply("<h1>Maintenance</h1>"), "no page of search results"),
        ("cms/*", Reply("", 429, {"Retry-After": "3600"}), "a pause of 3,600 s"),
        ("cms/*", Reply("", 404), "no such route as /cms/entry/type/4/create"),
        ("cms/*", redirect("/pengguna/masuk"), "asks for a login"),
        ("cms/*", redirect("http://other.test/", 307), "redirects to http://other.test/"),
    ]:
        web[f"{site.url}/{route}"] = reply
        assert problem in sender.send()
        del web.routes[f"{site.url}/{route}"]
    assert (sender.send(), len(site.records)) == ({"created": 1}, 1)


def test_a_conflict_is_retried_and_makes_no_dead_letter(sender, site, web):
    def conflict_once(_):
        del web.routes[route]
        return Reply("Locked", 409)

    route = f"{site.url}/cms/*"
    web[route] = conflict_once
    assert sender.publish(dance()) == {"created": 1}
    assert [visit.status for visit in web.visits("create")] == [409, 302]


def test_routes_and_fields_are_options(sender, site, web, options):
    options.write_text(
        "delay: 0\nencoding: json\nkey_header: X-Token\nkey_prefix: ''\n"
        "routes: {create: /api/entri}\nfields: {title: judul}\nextra_fields: {jenis: 4}\n"
    )
    web[f"{site.url}/api/entri"] = Reply("", 422)
    assert sender.publish(dance()) == {"rejected": 1}
    [visit] = web.visits("/api/entri")
    assert visit.headers["x-token"] == cms.KEY
    assert visit.body.startswith(b'{"jenis":"4","judul":"Tari Lengkir","field_category":14')


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"publisher": None}, "KYAS_PUBLISHER: say where"),
        ({"publisher": "wordpres"}, "did you mean 'wordpress'"),
        ({"publisher": "wordpress"}, "KYAS_PUBLISHER_USER"),
        ({"publisher_url": None}, "KYAS_PUBLISHER_URL: give the address"),
        (
            {"publisher_url": "http://pdbi.org"},
            "KYAS_PUBLISHER_KEY would go to pdbi.org unencrypted",
        ),
        ({"publisher_url": "pdbi.test"}, "should be a site's http"),
        ({"publisher_url": "http://me:pw@pdbi.test"}, "give the password in KYAS_PUBLISHER_KEY"),
    ],
)
def test_wrong_settings_are_refused(changes, message, monkeypatch):
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", cms.KEY)
    config = Config(**{"publisher": "pdbi", "publisher_url": "http://pdbi.test"} | changes)
    with pytest.raises(InputError, match=message):
        destination_of(config, pdbi())


@pytest.mark.parametrize(
    ("route", "reply", "problem"),
    [("a.png", Reply("<html>"), "not a whole JPEG"), ("cms/berkas/*", Reply("", 413), "HTTP 413")],
)
def test_an_entry_goes_without_a_picture_that_fails(sender, site, web, route, reply, problem):
    web[f"{site.url}/{route}"] = reply
    web.routes.setdefault(image := f"{site.url}/a.png", Reply(cms.picture()))
    assert sender.publish(dance(image=image)) == {"created": 1}
    assert problem in sender.deliveries[0].ledger.no_picture
    assert "Gambar" not in site.records[1].fields["field_description"]
    del web.routes[f"{site.url}/{route}"]
    web[image] = Reply(cms.picture())
    assert sender.send(retry=True) == {"updated": 1}
    assert sender.entry["field_file"] == "1"
