import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook

from scoring.batch import UnreadableFileError, open_table
from tests.scoring.batch.files import HEADER, patients, scored, workbook

TITLES = HEADER.split(",")
MAN = [52, "M", 175.0, 85.8, True, False, 0]


def score(content, **options):
    return scored(content, name="list.XLSX", **options)


def edited(content, old, new):
    saved = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as before, ZipFile(saved, "w", ZIP_DEFLATED) as after:
        assert old in before.read("xl/worksheets/sheet1.xml")
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return saved.getvalue()


def test_a_list_is_found_behind_a_cover_sheet_and_under_a_title():
    rows = [["Our list"], [], [*TITLES, "seen"], [*MAN, date(2024, 3, 1)], [], MAN]
    first, second = score(workbook(Cover=[["Region", "North"]], List=rows))
    assert (first["ada"], first["seen"], first["weight_kg"]) == ("6", "2024-03-01", "85.8")
    assert (second["ada"], second["advice_note"]) == ("6", first["advice_note"])


def test_two_lists_are_refused_unless_one_is_named():
    content = workbook(May=[TITLES, MAN], June=[TITLES, MAN, MAN])
    with pytest.raises(UnreadableFileError, match="Several sheets hold a list: May, June"):
        score(content)
    with pytest.raises(UnreadableFileError, match="no sheet 'July'"):
        score(content, sheet="July")
    assert len(score(content, sheet="June")) == 2


def test_a_formula_gives_its_saved_result_and_is_a_bad_cell_without_one():
    content = workbook(List=[TITLES, MAN, ["=50+2", *MAN[1:]]])
    assert "age is not a number" in score(content)[1]["advice_note"]
    calculated = edited(content, b"<f>50+2</f><v />", b"<f>50+2</f><v>52</v>")
    assert score(calculated)[1]["ada"] == "6"


def test_a_wrongly_recorded_size_loses_no_rows():
    content = edited(workbook(List=[TITLES, MAN, MAN]), b'ref="A1:G3"', b'ref="A1:A1"')
    assert [row["ada"] for row in score(content)] == ["6", "6"]


def test_a_workbook_that_unpacks_hugely_is_refused():
    content = edited(workbook(List=[TITLES]), b"<sheetData>", b"<sheetData>" + b" " * 12_000_000)
    with pytest.raises(UnreadableFileError, match="unpacks to 12 MB"):
        score(content)


def test_a_damaged_workbook_is_refused():
    whole = workbook(List=[TITLES, MAN])
    for content in (b"age,sex", whole[:900], edited(whole, b"</sheetData>", b"")):
        with pytest.raises(UnreadableFileError, match="not an xlsx workbook, is damaged"):
            score(content)


def test_a_row_that_repeats_a_long_text_is_refused():
    content = workbook(list=[HEADER.split(","), ["x" * 30_000] * 40])
    with pytest.raises(UnreadableFileError, match="over the limit of 1,000,000 characters"):
        score(content)


def with_formats(rows, **formats):
    book = load_workbook(io.BytesIO(workbook(List=rows)))
    for cell, number_format in formats.items():
        book.active[cell].number_format = number_format
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def test_identifiers_and_percentages_are_read_as_they_are_displayed():
    rows = [["id", "NHS", "HbA1c"], [42, 123456789, 0.065]]
    (row,) = score(with_formats(rows, A2="000000", B2="000\\ 000\\ 0000", C2="0.0%"))
    assert (row["id"], row["NHS"], row["HbA1c"]) == ("000042", "012 345 6789", "6.5%")


@pytest.mark.parametrize(
    "other",
    [
        [["id", "HbA1c"], [1, 97]],
        [["Ref", "Glyc Hb"], [1, 97]],
        [[2, 40, "M", 24]],
        [[None, 2, 40, "M", 24]],
    ],
    ids=["results", "results not understood", "more patients with no header", "out of line"],
)
def test_a_sheet_that_may_hold_more_is_named(other):
    content = workbook(Patients=[["id", "Age", "Sex", "BMI"], [1, 35, "F", 22]], More=other)
    with pytest.raises(UnreadableFileError, match="Patients, More"):
        score(content)


def test_sheets_are_read_as_one_list_when_they_are_named():
    content = workbook(
        One=[["id", "Age", "BMI"], [1, 35, 22]],
        Two=[[2, 40, 24]],
        Bloods=[["ID", "HbA1c"], [2, 97]],
    )
    assert patients(content, "list.xlsx", sheets=("One", "Two", "Bloods")) == [
        {"age": 35, "bmi": 22},
        {"age": 40, "bmi": 24, "hba1c_mmol_mol": 97},
    ]


def test_a_list_that_starts_away_from_the_corner_keeps_its_line_numbers():
    content = workbook(List=[[], [None, "Age", "DOB"], [None, 58, date(1968, 3, 4)]])
    assert patients(content, "list.xlsx") == [{"age": 58, "date_of_birth": "1968-03-04"}]
    assert open_table(io.BytesIO(content), "list.xlsx").grid.lines.tolist() == [3]


def test_a_stray_cell_in_the_far_corner_is_refused_before_it_fills_the_memory():
    content = edited(workbook(List=[TITLES, MAN]), b'r="G2"', b'r="XFD1048576"')
    with pytest.raises(UnreadableFileError, match="stray cell"):
        score(content)


def test_a_sheet_with_no_header_is_not_read_under_columns_that_it_does_not_fit():
    content = workbook(One=[["id", "Age", "Sex", "BMI"], [1, 35, "F", 22]], Two=[[24, "M", 40, 2]])
    with pytest.raises(UnreadableFileError, match="'Two' has no header"):
        patients(content, "list.xlsx", sheets=("One", "Two"))


def test_a_spreadsheets_error_is_a_bad_cell():
    (row,) = score(workbook(List=[TITLES, ["#DIV/0!", *MAN[1:]]]))
    assert "age is not a number" in row["advice_note"]


def test_a_format_keeps_to_its_column_when_the_list_has_a_margin():
    (row,) = score(with_formats([[], [None, "id", "Age"], [None, 42, 50]], B3="0000"))
    assert (row["id"], row["Age"]) == ("0042", "50")


def test_an_empty_sheet_is_passed_over():
    assert score(workbook(Empty=[], List=[TITLES, MAN]))[0]["ada"] == "6"
