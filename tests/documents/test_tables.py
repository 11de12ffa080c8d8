import json

import openpyxl
import pytest

from kyas.documents.tables import escape_formula, read_table
from kyas.errors import InputError

WANTED = {"name": ["name", "nom"], "town": ["town", "ville"]}
CLEAN = 'name,town\n"Café; Thé, Co",Nîmes\nPompe,\n'
VALUES = [{"name": "Café; Thé, Co", "town": "Nîmes"}, {"name": "Pompe"}]


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "t.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, WANTED, "name", **options)

    return read


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "book.xlsx")
        return (tmp_path / "book.xlsx").read_bytes()

    return save


def values(table):
    return [table.values(row) for row in table.rows]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        'sep=;\nNOM;Ville\n"Café; Thé, Co";Nîmes\nPompe;\n',
        "Town\tName\nNîmes\tCafé; Thé, Co\n\tPompe\n",
        'name, town\n"Café; Thé, Co", "Nîmes"\nPompe\n',
        'Name,\nMembers, 2024,\n\n Name ,Town (optional)\n,\n"Café; Thé, Co",Nîmes\n\nPompe,,,\n',
        CLEAN.replace("Pompe", "name,town\nPompe"),
        '{"name": "Café; Thé, Co", "Town": "Nîmes"}\n\n{"NAME": "Pompe", "town": null}\n',
        json.dumps(VALUES).replace("Pompe", r"Pompe\u0000"),
        f"// exported\n{json.dumps(VALUES, indent=2)}",
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_every_way_of_saving_gives_the_same_values(read, content):
    assert values(read(content)) == VALUES


@pytest.mark.parametrize(
    ("encoding", "name", "town"),
    [
        ("cp1250", "Kowalski", "Łódź"),
        ("cp1250", "Pekařství Novák", "Plzeň"),
        ("cp1251", "Молочный завод", "Рязань"),
        ("cp1252", "Padaria São João", "São Paulo"),
        ("cp1253", "Φούρνος Νίκος", "Αθήνα"),
        ("cp1254", "Yılmaz Gıda", "Muğla"),
        ("cp932", "山田パン", "東京"),
    ],
)
def test_a_short_table_in_a_legacy_encoding_is_read(read, encoding, name, town):
    table = read(f"name;town\r\n{name};{town}\r\n".encode(encoding))
    assert values(table) == [{"name": name, "town": town}]
    assert table.notes[0].startswith(f"encoding: {encoding}, as in ")


def test_a_named_encoding_is_used_or_refused(read):
    content = "name\nA\nPeña\n".encode("cp850")
    assert values(read(content, encoding="cp850"))[1] == {"name": "Peña"}
    with pytest.raises(InputError, match=":3: the byte 0xa4 does not fit the encoding utf-8"):
        read(content, encoding="utf-8")
    for name in ("cp12500", "hex"):
        with pytest.raises(InputError, match=f"--encoding {name}: no such encoding"):
            read(content, encoding=name)


def test_a_workbook_is_read_from_the_sheet_that_has_the_header(read, workbook):
    rows = [["Members"], [], ["Name", "Town"], ["Pompe", 30000]]
    table = read(workbook(notes=[["Read me"]], members=rows))
    assert values(table) == [{"name": "Pompe", "town": "30000"}]
    assert table.rows[0].line == 4
    assert table.notes == ["sheet read: members; not read: notes"]


def test_of_two_fitting_sheets_one_must_be_chosen(read, workbook):
    book = workbook(north=[["name"], ["A"]], south=[["name"], ["B"]])
    with pytest.raises(InputError, match="--sheet: north, south"):
        read(book)
    assert values(read(book, sheet="south")) == [{"name": "B"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the file is empty"),
        ("firm,town\nA,B\n", ":1: no column is called 'name' or 'nom'; found: firm, town"),
        ("name,Name\nA,B\n", ":1: two columns are called 'name'"),
        ('name,town\n"two\nlines",B\nA, Inc.,B\n', ":4: 3 cells under 2 headings"),
        ('name,town\nA,B\n"C,D\nE,F\n', ":3: a quote is not closed"),
        ('{"name": "A"}\n\n{"name": \n', ":3: not JSON"),
        ('{"name": "A"}\n7\n', ":2: not a JSON object"),
        (b"PK\x03\x04broken", "not a spreadsheet"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not CSV"),
    ],
)
def test_a_fault_is_named_with_its_line(read, content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)


@pytest.mark.parametrize("cell", ["=1+1", " =A1", "+A1", "@A1", "+cmd|' /C calc'!A0", "-2+3"])
def test_a_formula_is_written_as_text(cell):
    assert escape_formula(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["+1 (312) 555-0100", "+1-312-555-0100", "-87.6", "-"])
def test_what_only_opens_like_a_formula_is_left_alone(cell):
    assert escape_formula(cell) == cell
