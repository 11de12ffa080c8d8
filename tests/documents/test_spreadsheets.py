import io
from datetime import date, datetime
from zipfile import ZipFile

import openpyxl
import pytest

from kyas.documents.tables import read_table
from kyas.errors import InputError

WANTED = {name: [name] for name in ("name", "code", "site", "mail")}
TYPES = {"site": "url", "mail": "email"}
PHONE = r"[<=9999999]###\-####;\(###\)\ ###\-####"


@pytest.fixture
def sheet():
    sheet = openpyxl.Workbook().active
    sheet.append([*WANTED, "remark"])
    return sheet


@pytest.fixture
def read(sheet, tmp_path):
    def read(edits=()):
        """`edits` are replacements in the XML, for what openpyxl cannot write."""
        sheet.parent.save(saved := io.BytesIO())
        with ZipFile(saved) as before, ZipFile(tmp_path / "t.xlsx", "w") as after:
            for name in before.namelist():
                text = before.read(name).decode()
                for old, new in edits:
                    text = text.replace(old, new)
                after.writestr(name, text)
        return read_table(tmp_path / "t.xlsx", WANTED, "name", types=TYPES)

    return read


def cells(table):
    return [row.cells for row in table.rows]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (2134, "00000", "02134"),
        (123456, "00000", "123456"),
        (21340012, "00000-0000", "02134-0012"),
        (2134, r"[<=99999]00000;00000\-0000", "02134"),
        (5550142, PHONE, "555-0142"),
        (5125550142, PHONE, "(512) 555-0142"),
        (142685300, '0#" "##" "##" "##" "##', "01 42 68 53 00"),
        (81234567890, '"0"#', "081234567890"),
        (12, '[Blue]"ID-"0000_)', "ID-0012"),
        (3374012345678901, "General", "3374012345678901"),
        (1.23456789012e20, "0.00E+00", "123456789012000000000"),
        (0.00001, "General", "0.00001"),
        (1234.567, '"$"#,##0.00', "1234.567"),
        (1234, "#,##0.000", "1234"),
        (-12, "000;(000)", "-12"),
        (date(2024, 2, 1), "dd/mm/yy", "2024-02-01"),
        (datetime(2024, 2, 1, 9, 30), "m/d/yy h:mm", "2024-02-01 09:30:00"),  # noqa: DTZ001
    ],
)
def test_a_code_is_read_as_it_is_shown_and_a_quantity_whole(
    sheet, read, value, number_format, text
):
    sheet.append(["A", value])
    sheet["B2"].number_format = number_format
    assert cells(read())[0][1] == text


def test_a_link_gives_its_address_only_in_a_column_of_its_type(sheet, read):
    sheet.append(["Halden", "", "Visit", "Write", "More"])
    sheet.append(["Orrin", "", "orrin.test", "ann@orrin.test"])
    for place in ("A2", "C1", "C2", "D3", "E2"):
        sheet[place].hyperlink = "https://halden.test/?a=1&b=2"
    for place in ("C3", "D2"):
        sheet[place].hyperlink = "mailto:sales%40halden.test?subject=Hello"
    sheet["C2"].hyperlink.location = "top"
    table = read()
    assert table.header[2] == "site"
    assert cells(table) == [
        ["Halden", "", "https://halden.test/?a=1&b=2#top", "sales@halden.test", "More"],
        ["Orrin", "", "orrin.test", "ann@orrin.test", ""],
    ]
    assert table.notes == ["links read as their labels: name, site, mail, remark"]


@pytest.mark.parametrize("saved", ["<v></v>", "<v>0</v>"])
def test_a_hyperlink_formula_needs_no_saved_value(sheet, read, saved):
    link = '=HYPERLINK("https://halden.test/", "The ""Halden"" Co")'
    sheet.append([link, "ann", link, '=HYPERLINK("mailto:"&B2&"@halden.test","Write")'])
    assert cells(read([("<v></v>", saved)])) == [
        ['The "Halden" Co', "ann", "https://halden.test/", "ann@halden.test", ""]
    ]


def test_a_hyperlink_formula_that_was_copied_down_follows_its_row(sheet, read):
    sheet.append(["A", "a.test", "=FIRST"])
    sheet.append(["B", "b.test", "=COPY"])
    shared = ' t="str"><f t="shared" si="0">{}</f><v>Visit</v>'
    edits = [
        ("><f>FIRST</f><v></v>", shared.format('HYPERLINK("https://"&amp;$B2,"Visit")')),
        ("><f>COPY</f><v></v>", shared.format("")),
    ]
    assert [row[2] for row in cells(read(edits))] == ["https://a.test", "https://b.test"]


def test_a_formula_gives_its_saved_value(sheet, read):
    sheet.append(["A", "=2000+134", '=""', "#N/A", "=1+1"])
    sheet["B2"].number_format = "00000"
    edits = [("134</f><v>", "134</f><v>2134"), ('><f>""', ' t="str"><f>""')]
    assert cells(read(edits)) == [["A", "02134", "", "", "=1+1"]]


@pytest.mark.parametrize(
    ("value", "edits", "message"),
    [
        ("=A1", [], "cell C2 is a formula without a saved value"),
        ("=A1", [("<v></v>", "<v>0</v>")], "cell C2 is a formula without a saved value"),
        ("#REF!", [], "cell C2 holds the error #REF!"),
        (
            '=HYPERLINK(LOWER(A2),"Visit")',
            [("><f>", ' t="str"><f>'), ("<v></v>", "<v>Visit</v>")],
            "cell C2 has a link whose address is calculated",
        ),
    ],
)
def test_a_value_that_is_not_in_the_file_is_refused(sheet, read, value, edits, message):
    sheet.append([None, None, value])
    with pytest.raises(InputError, match=message):
        read(edits)


def test_merged_and_hidden_cells_are_read(sheet, read):
    for row in (["A", "north"], ["B"], [], ["C"]):
        sheet.append(row)
    sheet.merge_cells("B2:C4")
    sheet.row_dimensions[3].hidden = True
    sheet.column_dimensions["B"].hidden = True
    table = read()
    assert [row[:3] for row in cells(table)] == [
        ["A", "north", ""],
        ["B", "north", ""],
        ["C", "", ""],
    ]
    assert table.notes == ["hidden rows that were read too: 1"]
