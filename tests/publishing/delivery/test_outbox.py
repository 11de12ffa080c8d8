import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kyas.config import Config
from kyas.errors import InputError
from kyas.matching.db import members
from kyas.publishing.db import outbox
from kyas.publishing.delivery.promotion import target_of
from kyas.store import Store, backlog, runs
from tests.support import cms
from tests.support.heritage import pdbi
from tests.support.library import ACEH, BALI, CLOWN, DEFINED, HARVEST, page
from tests.support.sending import Desk, dance
from tests.support.web import Reply, redirect


@pytest.fixture
def site(web):
    return cms.StandIn(web)


@pytest.fixture
def options(tmp_path):
    (file := tmp_path / "pdbi.yaml").write_text("delay: 0\nsettle: 0.15\n")
    return file


@pytest.fixture
def settings(site, options, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", cms.KEY)
    return {"publisher": "pdbi", "publisher_url": site.url, "publisher_options": options}


@pytest.fixture(scope="module")
def empty_home(tmp_path_factory):
    with Store(tmp_path_factory.mktemp("home")) as store:
        return store.home


@pytest.fixture
def desk(tmp_path, settings, empty_home):
    shutil.copytree(empty_home, tmp_path / "home")
    with Store(tmp_path / "home") as store:
        run = runs.Run(store, "pdbi", "test")
        yield Desk(store, run.id, **settings)
        run.end("finished")


def more():
    return page("dua", DEFINED, HARVEST, CLOWN)


def three():
    return [
        dance(),
        dance("b", "Tari Gumbrek", province=BALI),
        dance("c", "Tari Wulo", province=ACEH),
    ]


def test_the_library_follows_an_entry_through_its_life(store, run_id, settings, site, web):
    desk = Desk(store, run_id, **settings)
    web[image := f"{web.origin}/a.jpg"] = Reply(cms.picture("JPEG"))
    desk.add(first := dance(image=image))
    assert (desk.send(), web.log) == ({}, [])
    assert desk.publish() == {"created": 1}
    [record] = site.records.values()
    assert [record.fields[f"field_{n}"] for n in ("element", "province", "file")] == [
        "14",
        "11",
        "1",
    ]
    assert desk.entry["image"]["generated_caption"] == "Tari Lengkir — Tarian, Jawa Tengah."
    assert store.blobs.get(desk.entry["image"]["object_ref"]) in site.files[0]

    desk.add(second := more())
    assert [desk.entry[n] for n in ("mode", "pdbi_id", "publish_status")] == ["live", "1", "queued"]
    assert (desk.send(), desk.send()) == ({"updated": 1}, {})
    assert HARVEST in record.fields["field_description"]
    assert len(web.visits("a.jpg")) == len(site.files) == 1

    desk.retire(first)
    assert desk.send() == {"updated": 1}
    assert "field_file" not in record.fields
    desk.retire(second)
    assert (desk.send(), site.records) == ({"withdrawn": 1}, {})
    desk.add(dance("tiga"))
    assert desk.publish() == {"created": 1}


@pytest.mark.parametrize("fault", ["hang up", "refuse"])
def test_each_write_takes_effect_once(desk, site, fault):
    site.script = [fault]
    desk.add(first := dance())
    assert desk.publish() == {"created": 1}
    [record] = site.records.values()
    site.script = [fault]
    desk.add(second := more())
    assert desk.send() == {"updated": 1}
    site.script = [fault]
    desk.retire(first)
    desk.retire(second)
    assert desk.send() == {"withdrawn": 1}
    assert record.writes == ["create", "update", "delete"]


def test_a_write_that_shows_late_is_waited_for(desk, site, options, web):
    options.write_text("delay: 0\nsettle: 1\n")
    site.script = ["late"]
    desk.add(dance())
    desk.promote()
    sender = desk.outbox()
    while "not shown yet" not in (desk.deliveries[0].reason or ""):
        time.sleep(sender.step())
    site.catch_up()
    sender.drain()
    assert (sender.done, len(site.records), len(web.visits("create"))) == ({"created": 1}, 1, 1)


def test_a_lost_entry_is_found_among_its_namesakes(desk, site):
    titles = ["Tari Lengkir", *["Tari Lengkir Lain"] * 8 * cms.PAGE_SIZE]
    humans = [site.add(title, "<p>Tulisan orang.</p>") for title in titles]
    site.script = ["hang up"]
    assert desk.publish(dance()) == {"created": 1}
    assert len(site.records) == len(humans) + 1
    assert not any(record.writes for record in humans)


def test_a_fresh_store_finds_what_an_earlier_one_sent(desk, site, settings, tmp_path):
    desk.publish(dance())
    with Store(tmp_path / "other") as store:
        other = Desk(store, (run := runs.Run(store, "pdbi", "test")).id, **settings)
        assert other.publish(dance()) == {}
        other.add(more())
        assert other.send() == {"updated": 1}
        run.end("finished")
    assert len(site.records) == 1


def test_two_senders_send_each_entry_once(desk, site, options):
    options.write_text("delay: 0\nsettle: 5\n")
    desk.add(*three())
    desk.promote()
    with ThreadPoolExecutor() as pool:
        done = list(pool.map(lambda _: desk.send(), range(2)))
    assert sum(part.get("created", 0) for part in done) == len(site.records) == 3


@pytest.mark.parametrize("change", [{"field_description": "Baru."}, {"field_province": "1"}, None])
def test_what_a_person_changed_or_removed_is_left_alone(desk, site, web, change):
    desk.publish(first := dance())
    site.records[1].fields.update(change) if change else site.records.clear()
    desk.add(second := more())
    assert desk.send() == {"edited": 1}
    assert desk.entry["publish_status"] == "edited"
    desk.retire(first)
    desk.retire(second)
    assert desk.send() == {"edited": 1}
    assert len(web.visits("/cms/")) == 1


def test_an_edit_after_a_lost_reply_is_not_taken_for_ours(desk, site):
    def edit():
        site.records[1].fields["field_description"] += "<p>Tambahan.</p>"

    site.script, site.after_write = ["hang up"], edit
    assert desk.publish(dance()) == {"edited": 1}
    desk.add(more())
    assert (desk.send(), site.records[1].writes) == ({"edited": 1}, ["create"])


def test_an_entry_that_was_taken_but_does_not_show_is_not_sent_twice(desk, site):
    site.hidden = True
    assert desk.publish(dance()) == {"rejected": 1}
    desk.add(more())
    assert desk.send() == {"rejected": 1}
    site.hidden = False
    assert desk.send(retry=True) == {"created": 1, "updated": 1}
    assert len(site.records) == 1


def test_a_trickle_limits_new_entries_and_no_changes(store, run_id, settings, monkeypatch, site):
    desk = Desk(store, run_id, mode="trickle", trickle_per_day=1, **settings)
    site.rejected = {"Tari Gumbrek"}
    assert desk.publish(*three()) == {"created": 1}
    desk.add(more())
    assert desk.send() == {"updated": 1}
    clock = time.time
    monkeypatch.setattr(time, "time", lambda: clock() + outbox.DAY)
    assert desk.send() == {"rejected": 1, "created": 1}


def test_an_entry_that_is_to_be_decided_again_waits(desk):
    desk.add(found := dance())
    desk.promote()
    desk.store.write(
        lambda db: members.reopen(db, members.get(db, found.candidate_id).subject_id, "")
    )
    with desk.store.read() as db:
        assert backlog.waiting(db, "pdbi")
    assert desk.send() == {}
    desk.work()
    assert desk.send() == {"created": 1}


def test_a_library_in_trouble_keeps_the_queue(desk, site, web):
    desk.add(dance())
    desk.promote()
    for route, reply, problem in [
        ("cari", Reply("<h1>Down</h1>", 500), "HTTP 500: Down"),
        ("cari", Reply("<h1>Maintenance</h1>"), "no page of search results"),
        ("cms/*", Reply("", 429, {"Retry-After": "3600"}), "a pause of 3,600 s"),
        ("cms/*", Reply("", 404), "no such route as /cms/entry/type/4/create"),
        ("cms/*", redirect("/pengguna/masuk"), "asks for a login"),
        ("cms/*", redirect("http://other.test/", 307), "redirects to http://other.test/"),
    ]:
        web[f"{site.url}/{route}"] = reply
        assert problem in desk.send()
        del web.routes[f"{site.url}/{route}"]
    assert (desk.send(), len(site.records)) == ({"created": 1}, 1)


def test_routes_and_fields_are_options(desk, site, web, options):
    options.write_text(
        "delay: 0\nencoding: json\nkey_header: X-Token\nkey_prefix: ''\n"
        "routes: {create: /api/entri}\nfields: {title: judul}\nextra_fields: {jenis: 4}\n"
    )
    web[f"{site.url}/api/entri"] = Reply("", 422)
    assert desk.publish(dance()) == {"rejected": 1}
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
        ({"publisher_url": "pdbi.test"}, "should be a site's http"),
        ({"publisher_url": "http://me:pw@pdbi.test"}, "give the password in KYAS_PUBLISHER_KEY"),
    ],
)
def test_wrong_settings(changes, message):
    config = Config(**{"publisher": "pdbi", "publisher_url": "http://pdbi.test"} | changes)
    with pytest.raises(InputError, match=message):
        target_of(config, pdbi())


@pytest.mark.parametrize(
    ("route", "reply", "problem"),
    [("a.png", Reply("<html>"), "not a whole JPEG"), ("cms/berkas/*", Reply("", 413), "HTTP 413")],
)
def test_an_entry_goes_without_a_picture_that_fails(desk, site, web, route, reply, problem):
    web[f"{site.url}/{route}"] = reply
    web.routes.setdefault(image := f"{site.url}/a.png", Reply(cms.picture()))
    assert desk.publish(dance(image=image)) == {"created": 1}
    assert problem in desk.deliveries[0].ledger.no_picture
    assert "Gambar" not in site.records[1].fields["field_description"]
    del web.routes[f"{site.url}/{route}"]
    web[image] = Reply(cms.picture())
    assert desk.send(retry=True) == {"updated": 1}
    assert desk.entry["field_file"] == "1"
