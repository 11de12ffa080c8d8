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
