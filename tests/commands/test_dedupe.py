import csv
import io

import openpyxl

LISTINGS = """\
Company;Address;Tel;Note
Halden Pumps, Inc.;410 Mill Race Road;+1 512 555 0142;=HYPERLINK("x")
Orrin Glass;8 Oak St;;
 HALDEN PUMPS;410 Mill Race Rd.;;"two
lines"
"""


def table(result):
    return list(csv.reader(io.StringIO(result.out)))


def test_the_rows_come_back_with_a_cluster_and_nothing_is_stored(kyas):
    result = kyas("dedupe", "--job=directory", kyas.write("list.csv", LISTINGS))
    assert table(result) == [
        ["Company", "Address", "Tel", "Note", "cluster_id"],
        ["Halden Pumps, Inc.", "410 Mill Race Road", "+1 512 555 0142", '\'=HYPERLINK("x")', "1"],
        ["Orrin Glass", "8 Oak St", "", "", "2"],
        [" HALDEN PUMPS", "410 Mill Race Rd.", "", "two\nlines", "1"],
    ]
    assert "not read: Note" in result.err
    assert not kyas.home.exists()
    assert kyas("dedupe", "--job=directory", kyas.write("again.csv", result.out)).out == result.out


def test_entries_are_compared_as_subjects(kyas):
    entries = """\
judul,kategori,provinsi
Tari Bedhaya Ketawang,Tarian,Jawa Tengah
Tari Angguk,Tarian,Jawa Tengah
Bedaya Ketawang: Tarian Keraton,14,Jateng
Tari Angguk,Tarian,Jawa Timur
,,Bali
"""
    rows = table(kyas("dedupe", "--job=pdbi", "--evidence", kyas.write("entries.csv", entries)))
    assert [row[-1] for row in rows] == ["cluster_id", "1", "2", "1", "4", "5"]
    assert rows[3][-2] == "row 1: same name, same province"


def test_a_job_that_compares_nothing_is_refused(kyas):
    refusal = kyas.refusal("dedupe", "--job=site-search", kyas.write("list.csv", LISTINGS))
    assert "no `matching` section" in refusal


def test_the_encoding_is_named_beside_the_table_and_can_be_given(kyas):
    file = kyas.write("t.csv", "name;city\r\nKowalski;Łódź\r\n".encode("cp1250"))
    result = kyas("dedupe", "--job=directory", file)
    assert result.out == "name,city,cluster_id\nKowalski,Łódź,1\n"
    assert "encoding: cp1250, as in 'Łódź'" in result.err
    assert "£ódŸ" in kyas("dedupe", "--job=directory", file, "--encoding=cp1252").out
    assert "t.csv:2: the byte" in kyas.refusal("import", "--job=directory", file, "--encoding=utf8")


def test_a_workbook_keeps_its_postcodes_and_addresses(kyas):
    sheet = openpyxl.Workbook().active
    sheet.append(["name", "zip", "website", "email"])
    sheet.append(["Halden", 2134, "Visit", '=HYPERLINK("mailto:ann@halden.test","Ann")'])
    sheet["B2"].number_format = "00000"
    sheet["C2"].hyperlink = "https://halden.test/"
    sheet.parent.save(kyas.folder / "t.xlsx")
    result = kyas("dedupe", "--job=directory", "t.xlsx")
    assert result.out.splitlines()[1] == "Halden,02134,https://halden.test/,ann@halden.test,1"
