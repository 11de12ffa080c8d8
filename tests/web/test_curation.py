import json

import pytest

from kyas.publishing.db import browsing
from kyas.store import jobs
from tests.support.dashboard import dashboard, words
from tests.support.library import REDEFINED, RITUAL, page
from tests.support.servers import wait_until

DEFINITION = (
    "Tari Lengkir adalah tarian tradisional dari Jawa Tengah yang tumbuh di kalangan petani lereng "
    "gunung dan diwariskan turun-temurun melalui latihan bersama di halaman balai desa setiap "
    "malam terang bulan."
)
DANCERS = "Tari Lengkir ditarikan oleh tujuh penari perempuan pada pesta panen."
MUSIC = "Iringannya berasal dari kendang, saron dan sebuah gong besar."
HOSTILE = '<img src=x onerror=alert(1)>"><script>alert(2)</script>'


@pytest.fixture
def entry(library):
    library.add(page("a", DEFINITION, DANCERS), page("b", MUSIC))
    return library.entry["entry_id"]


def another(library, number):
    name = f"Tari {['Kembang Sore', 'Gagak Rimang', 'Sekar Pudak'][number]}"
    candidate = page(f"other{number}", REDEFINED.replace("Tari Lengkir", name), name=name)
    library.add(candidate)
    return candidate


def events(response, count):
    found, lines = [], response.iter_lines()
    while len(found) < count:
        if (line := next(lines)).startswith("data: "):
            found.append(json.loads(line[6:]))
    return found


def test_every_page_explains_an_empty_store(client):
    for path in ("/", "/decisions", "/entries", "/review", "/review?queue=deferred"):
        assert client.page(path).find_class("empty"), path


def test_the_overview_counts_what_is_stored_and_what_waits(client, library, entry):
    library.put(page("c", DEFINITION))

    shown = client.page("/")

    assert "Candidates3 Accepted2 Entries1" in words(shown.find_class("funnel")[0])
    assert "nothing is running; run `kyas work`1" in words(shown)
    assert [words(row) for row in shown.xpath("//tr[td[@class='s5']]")] == ["Jawa Tengah1"]
    assert client.json("/api/jobs/pdbi")["status"]["decisions"]["enrich"] == 1


def test_decisions_are_paged_and_filtered(client, library, entry):
    another(library, 0)

    first = client.json("/api/decisions", limit=2)
    second = client.json("/api/decisions", limit=2, cursor=first["next"])

    outcomes = [each["outcome"] for each in first["items"] + second["items"]]
    assert (outcomes, second["next"]) == (["net-new", "enrich", "net-new"], None)
    shown = client.page("/decisions", outcome="enrich", decided_by="", run_id="")
    assert [words(link) for link in shown.find_class("name")] == ["Tari Lengkir"]


def test_an_empty_list_of_decisions_says_why(client, store, entry):
    store.write(lambda db: jobs.remember(db, "site-search", "site-search", []))

    assert "fits these filters" in words(client.page("/decisions", job="pdbi", outcome="reject"))
    assert "makes no decisions" in words(client.page("/decisions", job="site-search"))


def test_a_decision_shows_its_neighbours_quotes_copies_and_trace(client, library, entry):
    library.add(copy := page("c", DEFINITION, DANCERS))

    shown = client.page("/find", id=copy.source_url)

    (neighbour,) = shown.find_class("neighbour")
    assert "the same subject" in words(neighbour)
    assert MUSIC in words(neighbour)
    assert DANCERS in map(words, shown.iter("blockquote"))
    (copies,) = shown.xpath("//li[span[.='2 pages count as one source']]")
    assert copies.xpath("a/@href") == ["http://a.test", "http://c.test"]
    trace = client.json(f"/api/traces/{library.decision(copy).trace_id}")
    assert [step["question"] in words(shown) for step in trace] == [True] * 3


def test_a_dropped_stream_resumes_and_leaves_nothing_behind(client, store, library, entry):
    with client.stream("GET", "/api/decision-stream") as stream:
        another(library, 0)
        (seen,) = events(stream, 1)
    another(library, 1)
    another(library, 2)
    resuming = {"last-event-id": str(seen["number"])}
    with client.stream("GET", "/api/decision-stream?after=0", headers=resuming) as stream:
        missed = events(stream, 2)

    names = [each["name"] for each in (seen, *missed)]
    assert names == ["Tari Kembang Sore", "Tari Gagak Rimang", "Tari Sekar Pudak"]
    wait_until(lambda: not client.server.server_state.tasks, "the streams to end", 10)
    assert store.engine.pool.checkedout() == 0


def test_each_citation_opens_its_own_quote(client, entry):
    shown = client.page(f"/entries/{entry}")

    (button,) = shown.xpath("//sup/button[.='[2]']")
    quote = shown.get_element_by_id(button.get("popovertarget"))
    assert [words(each) for each in quote.iter("blockquote")] == [MUSIC]
    marks = client.json(f"/api/entries/{entry}")["article"]["marks"]
    assert all([mark["sentence"]] == [q["text"] for q in mark["quotes"]] for mark in marks)


def test_an_entry_is_corrected_retracted_and_restored(client, library, entry):
    at, better = f"/entries/{entry}", DANCERS.replace("tujuh", "sembilan")

    assert better in words(client.submit(f"{at}/fact", fact=DANCERS, to=better))
    client.submit(f"{at}/fact", fact=MUSIC, drop="true")
    shown = client.submit(f"{at}/filing", name="Tari Lengkir Ayu", category="12", province="11")
    assert shown.xpath("//select[@name='category']/*[@selected]/text()") == ["Seni Pertunjukan"]
    assert shown.xpath("//ins/text()")[-1] == "Seni Pertunjukan"
    assert (shown.findtext(".//h1"), MUSIC in library.text) == ("Tari Lengkir Ayu", False)
    client.submit(f"{at}/undo", number=shown.xpath("//button[@name='number']/@value")[1])
    assert MUSIC in library.text

    assert "Withdrawn: Tari Lengkir Ayu" in words(client.page(f"{at}/retract"))
    shown = client.submit(f"{at}/retract", reason="a hoax")
    assert (library.entries, "a hoax" in words(shown)) == ([], True)
    client.submit(f"{at}/restore", number=shown.xpath("//button[@name='number']/@value")[0])
    assert better in library.text


def test_a_correction_that_cannot_be_made_names_its_field(client, entry):
    answer = client.post(f"/api/entries/{entry}/corrections", json={"province": "Atlantis"})

    assert (answer.status_code, answer.json()["field"]) == (422, "province")
    assert client.get("/api/entries/none").status_code == 404


def test_an_approved_entry_can_be_published(store, entry, tmp_path):
    site = tmp_path / "site"
    with dashboard(store, publisher="static", publisher_url=str(site)) as client:
        shown = client.submit(f"/entries/{entry}/approve", publish="true")

    assert "published Label: right" in words(shown)
    assert any(DANCERS in file.read_text() for file in site.rglob("*.html"))


def test_a_label_releases_a_deferred_candidate(client, store, library):
    assert library.add(unfiled := page("a", DEFINITION, category=None)) == ["defer"]

    (form,) = client.page("/review", queue="deferred").find_class("labels")
    fields = dict(form.form_values()) | {"label": "right", "category": "14"}
    shown = client.submit(f"/review{form.action}", **fields)

    assert shown.find_class("empty")
    assert (library.decision(unfiled).decided_by, library.entry["field_category"]) == (
        "a person",
        14,
    )
    assert [each["label"] for each in client.json("/api/labels")["items"]] == ["right"]


def test_a_label_given_by_mistake_is_taken_back(client, library, entry):
    shown = client.submit("/review", card=entry, label="wrong")
    assert library.entries == []

    shown = client.page(shown.xpath("//a[.='Look at it again']/@href")[0])
    client.submit(shown.xpath("//button[.='It is right after all']/@formaction")[0])

    assert DANCERS in library.text
    assert MUSIC in library.text


def test_the_label_apart_needs_a_source(client, entry):
    shown = client.submit("/review", card=entry, label="apart", source="")

    assert "First choose the source" in words(shown)
    assert client.json("/api/labels")["items"] == []


def test_a_similar_subject_is_named_and_can_be_read(client, library):
    library.add(page("a", DEFINITION, DANCERS, category=RITUAL))
    library.add(page("b", DEFINITION, MUSIC, name="Tari Lengkir Ayu", category=RITUAL))

    shown = client.page("/review", queue="deferred")

    assert "Same as Tari Lengkir Ayu" in words(shown)
    assert not shown.xpath("//button[@value='apart']")  # it is a subject of its own
    assert MUSIC in words(client.page(shown.xpath("//form//a[.='Tari Lengkir Ayu']/@href")[0]))


def test_entries_can_be_read_when_their_jobs_file_has_gone(client, store, entry, tmp_path):
    store.write(lambda db: jobs.remember(db, "pdbi", str(tmp_path / "gone.yaml"), []))

    shown = client.page(f"/entries/{entry}")

    assert (DANCERS in words(shown), list(shown.forms)) == (True, [])
    assert "file cannot be read here" in words(shown)
    assert "file cannot be read here" in words(client.page("/review"))
    assert client.page("/").find_class("funnel")


def test_a_decision_is_overridden_on_its_own_page(client, library):
    library.add(unfiled := page("a", DEFINITION, category=None))

    (form,) = client.page("/find", id=unfiled.candidate_id).forms
    shown = client.submit(form.action, category="14")

    assert "net-new Confidence 100% Decided by a person" in words(shown)
    assert not shown.forms


def test_crawled_text_is_escaped(client, store, library):
    found = page("a", f"{DEFINITION[:-1]} {HOSTILE}.", name=f"Tari {HOSTILE}")
    found.source_url = "javascript:alert(3)"
    library.add(found)
    with store.read() as db:
        (entry,) = browsing.of_entries(db, None, None, 1)

    decision = library.decision(found).decision_id
    for path in ("/decisions", f"/decisions/{decision}", "/entries", f"/entries/{entry.entry_id}"):
        shown = client.page(path)
        assert HOSTILE in shown.text_content()
        assert not shown.xpath("//img | //main//script | //*[starts-with(@href, 'javascript')]")
