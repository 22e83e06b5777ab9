"""Word lists in .xlsx workbooks."""

import io
import zipfile

import pytest
from workbooks import workbook


def edited(data, old, new):
    """Return the workbook with what openpyxl cannot write put into its XML."""
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out := io.BytesIO(), "w") as to,
    ):
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            to.writestr(name, source.read(name).replace(old, new))
    return out.getvalue()


def test_a_table_behind_a_cover_sheet(read):
    rows = [("No.", "Word", "Hint"), (1, "apple", "round"), (), (2, False), (3, "lemon", 4.5)]
    data = workbook(Cover=["Made by the school office"], Fruit=rows)
    _, words, said = read(data)
    assert words == ["apple", "false", "lemon"]
    assert "1 on other sheets (Made by the school office)" in said
    assert read(data, "--column", "hint")[1] == ["round"]
    assert "damaged workbook" in read(data[:-30])[2]


def test_of_several_sheets_the_person_chooses(read):
    data = workbook(Autumn=["word", "apple", "lemon"], Spring=["1. because", "2. friend"])
    for flags in ((), ("--sheet", "3"), ("--sheet", "Summer")):
        status, _, said = read(data, *flags)
        assert status == 1
        assert "2  Spring  1. because, 2. friend" in said
        assert "--sheet" in said
    assert read(data, "--sheet", "spring")[1] == ["because", "friend"]
    assert read(data, "--sheet", "1")[1] == ["apple", "lemon"]


@pytest.mark.parametrize("first", ["• because", "brave - showing great courage", "ice cream"])
def test_a_sheet_is_not_passed_over_for_how_its_words_are_dressed(read, first):
    assert "--sheet" in read(workbook(One=[first], Two=["Notes"]))[2]


def test_sheets_that_are_named_by_numbers_are_chosen_as_they_are_shown(read):
    data = workbook(**{"2": ["apple"], "Next": ["lemon"]})
    options = [line.split() for line in read(data)[2].splitlines()[1:3]]
    assert [read(data, "--sheet", option[0])[1] for option in options] == [["apple"], ["lemon"]]


def test_hidden_rows_and_sheets_are_named_and_not_played(read):
    def hide(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet.parent.worksheets[0].sheet_state = "hidden"
        sheet.parent.active = sheet

    _, words, said = read(workbook(hide, Old=["peach"], New=["apple", "grape", "lemon"]))
    assert words == ["apple", "lemon"]
    assert "1 in hidden rows (grape), 1 on other sheets (peach)" in said


def test_a_formula_needs_a_saved_value_where_it_would_be_played(read):
    data = workbook(Words=["apple", '=LOWER("MANGO")'])
    status, _, said = read(data)
    assert status == 1
    assert "1 formula has no saved value (A2)" in said
    saved = edited(data, b'<c r="A2">', b'<c r="A2" t="str">')
    assert read(saved)[1] == ["apple"]  # Its value is the empty text.
    assert read(edited(saved, b"</f>", b"</f><v>mango</v>"))[1] == ["apple", "mango"]
    counted = workbook(Words=[("apple", "=LEN(A1)"), ("lemon", "=LEN(A2)")])
    assert read(counted)[1] == ["apple", "lemon"]


@pytest.mark.parametrize(
    "far", [b'<c r="XFD1" s="0"/></row>', b'</row><row r="2000000000"><c><v>1</v></c></row>']
)
def test_far_off_cells_are_not_counted_out_to(read, far):
    assert read(edited(workbook(Words=["apple"]), b"</row>", far))[1] == ["apple"]


def test_text_far_to_the_right_of_many_rows_is_refused(read):
    def fill(sheet):
        for row in range(1, 700):
            sheet.cell(row, 16384, "x")

    assert "over ten million cells" in read(workbook(fill, Words=["apple"]))[2]
