"""Against a real WordPress."""

import pytest

from kyas.items import Source
from kyas.publishing.publishers import UnavailableError
from kyas.publishing.publishers.cms import CmsPublisher
from kyas.store import Store, runs
from tests.support import cms, wordpress
from tests.support.library import BALI, CLOWN, DEFINED, HARVEST, page
from tests.support.sending import Sender, dance
from tests.support.web import Reply


@pytest.fixture(scope="module")
def site():
    if not wordpress.is_installed():
        pytest.skip("needs Debian's wordpress, mariadb-server-core and php-cli")
    with wordpress.serve() as served:
        yield served


@pytest.fixture
def sender(site, kyas, web, monkeypatch):
    web[f"{web.origin}/lengkir.png"] = Reply(cms.picture())
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", site.key)
    options = kyas.folder / kyas.write("wordpress.yaml", "settle: 1\n")
    settings = {
        "publisher": "wordpress",
        "publisher_url": site.url,
        "publisher_user": "kyas",
        "publisher_options": options,
    }
    kyas.environment |= {f"KYAS_{name.upper()}": str(value) for name, value in settings.items()}
    kyas.environment |= {"KYAS_PUBLISHER_KEY": site.key, "KYAS_ALLOWED_HOSTS": "127.0.0.1"}
    with Store(kyas.home) as store:
        run = runs.Run(store, "pdbi", "test")
        yield Sender(store, run.id, **settings)
        run.end("finished")


def posts(site, word, status="any"):
    return site.ask("posts", search=word, status=status)


def test_create_with_image_enrich_and_retract(site, sender, kyas, web):
    human = site.ask("posts", "POST", {"title": "Tari Lengkir", "status": "publish"})
    source = Source(title="Tari [gallery] <script>alert(1)</script>")
    first = dance(image=f"{web.origin}/lengkir.png", caption="Foto: Sanggar", source=source)
    sender.add(first)
    assert "1 created" in kyas("publish", KYAS_ALLOW_EMPTY_BASELINE=1, DOWNLOAD_DELAY=0).err
    [post] = posts(site, "topeng kayu berwarna")
    assert (post["title"]["raw"], post["status"]) == ("Tari Lengkir", "publish")
    assert "&#091;gallery] &lt;script&gt;" in post["content"]["rendered"]
    assert site.ask(f"categories/{post['categories'][0]}")["name"] == "Tarian"
    assert site.ask(f"tags/{post['tags'][0]}")["name"] == "Jawa Tengah"
    media = site.ask(f"media/{post['featured_media']}")
    assert site.http.get(media["source_url"]).content == cms.picture()
    assert media["alt_text"] == "Tari Lengkir — Tarian, Jawa Tengah."
    for text in (media["caption"]["raw"], post["content"]["raw"]):
        assert "Gambar: “Foto: Sanggar”" in text
        assert ">CC BY-SA 4.0</a>" in text
    assert (sender.entry["pdbi_id"], sender.entry["field_file"]) == (
        f"{post['id']}",
        f"{media['id']}",
    )

    second = page("dua", DEFINED, HARVEST, CLOWN)
    assert sender.add(second) == ["enrich"]
    assert "1 updated" in kyas("work").err
    [enriched] = posts(site, "panen tembakau")
    assert (enriched["id"], enriched["featured_media"]) == (post["id"], media["id"])

    sender.retire(first)
    assert sender.send() == {"updated": 1}
    assert posts(site, "topeng kayu berwarna") == site.ask("media", include=media["id"]) == []
    assert "1 withdrawn" in kyas("retract", "--site=dua.test", "--yes").err
    assert [trashed["id"] for trashed in posts(site, "panen tembakau", "trash")] == [post["id"]]
    [left] = posts(site, "Lengkir")
    assert (left["id"], left["modified"]) == (human["id"], human["modified"])


def test_writes_take_effect_once_though_their_replies_are_lost(site, sender, web, monkeypatch):
    def losing(self, method, url, **arguments):
        response = send(self, method, url, **arguments)
        if method != "GET" and (write := (method, arguments["params"]["rest_route"])) not in lost:
            lost.add(write)
            raise UnavailableError("no reply")
        return response

    send, lost = CmsPublisher._send, set()
    monkeypatch.setattr(CmsPublisher, "_send", losing)
    found = dance(name="Tari Gumbrek", image=f"{web.origin}/lengkir.png", province=BALI)
    assert sender.publish(found) == {"created": 1}
    assert len(posts(site, "Gumbrek")) == len(site.ask("media", search="Gumbrek")) == 1
    more = (claim.replace("Lengkir", "Gumbrek") for claim in (DEFINED, HARVEST, CLOWN))
    sender.add(second := page("dua", *more, name="Tari Gumbrek", province=BALI))
    assert sender.send() == {"updated": 1}
    sender.retire(found)
    sender.retire(second)
    assert sender.send() == {"withdrawn": 1}
    assert posts(site, "Gumbrek") == site.ask("media", search="Gumbrek") == []


def test_a_post_that_a_person_edited_stays(site, sender):
    sender.publish(found := dance(name="Tari Sorengan"))
    site.ask(f"posts/{sender.entry['pdbi_id']}", "POST", {"excerpt": "Diperiksa."})
    sender.retire(found)
    assert sender.send() == {"edited": 1}
    assert len(posts(site, "Sorengan")) == 1


def test_wrong_credentials_keep_the_queue(site, sender, monkeypatch):
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", "abcd efgh ijkl mnop qrst uvwx")
    assert "refuses the credentials (HTTP 401" in sender.publish(dance(name="Tari Wulangun"))
    monkeypatch.setenv("KYAS_PUBLISHER_KEY", site.key)
    assert sender.send() == {"created": 1}


@pytest.fixture
def before_write(monkeypatch):
    """Maps a method and the start of a route to what happens, once, before such a request."""

    def intercept(self, method, url, **arguments):
        write = f"{method} {arguments['params']['rest_route'].removeprefix('/wp/v2/')}"
        if key := next((key for key in hooks if write.startswith(key)), None):
            hooks.pop(key)(lambda: send(self, method, url, **arguments))
        return send(self, method, url, **arguments)

    send, hooks = CmsPublisher._send, {}
    monkeypatch.setattr(CmsPublisher, "_send", intercept)
    return hooks


def delay_into(late):
    def hook(request):
        late.append(request)
        raise UnavailableError("no reply")

    return hook


def more_on(name):
    claims = (claim.replace("Lengkir", name) for claim in (DEFINED, HARVEST, CLOWN))
    return page("dua", *claims, name=f"Tari {name}")


def test_a_late_post_and_a_late_image_are_removed(site, sender, web, before_write):
    before_write |= dict.fromkeys(["POST media", "POST posts"], delay_into(late := []))
    found = dance(name="Tari Kuntulan", image=f"{web.origin}/lengkir.png")
    assert sender.publish(found) == {"created": 1}
    for request in late:
        request()
    assert len(posts(site, "Kuntulan")) == len(site.ask("media", search="Kuntulan")) == 2
    assert sender.send() == {"deduplicated": 1}
    [post], [media] = posts(site, "Kuntulan"), site.ask("media", search="Kuntulan")
    assert (str(post["id"]), post["featured_media"]) == (sender.entry["pdbi_id"], media["id"])


@pytest.mark.parametrize(
    ("name", "change", "state"),
    [
        ("Bangilun", {"categories": [1]}, "edited"),
        ("Cepetan", {"excerpt": "Diperiksa."}, "edited"),
        ("Dolalak", {"status": "publish"}, "published"),
    ],
)
def test_the_double_that_a_person_took_up_stays(site, sender, before_write, name, change, state):
    sender.settings["publisher_options"].write_text("settle: 1\nstatus: pending")
    before_write["POST posts"] = delay_into(late := [])
    sender.publish(dance(name=f"Tari {name}"))
    double = late[0]().json()["id"]
    site.ask(f"posts/{double}", "POST", change)
    assert sender.send()["deduplicated"] == 1
    assert [post["id"] for post in posts(site, name)] == [double]
    assert (sender.entry["pdbi_id"], sender.entry["publish_status"]) == (str(double), state)


@pytest.mark.parametrize(
    ("name", "change", "outcome"),
    [
        ("Ebeg", {"content": "<p>Ebeg, kata orang.</p>"}, "edited"),
        ("Gandrung", {"categories": [1]}, "edited"),
        ("Jathilan", {"sticky": True}, "updated"),
    ],
)
def test_an_edit_between_our_read_and_write_stays(
    site, sender, before_write, name, change, outcome
):
    sender.publish(dance(name=f"Tari {name}"))
    route = f"posts/{sender.entry['pdbi_id']}"
    before_write["POST posts"] = lambda _: site.ask(route, "POST", change)
    sender.add(more_on(name))
    assert sender.send() == {outcome: 1}
    post = site.ask(route)
    assert change.items() <= (post | {"content": post["content"]["raw"]}).items()


def test_an_edit_that_a_late_update_overwrote_comes_back(site, sender, before_write):
    sender.publish(dance(name="Tari Kethek"))
    before_write["POST posts"] = delay_into(late := [])
    sender.add(more_on("Kethek"))
    assert sender.send() == {"updated": 1}
    route = f"posts/{sender.entry['pdbi_id']}"
    site.ask(route, "POST", {"content": "Kata orang.", "categories": [1]})
    late[0]()
    assert (sender.send(), sender.send()) == ({"edited": 1}, {})
    assert site.ask(route)["content"]["raw"] == "Kata orang."


def test_a_post_that_was_edited_as_we_withdrew_it_comes_back(site, sender, before_write):
    sender.publish(found := dance(name="Tari Lengger"))
    post = site.ask(route := f"posts/{sender.entry['pdbi_id']}")
    before_write["DELETE posts"] = lambda _: site.ask(route, "POST", {"content": "Kata orang."})
    sender.retire(found)
    assert sender.send() == {"edited": 1}
    assert [site.ask(route)[name] for name in ("status", "slug")] == ["publish", post["slug"]]
