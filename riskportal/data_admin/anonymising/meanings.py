"""What each code and model in a release means, for its dictionary."""

from questionnaires.catalogue import INSTRUMENTS
from riskportal.data_admin.anonymising.columns import INSTRUMENT, PRACTICE, Column
from scoring.catalogue import MODELS

_PARENTS = {
    "white": "White",
    "aboriginal": "Aboriginal, as CANRISK groups it",
    "black": "Black",
    "east_asian": "East Asian",
    "south_asian": "South Asian",
    "other": "any other group",
}
_ANTIBODIES = {"negative": "not found", "positive": "found", "not_tested": "no test was done"}
_CODES = {
    "sex": {"female": "female", "male": "male"},
    "ethnicity": {
        "white": "White",
        "black_african": "Black African",
        "black_caribbean": "Black Caribbean",
        "black": "Black, not narrowed further",
        "south_asian": "South Asian",
        "east_asian": "East Asian",
        "asian": "Asian, not narrowed further",
        "hispanic": "Hispanic or Latino",
        "other": "any other group",
    },
    "education": {
        "below_secondary": "left before the end of secondary school",
        "secondary": "finished secondary school",
        "college": "some college or university, with no degree",
        "degree": "has a degree",
    },
    "mother_ethnicity": _PARENTS,
    "father_ethnicity": _PARENTS,
    "diabetes": {
        "none": "has not been diagnosed",
        "type1": "type 1",
        "type2": "type 2",
        "unsure": "not sure, another type, or does not know which",
    },
    "recent_test": {
        "none": "no test",
        "normal": "a normal result",
        "raised": "a bit high, which may be called prediabetes",
        "diabetes_range": "high enough to be diabetes",
        "result_unknown": "tested, and has not had the result",
    },
    "general_health": {
        code: f"rates their own health as {code.replace('_', ' ')}"
        for code in ("excellent", "very_good", "good", "fair", "poor")
    },
    "smoking": {"never": "has never smoked", "former": "used to smoke", "current": "smokes now"},
    "gad_antibodies": _ANTIBODIES,
    "ia2_antibodies": _ANTIBODIES,
    "advice": {
        "self_care": "no test or appointment is advised",
        "blood_test": "have a blood test",
        "see_gp": "see a doctor",
        "same_day": "get medical help the same day",
        "emergency": "get emergency help now",
    },
}
_NO_OR_YES = {"no": "the label is not true of them", "yes": "the label is true of them"}


def _of_code(column: Column, code: str) -> str:
    if column.name == INSTRUMENT.name:
        return str(INSTRUMENTS[code].title) if code in INSTRUMENTS else "a check since retired"
    return _CODES.get(column.name, _NO_OR_YES)[code]


def meaning(column: Column) -> str:
    if model := MODELS.get(column.name):
        return f"Outcome: {model.outcome.rstrip('.')}. Source: {model.source}"
    if column.name == PRACTICE.name:
        return "Each code stands for one practice, in this release only."
    return "; ".join(f"{code}: {_of_code(column, code)}" for code in column.codes)
