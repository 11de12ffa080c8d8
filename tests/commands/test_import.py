import pytest

from kyas.errors import InputError
from kyas.matching.baseline.collection import Collection
from kyas.matching.baseline.importing import import_records
from kyas.matching.db import baseline
from tests.support.heritage import TEMPLATE, pdbi

KNOWN = """\
Tari Lenggang Bulan adalah tarian tradisional dari Kabupaten Tegal, Jawa Tengah.
Tari Lenggang Bulan dibawakan oleh penari wanita yang membawa kipas berwarna kuning.
Gerakan Tari Lenggang Bulan menggambarkan kegembiraan nelayan yang pulang melaut."""
NEWS = "Tari Lenggang Bulan diiringi rebana, suling bambu dan kendang kulit kerbau."
HEADER = "id,title,category,province,description\n"


def entries(*rows):
    return HEADER + "".join(f"{row}\n" for row in rows)


def load(kyas, content, *options, **settings):
    return kyas("import", "--job=pdbi", kyas.write("entries.csv", content), *options, **settings)


def crawl(kyas, text, **settings):
    body = "".join(f"<p>{line}</p>" for line in text.splitlines())
    page = kyas.write("page.html", TEMPLATE.format(title="Tari Lenggang Bulan", body=body))
    kyas("crawl", "archive", "-a", "job=pdbi", "-a", f"path={page}", **settings)


def test_a_new_fact_supplements_a_human_entry(kyas, database_url):
    kyas.environment["KYAS_DATABASE_URL"] = database_url
    load(kyas, entries(f'77,Lenggang Bulan,Tarian,Jawa Tengah,"{KNOWN}"'))
    crawl(kyas, f"{KNOWN}\n{NEWS}")
    [decision], [entry] = kyas.export("decisions"), kyas.export("entries")
    assert (decision["novelty_verdict"], decision["target_pdbi_id"]) == ("supplement", "77")
    assert entry["supplements"] == "77"
    assert "rebana" in entry["field_description"]
    assert "kipas" not in entry["field_description"]


def test_a_later_import_withdraws_the_entries_it_covers(kyas):
    crawl(kyas, KNOWN)
    assert len(kyas.export("entries")) == 1
    load(kyas, entries(f'77,Lenggang Bulan,14,11,"{KNOWN}"'))
    assert [decision["novelty_verdict"] for decision in kyas.export("decisions")] == ["skip"]
    assert kyas.export("entries") == []


def test_decisions_that_were_held_stay_held_for_the_next_import(kyas):
    crawl(kyas, KNOWN, KYAS_DECIDE_ENABLED=0)
    assert "1 crawled records wait for `kyas work`" in load(kyas, entries("1,Gudeg,3,5,")).err
    assert kyas.export("entries") == []


def test_the_same_entries_in_another_form_add_nothing(kyas):
    clean = "title,category,province\nSoto Kudus,3,11\nSoto Koedoes,3,11\nSoto Banjar,3,\n"
    first = load(kyas, clean).err
    assert "3 added" in first
    assert "1 marked as duplicates" in first
    saved = (
        "Data budaya;;\n\nPROVINSI;Judul;Elemen\nProvinsi Jawa Tengah;Soto Kudus;Makanan Minuman\n"
        ";;\njateng;Soto Koedoes;kuliner\n-;Soto  Banjar;3.0\n"
    )
    assert "0 added, 0 changed, 3 known" in load(kyas, saved.encode("utf-16")).err
    keys = [row["canonical_entity_key"] for row in kyas.export("baseline")]
    assert keys == ["soto-kudus:3:11", "soto-kudus:3:11", "soto-banjar:3:-"]


def test_a_known_id_is_updated_but_not_renamed_unasked(kyas):
    load(kyas, entries("1,Soto Kudus,3,11,Kuahnya bening."))
    recipe = (
        '1,Soto Kudus,3,11,"<p>Gurih &amp; bening.</p><h3>Bahan:</h3><ul><li>ayam<li>tauge</ul>"'
    )
    assert "0 added, 1 changed" in load(kyas, entries(recipe)).err
    other = kyas.write("other.csv", entries("2,Gudeg,3,5,", "1,Tari Saman,14,21,"))
    refusal = kyas.refusal("import", "--job=pdbi", other)
    assert "other.csv:3: the id '1' was imported as 'Soto Kudus'" in refusal
    [row] = kyas.export("baseline")
    assert (row["facts"][0], row["attributes"]) == (
        "Gurih & bening.",
        {"ingredients": ["ayam", "tauge"]},
    )
    kyas("import", "--job=pdbi", other, "--rename")
    assert [row["title"] for row in kyas.export("baseline")] == ["Tari Saman", "Gudeg"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (
            ["2,Gudeg,3,Jawa Tengha,"],
            ":3: unknown province 'Jawa Tengha'; did you mean 'Jawa Tengah'?",
        ),
        (["2,,3,11,", "3,Gudeg,99,11,"], ":3: the title is empty (other bad lines: 4)"),
        (["1,Gudeg,3,5,"], ":3: line 2 has the id '1' too"),
    ],
)
def test_a_bad_row_is_named_before_anything_is_stored(tmp_path, rows, message):
    (file := tmp_path / "entries.csv").write_text(entries("1,Soto Kudus,3,11,", *rows))
    with pytest.raises(InputError) as caught:
        Collection(pdbi(), file).records(strict=True)
    assert str(caught.value) == f"{file}{message}"


def test_a_failure_while_writing_leaves_nothing(store, run_id, tmp_path, monkeypatch):
    def full_disk(*_):
        raise OSError("no space left")

    (file := tmp_path / "entries.csv").write_text(entries("1,Soto Kudus,3,11,"))
    monkeypatch.setattr(baseline, "put", full_disk)  # by then the subjects are written
    with pytest.raises(OSError, match="no space"):
        import_records(store, pdbi(), run_id, Collection(pdbi(), file).records(strict=True))
    with store.read() as db:
        assert baseline.subject_keys(db, "pdbi") == set()


def test_an_imported_name_helps_to_find_a_pages_subject(kyas):
    text = "<h1>Oleh-oleh</h1><p>Lorem Ipsum adalah kue tradisional khas Jawa Tengah.</p>"
    page = kyas.write(
        "page.html", f'<html lang="id">{text}<p>Kue ini dibuat dari tepung ketan.</p>'
    )

    def confidence():
        kyas("crawl", "archive", "-a", "job=pdbi", "-a", f"path={page}")
        [candidate] = kyas.export("candidates")
        return candidate["extraction_confidence"]

    alone = confidence()
    kyas.environment["KYAS_HOME"] = "with-baseline"
    load(kyas, entries("1,Lorem Ipsum,3,11,Rasanya manis."))
    assert confidence() > alone
