from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.batch import UnreadableFileError
from scoring.batch.dates import read_date
from scoring.batch.options import DateOrder
from scoring.kinds import day_number
from tests.scoring.batch.files import AS_OF, advice, patients


@pytest.mark.parametrize(
    "text",
    [
        *("14/03/1968", "14.3.68", "3/14/1968", "1968-03-14", "1968-03-14T00:00:00Z", "19680314"),
        *("14-Mar-1968", "14-Mar-68", "14MAR1968", "14th March 1968", "March 14, 1968", "14031968"),
        *("Thu 14 Mar 1968", "14/03/1968 09:14", "24911", "24911.0", "3/14/1968 12:00:00 AM"),
    ],
)
def test_dates_are_read_in_the_usual_spellings_and_as_excel_stores_them(text):
    assert patients(f"Sex|DOB\nF|{text}\n")[0]["date_of_birth"] == "1968-03-14"


@given(st.dates(date(1930, 1, 1), AS_OF), st.sampled_from(["%d/%m/%Y", "%d-%b-%y", "%Y%m%d"]))
def test_any_day_is_read_back(day, spelling):
    assert read_date(day.strftime(spelling), AS_OF)[0] == day_number(day)


@pytest.mark.parametrize("text", ["31/02/1968", "1968", "Mar-68", "0", "01/01/1900", "14/03/2031"])
def test_what_is_no_birthday_gives_no_age(text):
    assert list(patients(f"Sex,DOB\nF,{text}\n")[0]) == ["sex", "faults"]


def test_one_date_shows_which_way_round_the_whole_file_is():
    def taken(born):
        return patients(f"DOB,HbA1c,HbA1c date\n{born},40,01/02/2026\n")[0]["hba1c_date"]

    assert (taken("14/03/1968"), taken("03/14/1968")) == ("2026-02-01", "2026-01-02")


def test_dates_that_could_be_either_way_are_refused_only_if_it_matters():
    header = "id,Age,Sex,BMI,HbA1c,HbA1c date\n"
    assert advice(f"{header}1,58,F,30,38,01/02/2014\n1,58,F,30,51,01/02/2026") == ["see_gp"]
    close = f"{header}1,58,F,30,97,03/04/2026\n1,58,F,30,51,04/03/2026"
    with pytest.raises(UnreadableFileError, match=r"'03/04/2026' could .* --dates day-first"):
        advice(close)
    assert advice(close, dates=DateOrder.DAY_FIRST) == ["same_day"]
    assert advice(close, dates=DateOrder.MONTH_FIRST) == ["see_gp"]


def test_a_column_written_both_ways_settles_nothing():
    with pytest.raises(UnreadableFileError, match="'01/02/1970' could have"):
        patients("Sex,DOB\nF,14/03/1968\nF,03/14/1968\nF,01/02/1970\n")


def test_an_order_that_the_file_contradicts_is_refused():
    with pytest.raises(UnreadableFileError, match="cannot be month-first"):
        patients("Sex,DOB\nF,14/03/1968\n", dates=DateOrder.MONTH_FIRST)


@pytest.mark.parametrize(
    ("day", "cause"), [("soon", "not a date"), ("2031-01-01", "in the future")]
)
def test_a_result_with_a_bad_date_is_kept_as_undated(day, cause):
    assert patients(f"HbA1c,HbA1c date\n97,{day}\n") == [
        {"hba1c_mmol_mol": 97, "faults": [f"hba1c_date is {cause}"]}
    ]


def test_an_appointments_date_does_not_make_a_result_recent():
    assert "hba1c_date" not in patients("Date,Name,Age,HbA1c\n2027-01-01,Ann,50,36\n")[0]
    assert "hba1c_date" not in patients("HbA1c,Appointment date\n36,2027-01-01\n")[0]


def test_a_title_can_say_which_way_round_its_dates_are():
    assert patients("DOB (mm/dd/yyyy)\n01/02/1970\n") == [{"date_of_birth": "1970-01-02"}]
