import pytest

from kyas.store import Store, runs
from tests.support import cms
from tests.support.library import ACEH, BALI, CLOWN, DEFINED, DRUMS, HARVEST, MASKS, Library
from tests.support.sending import BY_SA, dance
from tests.support.storm import weather
from tests.support.web import Reply


@pytest.fixture
def site(kyas, web):
    stand_in = cms.StandIn(web)
    kyas.environment |= {
        "KYAS_PUBLISHER": "pdbi",
        "KYAS_PUBLISHER_URL": stand_in.url,
        "KYAS_PUBLISHER_KEY": cms.KEY,
        "KYAS_PUBLISHER_OPTIONS": kyas.write("pdbi.yaml", "delay: 0\nsettle: 1\n"),
    }
    return stand_in


@pytest.mark.slow
def test_promoting_with_wrong_credentials_and_a_dead_letter(kyas, site, web):
    with Store(kyas.home) as store:
        library = Library(store, (run := runs.Run(store, "pdbi", "test")).id)
        library.add(
            dance(),
            dance("b", "Tari Gumbrek", province=BALI),
            dance("c", "Tari Wulo", province=ACEH),
        )
        first, second, _ = (entry["entry_id"] for entry in library.entries)
        run.end("finished")
    dry = kyas("publish", "--dry-run", "--mode=trickle", KYAS_TRICKLE_PER_DAY=2)
    assert [line.split()[0] for line in dry.out.splitlines()] == ["create", "create", "later"]
    assert "the baseline of pdbi is empty" in kyas.refusal("publish")
    assert web.log == []

    wrong = "wrong-0123456789zyxwvutsrq"
    kyas.environment |= {"KYAS_ALLOW_EMPTY_BASELINE": "1", "KYAS_PUBLISHER_KEY": wrong}
    refused = kyas.attempt("publish", first, second, LOG_LEVEL="DEBUG")
    assert refused.status == 1
    assert refused.err.endswith("check KYAS_PUBLISHER_KEY. The queue is kept.\n")
    stored = b"".join(file.read_bytes() for file in kyas.home.rglob("*") if file.is_file())
    assert wrong not in refused.err + stored.decode(errors="replace")

    kyas.environment["KYAS_PUBLISHER_KEY"], site.rejected = cms.KEY, {"Tari Lengkir"}
    assert "1 rejected, 1 created" in kyas.attempt("publish", first).err
    listed = kyas("publish", "--list").out
    assert listed == f"rejected   {first}  Tari Lengkir: HTTP 422: Judul tidak sah\n"
    site.rejected.clear()
    kyas("publish", "--retry")
    assert [r.fields["title"] for r in site.records.values()] == ["Tari Gumbrek", "Tari Lengkir"]


@pytest.mark.slow
def test_a_live_crawl_sends_its_entries(kyas, site, web):
    web["http://satu.test/lengkir.png"] = Reply(cms.picture())
    web["http://satu.test/"] = (
        '<html lang="id"><title>Tari Lengkir</title><article><h1>Tari Lengkir</h1>'
        f"<p>{DEFINED} Tari Lengkir merupakan tarian tradisional khas Wonosobo, Jawa Tengah, dan "
        f'warisan budaya daerah itu.</p><figure><img src="/lengkir.png"><figcaption>Penari, '
        f'<a href="{BY_SA}">CC BY-SA</a></figcaption></figure><p>{MASKS} {DRUMS}</p>'
        f"<p>{HARVEST} {CLOWN}</p></article></html>"
    )
    crawl = ("crawl", "focused", "-a", "job=pdbi", "-a", "seeds=http://satu.test/")
    kyas(
        "import", "--job=pdbi", kyas.write("a.csv", "title,category,province\nKecak,Tarian,Bali\n")
    )
    assert f"Sent to pdbi {site.url}: 1 created" in kyas(*crawl, KYAS_MODE="live").err
    [record] = site.records.values()
    assert record.fields["field_file"] == "1"


@pytest.mark.slow
def test_entries_arrive_once_through_faults_and_kills(kyas, web):
    outcome = weather(kyas, web, entries=16, kills=2, settle=0.5)
    assert (outcome.copies, outcome.published, outcome.humans_changed) == ({1: 16}, 16, 0)
    assert outcome.faults > 5
