"""Adult participants of every cycle, in our inputs' columns.

Values are held as `People` holds them: a choice is its code's position, so yes is 1 and no is 0.
A question that a cycle did not ask is NaN. Height, weight and waist are measured; earlier weights
are recalled.
"""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd

from scoring import inputs
from scoring.kinds import Choice, Number
from scoring.lab.nhanes.answers import (
    amount,
    answer,
    any_answer,
    coded,
    first_known,
    recalled_kg,
    yes_or_no,
)
from scoring.lab.nhanes.tables import read_table
from scoring.people import People

Columns = dict[str, pd.Series]
Reader = Callable[[str], pd.DataFrame]

TABLES = (
    *("DEMO", "BMX", "WHQ", "DIQ", "RHQ", "MCQ", "BPQ", "HUQ", "RXQ_RX", "SMQ", "PAQ", "BPX"),
    *("GHB", "GLU", "TCHOL", "HDL", "TRIGLY", "BIOPRO", "ALB_CR", "CBC", "FASTQX"),
)
"""Every table that the participants are read from."""

_FASTING_HOURS, _METER_ERROR = 8, 0.075

# Days a week and minutes a day, behind each gate: work, travel and leisure.
_ACTIVITIES = {
    "PAQ605": ("PAQ610", "PAD615"),
    "PAQ620": ("PAQ625", "PAD630"),
    "PAQ635": ("PAQ640", "PAD645"),
    "PAQ650": ("PAQ655", "PAD660"),
    "PAQ665": ("PAQ670", "PAD675"),
}


def _person(read: Reader) -> Columns:
    demo = read("DEMO")
    groups = {1: "hispanic", 2: "hispanic", 3: "white", 4: "black", 6: "asian", 7: "other"}
    # Before 2011 "other" (5) includes Asian participants, so their group is unknown.
    ethnicity = coded(first_known(demo, "RIDRETH3", "RIDRETH1"), inputs.ETHNICITY, groups)
    schooling = {1: "below_secondary", 2: "below_secondary", 3: "secondary", 4: "college"}
    return {
        "cycle": demo["cycle"],
        "age": demo["RIDAGEYR"],
        "sex": coded(demo["RIAGENDR"], inputs.SEX, {1: "male", 2: "female"}),
        "ethnicity": ethnicity,
        "education": coded(demo["DMDEDUC2"], inputs.EDUCATION, {**schooling, 5: "degree"}),
        "pregnant": yes_or_no(demo["RIDEXPRG"] == 1, demo["RIDEXPRG"] != 3),
    }


def _body(read: Reader) -> Columns:
    measured, recalled = read("BMX"), read("WHQ")
    return {
        "height_cm": measured["BMXHT"],
        "weight_kg": measured["BMXWT"],
        "waist_cm": measured["BMXWAIST"],
        "weight_year_ago_kg": recalled_kg(recalled["WHD050"]),
        "weight_at_25_kg": recalled_kg(recalled["WHD120"]),
        "heaviest_weight_kg": recalled_kg(recalled["WHD140"]),
    }


def _diabetes(read: Reader) -> Columns:
    table, women = read("DIQ"), read("RHQ")
    told = table["DIQ010"]
    diagnosed_at = first_known(table, "DID040", "DID040Q", "DIQ040Q").replace(666, 0)
    in_infancy = first_known(table, "DID040G", "DIQ040G") == 2
    ever_pregnant = women["RHQ131"].where(women["cycle"] >= 2007)
    # "Borderline" in pregnancy (3) is not gestational diabetes.
    gestational = answer(women["RHQ162"].replace(3, 2), ever_pregnant)
    return {
        # NHANES does not ask the type; nine in ten diagnosed adults have type 2.
        "diabetes": coded(told, inputs.DIABETES, {1: "type2", 2: "none", 3: "none", 9: "unsure"}),
        "age_at_diagnosis": amount(diagnosed_at, below=666).mask(in_infancy, 0),
        "insulin": answer(table["DIQ050"]),
        # Before 2005 only a volunteered "borderline" (3) is recorded, so nobody is a known no.
        "high_glucose_ever": yes_or_no((told == 3) | (table["DIQ160"] == 1), table["DIQ160"] == 2),
        "gestational_diabetes": gestational,
        "large_baby": answer(women["RHQ172"], ever_pregnant),
    }


def _family(read: Reader) -> Columns:
    """Until 2004 each relative was named; since then one question covers parents and siblings."""
    table = read("MCQ")
    listed = table["MCQ250A"].isin([1, 2]) & ~table["MCQ260AA"].isin([77, 99])

    def named(letters: str) -> pd.Series:
        ticked = table[[f"MCQ260A{letter}" for letter in letters]].lt(77).any(axis=1)
        return yes_or_no(ticked, listed)

    return {
        "family_diabetes": answer(table["MCQ300C"]).fillna(named("ABGH")),
        "parent_diabetes": named("AB"),
        "mother_diabetes": named("A"),
        "father_diabetes": named("B"),
        "sibling_diabetes": named("GH"),
        "wider_family_diabetes": named("CDEFI"),
    }


def _history(read: Reader) -> Columns:
    pressure, conditions, medicines = read("BPQ"), read("MCQ"), read("RXQ_RX")
    # Never having had it measured skips the question about a diagnosis.
    hypertension = pressure["BPQ020"].mask(pressure["BPQ010"] == 5, 2)
    cholesterol = pressure["BPQ080"].fillna(pressure["BPQ060"].where(pressure["BPQ060"] == 2))
    # Since 2011 people without high cholesterol are asked about medicine too; before, they were
    # not. Keeping the earlier skip makes the answer mean the same in every cycle.
    treated = answer(pressure["BPQ100D"], pressure["BPQ090D"]).mask(cholesterol == 2, 0)
    takes_none = first_known(medicines, "RXDUSE", "RXD030") == 2
    health = dict(enumerate(inputs.GENERAL_HEALTH.codes, start=1))
    return {
        "high_blood_pressure": answer(hypertension),
        "bp_medicine": answer(pressure["BPQ050A"], pressure["BPQ040A"], hypertension),
        "bp_medicine_ever": answer(pressure["BPQ040A"], hypertension),
        "high_cholesterol": answer(cholesterol),
        "cholesterol_medicine": treated,
        "medicines_count": first_known(medicines, "RXDCOUNT", "RXD295").mask(takes_none, 0),
        "heart_disease": any_answer(conditions[["MCQ160B", "MCQ160C", "MCQ160D", "MCQ160E"]]),
        "stroke": answer(conditions["MCQ160F"]),
        "general_health": coded(read("HUQ")["HUQ010"], inputs.GENERAL_HEALTH, health),
    }


def _habits(read: Reader) -> Columns:
    smoking, activity = read("SMQ"), read("PAQ")
    smokes = smoking["SMQ040"].mask(smoking["SMQ020"] == 2, 0)
    status = {0: "never", 1: "current", 2: "current", 3: "former"}
    # 3 is "unable to".
    leisure_until_2006 = any_answer(activity[["PAD200", "PAD320"]].replace(3, 2))
    minutes = pd.concat(
        [
            (amount(activity[days], 77) * amount(activity[length], 7777)).mask(
                activity[gate] == 2, 0
            )
            for gate, (days, length) in _ACTIVITIES.items()
        ],
        axis=1,
    )
    weekly, complete = minutes.sum(axis=1), minutes.notna().all(axis=1)
    return {
        "smoking": coded(smokes, inputs.SMOKING, status),
        "smokes_daily": yes_or_no(smokes == 1, smokes.isin([0, 2, 3])),
        "active": any_answer(activity[["PAQ650", "PAQ665"]]).fillna(leisure_until_2006),
        "active_daily": yes_or_no(weekly >= 7 * 30, complete),
        "active_weekly": yes_or_no(weekly >= 150, complete),
    }


def _measurements(read: Reader) -> Columns:
    table, urine = read("BPX"), read("ALB_CR")
    albumin_mg_g = 100 * urine["URXUMA"] / urine["URXUCR"]
    return {
        "sbp_mmhg": table.filter(regex=r"^BPXSY\d").mean(axis=1),
        # A diastolic reading of zero means that the sound never stopped.
        "dbp_mmhg": table.filter(regex=r"^BPXDI\d").replace(0, np.nan).mean(axis=1),
        "pulse_bpm": table["BPXPLS"],
        "hba1c_percent": read("GHB")["LBXGH"],
        "fasting_glucose_mg_dl": read("GLU")["LBXGLU"],
        "total_cholesterol_mg_dl": read("TCHOL")["LBXTC"],
        "hdl_mg_dl": first_known(read("HDL"), "LBDHDD", "LBXHDD", "LBDHDL"),
        "triglycerides_mg_dl": read("TRIGLY")["LBXTR"],
        "creatinine_mg_dl": first_known(read("BIOPRO"), "LBXSCR", "LBDSCR"),
        "albuminuria": yes_or_no(albumin_mg_g >= 30, albumin_mg_g < 30),
    }


def _routine(read: Reader) -> Columns:
    """Bloods as drawn. A random glucose is one without a fast, with a meter's error added."""
    blood, hours = read("BIOPRO"), read("FASTQX")["PHAFSTHR"]
    error = np.random.default_rng(0).normal(1, _METER_ERROR, len(blood))
    return {
        "triglycerides_mg_dl": blood["LBXSTR"],
        "fasting_glucose_mg_dl": read("GLU")["LBXGLU"].where(hours >= _FASTING_HOURS),
        "alt_u_l": blood["LBXSATSI"],
        "ast_u_l": blood["LBXSASSI"],
        "ggt_u_l": blood["LBXSGTSI"],
        "wbc_10e9_l": read("CBC")["LBXWBCSI"],
        "random_glucose_mg_dl": (blood["LBXSGL"] * error).round().where(hours < _FASTING_HOURS),
    }


def _without_implausible(frame: pd.DataFrame) -> pd.DataFrame:
    """Blank what a form or a file would refuse."""
    limits = {
        item.column(unit): unit
        for item in inputs.ALL
        if isinstance(item, Number)
        for unit in item.units
    }
    plausible = {
        column: frame[column].where(frame[column].between(unit.low, unit.high))
        for column, unit in limits.items()
        if column in frame
    }
    return frame.assign(**plausible)


def read_for(folder: Path, index: pd.Index, table: str) -> pd.DataFrame:
    """A table with one row for each of these participants, empty for those whom it lacks."""
    rows = read_table(folder, table)
    return rows[~rows.index.duplicated()].reindex(index)


@cache
def _harmonise(folder: Path) -> pd.DataFrame:
    demo = read_table(folder, "DEMO")
    # Most of the questions start at 20.
    read = partial(read_for, folder, demo.index[demo["RIDAGEYR"] >= 20])
    parts = (_person, _body, _diabetes, _family, _history, _habits, _measurements)
    columns = {name: values for part in parts for name, values in part(read).items()}
    return _without_implausible(pd.DataFrame(columns))


def read_participants(folder: Path) -> pd.DataFrame:
    """Everyone aged 20 or more, indexed by SEQN, with `cycle` and a column for each input."""
    return _harmonise(folder).copy()


def read_for_screening(folder: Path) -> pd.DataFrame:
    """With routine bloods, and raised glucose unknown before 2005: yeses alone would bias a fit."""
    frame = read_participants(folder)
    frame.loc[frame["cycle"] < 2005, "high_glucose_ever"] = np.nan
    return _without_implausible(frame.assign(**_routine(partial(read_for, folder, frame.index))))


def to_people(frame: pd.DataFrame) -> People:
    """The frame's input columns; any others are left out."""
    columns = {name: frame[name].to_numpy(float) for name in frame if name in inputs.BY_COLUMN}
    return People({str(name): values for name, values in columns.items()}, len(frame))


def in_words(frame: pd.DataFrame) -> pd.DataFrame:
    """The frame with each choice as its code, as `score` reads it from a file."""
    words = {
        item.name: frame[item.name].map(dict(enumerate(item.codes)))
        for item in inputs.ALL
        if isinstance(item, Choice) and item.name in frame
    }
    return frame.assign(**words)
