import pytest

from scoring.batch import UnreadableFileError, reading
from tests.scoring.batch.files import HEADER, MAN, scored

PLAIN = f"{HEADER}\n{MAN}\n"
SEMICOLONS = PLAIN.replace(",", ";").replace(".", ",")
AS_SAVED = {
    "semicolons and decimal commas": SEMICOLONS,
    "tabs": PLAIN.replace(",", "\t"),
    "a byte-order mark and Windows line ends": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "old Mac line ends": PLAIN.replace("\n", "\r"),
    "a title with commas above semicolons": f"Patients, by age, 2024\nRegion;low\n\n{SEMICOLONS}",
    "a separator line": f"sep=;\n{SEMICOLONS}",
    "empty rows": f"\n{HEADER}\n,,,,,,\n  \n{MAN}\n\n",
    "spaces after commas": PLAIN.replace(",", ", "),
    "a trailing comma": f"{HEADER}\n{MAN},",
    "headers and words in another case": (
        "AGE,Sex,Height (cm),Weight kg,Family diabetes,High-blood-pressure, Active\n"
        "52.0,M,175 cm, 85.8 kg ,Y,0,No"
    ),
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_score(content):
    assert [row["ada"] for row in scored(content)] == ["6"]


REFUSED = {
    "The file is empty": "",
    "None of the first 50 rows is a header": MAN,
    "'Age #2' holds the same as 'age'": f"{HEADER},Age\n{MAN},60",
    "could be cm or in": f"{HEADER},waist\n{MAN},62",
    "already has a column 'advice'": f"{HEADER},advice\n{MAN},none",
    "Line 3 has a stray quotation mark": f'{PLAIN}"{MAN}\n{MAN}\n',
    "not utf-8 text": f"{HEADER},name\n{MAN},Zoë".encode("cp1252"),
    "2007 columns, and the limit is 2000": HEADER + ",x" * 2000,
    "over the limit of 1,000,000 characters": PLAIN + "," * 1_000_001,
}


@pytest.mark.parametrize(("cause", "content"), REFUSED.items(), ids=REFUSED)
def test_an_ambiguous_or_broken_file_is_refused_with_the_cause(cause, content):
    with pytest.raises(UnreadableFileError, match=cause):
        scored(content)


def test_an_old_workbook_is_refused_by_name():
    with pytest.raises(UnreadableFileError, match="Save it as xlsx or CSV"):
        scored(PLAIN, name="list.XLS")


def test_another_encoding_can_be_named():
    content = f"{HEADER},name\n{MAN},Zoë".encode("cp1252")
    assert scored(content, encoding="cp1252")[0]["name"] == "Zoë"


def test_a_row_with_a_surplus_cell_is_kept_but_not_scored():
    shifted, intact = scored(f"{HEADER}\n{MAN.replace('.', ',')}\n{MAN}")
    assert (shifted["ada"], shifted["advice"], shifted["active"]) == ("", "not_assessed", "no,no")
    assert "more cells than the header" in shifted["ada_note"]
    assert "more cells than the header" in shifted["advice_note"]
    assert intact["ada"] == "6"


def test_a_short_row_is_scored_on_what_it_has_and_noted():
    (row,) = scored(f"{HEADER},waist_cm\n{MAN}")
    assert row["ada"] == "6"
    assert "fewer cells than the header" in row["advice_note"]


def test_rows_keep_their_order_and_results_across_blocks(monkeypatch):
    lines = [f"{n},{MAN.replace('52', str(30 + n) if n % 7 else 'old')}" for n in range(60)]
    content = "\n".join([f"id,{HEADER}", *lines])
    whole = scored(content, "ada", "undiagnosed_diabetes")
    monkeypatch.setattr(reading, "BLOCK_PATIENTS", 8)
    assert scored(content, "ada", "undiagnosed_diabetes") == whole
    assert [row["id"] for row in whole] == [str(n) for n in range(60)]
