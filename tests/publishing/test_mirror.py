import pytest

from kyas.documents import Document
from kyas.errors import InputError
from kyas.jobs.mirror import Mirror
from kyas.matching.db import baseline
from kyas.publishing.db import deliveries
from kyas.publishing.entries.draft import Draft
from kyas.publishing.entries.layouts import Layouts, TemplateEntry
from kyas.publishing.mirror import Mirroring, mirrored_site
from kyas.publishing.mirror.pages import MirroredSite
from kyas.publishing.publishers import mark
from tests.support.catalogue import REAL, Catalogue, Item
from tests.support.heritage import pdbi

ROOT = "http://copy.test/"


@pytest.fixture
def mirror(store, run_id):
    def run(catalogue, depth="new", *, newest="last", most=1000):
        """The paths that a run reads; it is as if killed after `most`."""
        site = MirroredSite(pdbi(), pdbi().mirror.model_copy(update={"newest": newest}), ROOT)
        mirroring = Mirroring(store, pdbi(), run_id, site)
        queue, read = [mirroring.begin(depth)], []
        while queue:
            if (due := queue.pop(0)).path in read:
                continue
            if len(read) == most:
                return read
            read.append(due.path)
            if (reply := catalogue.reply(due.path)).status == 200:
                found = mirroring.read(due, Document(ROOT + due.path, reply.body.encode()))
                queue += mirroring.due() if due.page == 1 else found
            else:
                (mirroring.missing if reply.status == 404 else mirroring.fail)(due, "HTTP")
        mirroring.import_read()
        return read

    return run


def held(store):
    with store.read() as db:
        return {int(row["baseline_id"]): row for row in baseline.export(db, "pdbi")}


def pages(*numbers):
    return [f"cari?page={number}" for number in numbers]


@pytest.mark.parametrize(
    ("newest", "idle", "busy"), [("last", (1, 4), (1, 5, 4, 3)), ("first", (1,), (1, 2, 5))]
)
def test_a_refresh_reads_only_the_newest_end(mirror, store, newest, idle, busy):
    catalogue = Catalogue(11, newest=newest, links_to=REAL)
    assert len(mirror(catalogue, newest=newest)) == 4 + 11
    assert mirror(catalogue, newest=newest) == pages(*idle)
    catalogue.add(2)
    assert sorted(mirror(catalogue, newest=newest)) == sorted(
        [*pages(*busy), "entri-12", "entri-13"]
    )
    assert sorted(held(store)) == list(range(1, 14))


def test_deeper_refreshes_find_edits_and_go_on_after_a_kill(mirror, store):
    catalogue = Catalogue(10)
    mirror(catalogue)
    catalogue.items[3].title = "Tari Lain"
    catalogue.items[4].more = "<p>Penarinya membawa kipas.</p>"
    del catalogue.items[9]
    assert sorted(mirror(catalogue, "scan")) == [*pages(1, 2, 3, 4), "entri-4"]
    first = mirror(catalogue, "full", most=9)
    rest = mirror(catalogue, "full")
    assert {*first} & {*rest} <= {*pages(1, 3)}
    rows = held(store)
    assert (len(rows), rows[4]["title"]) == (10, "Tari Lain")
    assert rows[5]["facts"][-1] == "Penarinya membawa kipas."
    assert mirror(catalogue) == pages(1, 3)


def test_what_failed_is_read_by_the_next_run(mirror, store):
    catalogue = Catalogue(10)
    catalogue.faults = {"cari?page=2": [504], "entri-8": [500]}
    mirror(catalogue)
    assert sorted(held(store)) == [1, 2, 3, 7, 9, 10]
    mirror(catalogue)
    assert len(held(store)) == 10


def test_what_kyas_published_is_not_human_made(mirror, store, monkeypatch):
    catalogue = Catalogue(4)
    catalogue.items[2].more = f"<p><small>{mark('0123456789abcdef')}</small></p>"
    sent = [("4", f"{ROOT}rewritten"), ("2", "http://other.test/entri-2")]
    monkeypatch.setattr(deliveries, "remotes", lambda *_: sent)
    catalogue.items[0].more, _ = Layouts(pdbi()).render(TemplateEntry("Tari", Draft(), ["rules"]))
    mirror(catalogue)
    assert list(held(store)) == [2]
    assert mirror(catalogue) == pages(1, 2)


def test_a_sentence_that_was_pasted_in_lines_is_one_fact(mirror, store):
    catalogue = Catalogue(1)
    lines = ["Para penari membawa kipas kuning dan selendang yang dililitkan", "di pinggang."]
    catalogue.items[0].more = "".join(f"<p> {line}</p>" for line in lines)
    mirror(catalogue)
    assert held(store)[1]["facts"][1:] == [" ".join(lines)]


@pytest.mark.parametrize(
    ("badges", "place"),
    [
        (("Bali", "Aceh", "Gayo Lues"), {"province": "21", "origin": "Gayo Lues"}),
        (("Tari", "Aceh"), {"province": "21"}),
        (("Tari", "Provinsi Baru", "Kota Baru"), {"origin": "Kota Baru"}),
    ],
)
def test_an_entry_page_gives_its_columns(badges, place):
    page = Item(7, "Saman &amp; Seudati", badges).page(REAL)
    row = mirrored_site(pdbi(), None).entry(Document(f"{REAL}/saman", page.encode()))
    assert row.pop("description").endswith("adalah warisan desa.</p></div>")
    wanted = {"url": f"{REAL}/saman", "id": "7", "title": "Saman & Seudati", "category": "14"}
    assert row == wanted | place


def test_other_pages_and_other_sites_give_nothing():
    site, listing = mirrored_site(pdbi(), ROOT), Catalogue(2, links_to="http://other.test")
    document = Document(ROOT, listing.reply("cari?page=1").body.encode())
    assert site.listing(document).cards == {}
    assert site.entry(document) is None


def test_a_wrong_section_is_refused():
    rules = pdbi().mirror.model_dump()
    with pytest.raises(ValueError, match="with {page} in it"):  # noqa: RUF043
        Mirror(**rules | {"listing": "cari"})
    wrong = Mirror(**rules | {"columns": rules["columns"] | {"provinse": {"css": "b"}}})
    with pytest.raises(InputError, match="did you mean 'province'"):
        mirrored_site(pdbi().model_copy(update={"mirror": wrong}), None)
