import numpy as np
import pytest

from scoring import inputs
from scoring.batch import UnreadableFileError, read_people


@pytest.fixture
def read(tmp_path):
    def from_text(text, extra=()):
        path = tmp_path / "cohort.csv"
        path.write_text(text)
        return read_people(path, extra)

    return from_text


def test_a_cohort_gives_its_people_and_the_extra_columns_that_it_has(read):
    people, extra = read(
        "age,sex,Outcome,years\n50,F,yes,-2.5\n,M,0,10\n", ["outcome", "years", "site"]
    )
    np.testing.assert_array_equal(people[inputs.AGE], [50, np.nan])
    assert people.among(inputs.SEX, "male").tolist() == [False, True]
    assert {name: values.tolist() for name, values in extra.items()} == {
        "outcome": [1, 0],
        "years": [-2.5, 10],
    }


def test_a_header_alone_is_nobody(read):
    assert len(read("age,sex\n")[0]) == 0


def test_the_first_bad_cell_is_named_by_its_line(read):
    text = 'Title\nage,name,outcome\n50,"two\nlines",1\n\n51,x,maybe\nold,y,0\n'
    with pytest.raises(UnreadableFileError, match=r"cohort\.csv: Line 6: outcome is not a number"):
        read(text, ["outcome"])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UnreadableFileError, match=r"gone\.csv: No such file"):
        read_people(tmp_path / "gone.csv")


def test_a_comma_before_three_digits_takes_its_one_plausible_reading(read):
    people, _ = read("hdl_mmol_l;triglycerides_mg_dl\n1,293;1,293\n")
    assert {name: values[0] for name, values in people.columns.items()} == {
        "hdl_mmol_l": 1.293,
        "triglycerides_mg_dl": 1293,
    }


def test_both_ends_of_a_plausible_range_are_accepted(read):
    assert read("height_cm\n90\n250\n")[0][inputs.HEIGHT].tolist() == [90, 250]


@pytest.mark.parametrize("word", ["", "NA", "n/a", "NULL", "Unknown", "Don't know"])
def test_words_for_unknown_are_unknown(word, read):
    people, _ = read(f"age,waist_cm,thirst\n50,{word},{word}\n")
    assert not people.known(inputs.WAIST)[0]
    assert not people.known(inputs.THIRST)[0]
