import io
import json
import re

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
import weasyprint

from riskportal.data_admin.anonymising import Refusal, safe_count
from riskportal.data_admin.anonymising.releasing import Frozen
from riskportal.data_admin.anonymising.spreadsheets import write_csv, write_xlsx
from scoring import inputs
from tests.riskportal.data_admin.anonymising.made_up import crowd, download, outcome_of, table

AWKWARD = pa.record_batch({"text": ["=1+1", "ł, x"], "number": [-2.3, None]})
REASONS = ["not_asked", "not_applicable", "dont_know", "declined"]


@pytest.fixture(scope="module")
def frozen():
    return outcome_of(crowd()).frozen


def test_in_csv_a_formula_is_defused_a_number_is_not_and_excel_is_told_the_encoding():
    output = io.BytesIO()
    write_csv([AWKWARD], output)
    assert output.getvalue() == '\ufefftext,number\n\'=1+1,-2.3\n"ł, x",\n'.encode()


def test_in_xlsx_text_stays_text_and_numbers_stay_numbers():
    output = io.BytesIO()
    write_xlsx({"sheet": [AWKWARD, pa.record_batch({"text": ["5-9"], "number": [1.0]})]}, output)
    sheet = openpyxl.load_workbook(output)["sheet"]
    found = [(sheet[at].value, sheet[at].data_type) for at in ("A2", "B2", "A3", "A4")]
    assert found == [("=1+1", "s"), (-2.3, "n"), ("ł, x", "s"), ("5-9", "s")]


@pytest.mark.parametrize("name", ["responses.csv", "dictionary.csv", "summary.csv"])
def test_no_cell_is_spelt_like_a_date_or_a_formula(name):
    frozen = outcome_of(crowd(instrument="=1+1", instrument_version="5-9")).frozen
    cells = pd.read_csv(io.BytesIO(download(frozen, name)), dtype=str).stack().dropna()
    assert not [cell for cell in cells if re.match(r"\d+ ?[-/:–] ?\d+|[=+@-]", cell)]


def test_csv_xlsx_and_parquet_hold_the_same_table(frozen):
    rows = table(frozen)
    for other in (
        pd.read_excel(io.BytesIO(download(frozen, "responses.xlsx"))),
        pd.read_parquet(io.BytesIO(download(frozen, "responses.parquet"))),
    ):
        pd.testing.assert_frame_equal(other.astype(rows.dtypes.to_dict()), rows)


@pytest.mark.parametrize("name", ["responses.csv", "dictionary.csv", "summary.csv", "report.html"])
def test_a_stored_release_gives_the_same_bytes_again(frozen, name):
    stored = Frozen(frozen.parquet, json.loads(json.dumps(frozen.facts, sort_keys=True)))
    assert download(stored, name) == download(frozen, name)


def test_the_dictionary_has_a_line_for_each_column_with_units_codes_and_versions(frozen):
    dictionary = table(frozen, "dictionary.csv").set_index("column")
    assert list(dictionary.index) == list(table(frozen).columns)
    assert dictionary.loc["hba1c_mmol_mol", ["privacy", "unit"]].tolist() == [
        "sensitive",
        "mmol/mol",
    ]
    assert dictionary.loc["sex", "codes"] == "female; male"
    assert "diabetes-risk version 3" in dictionary.loc["instrument", "versions"]


def test_the_kinds_of_unknown_differ_while_numbers_still_read_as_numbers():
    reasons = [*np.repeat(REASONS, 5), *[None] * 20]
    frame = crowd(
        40,
        smoking=reasons[:20] + ["never"] * 20,
        sbp_mmhg=[np.nan] * 20 + [120] * 19 + [200],
        sbp_mmhg_unknown=reasons,
    )
    rows = table(outcome_of(frame, columns=["smoking", "sbp_mmhg"]).frozen)
    assert rows["sbp_mmhg"].dtype == float
    assert set(rows["smoking"]) == {"never", *REASONS}
    assert set(rows["sbp_mmhg_unknown"]) == {"known", "suppressed", *REASONS}


def test_a_release_too_long_for_excel_is_refused(frozen):
    rows = pd.DataFrame({"age": np.zeros(1_048_576)})  # the heading needs a row too
    with pytest.raises(Refusal, match="CSV or Parquet"):
        download(Frozen(rows.to_parquet(), frozen.facts), "responses.xlsx")


def test_the_report_prints_on_one_page_with_every_quasi_identifier():
    every = {
        item.name: item.codes[0] if hasattr(item, "codes") else 60
        for item in inputs.ALL
        if item.privacy == "quasi_identifier"
    }
    page = download(outcome_of(crowd(**every), k=7).frozen, "report.html").decode()
    assert "groups of at least 7" in page
    assert len(weasyprint.HTML(string=page).render().pages) == 1


def test_summary_tables_count_the_released_rows_rounded_with_small_counts_hidden():
    smoking = ["never"] * 284 + ["former"] * 13 + ["current"] * 3
    frozen = outcome_of(crowd(smoking=smoking), columns=["smoking"]).frozen
    people = table(frozen, "summary.csv").set_index("value")["people"]
    assert people.dropna().to_dict() == {"never": 285, "former": 15}
    assert {"current", "declined"} <= set(people.index)


def test_summary_tables_break_results_down_by_age(frozen):
    rows = table(frozen)
    expected = ((rows["age"] >= 70) & (rows["hba1c_mmol_mol"] < 42)).sum()
    summary = table(frozen, "summary.csv").set_index(["column", "value", "by", "by_value"])
    shown = summary["people"].to_dict()["hba1c_mmol_mol", "under 42", "age", "70 or over"]
    assert abs(shown - expected) <= 2


@pytest.mark.parametrize("k", range(5, 16))
def test_a_shown_count_stands_for_five_true_counts_and_none_under_k(k):
    shown = pd.Series([safe_count(count, k) for count in range(103)])
    assert shown[:k].isna().all()
    assert set(shown.value_counts()) == {5}
