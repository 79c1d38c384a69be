"""What a rule found in one person, in a few words for a clinician."""

from collections.abc import Callable

import numpy as np

from scoring import inputs
from scoring.advice.case import Case
from scoring.cut_offs import with_unit
from scoring.inputs import Source
from scoring.kinds import Choice, Number, day_from
from scoring.people import People
from scoring.published.at_diagnosis import bmi_at_diagnosis

Finding = Callable[[Case, int], str]


def _amount(people: People, item: Number, row: int) -> str:
    """In the unit that it was given in."""
    for unit in item.units:
        values = people.columns.get(item.column(unit))
        if values is not None and not np.isnan(values[row]):
            return with_unit(f"{round(values[row], 2):g}", unit)
    return ""


def _provenance(case: Case, item: Number, row: int) -> str:
    # The public give only a rough date, even for a finger-prick test. Staff give the day.
    people, source = case.people, inputs.SOURCE_OF[item]
    number = people[inputs.DATE_OF[item]][row]
    if np.isnan(number):
        when = ", date not given"
    elif (
        people.among(source, Source.SELF_REPORTED, Source.POINT_OF_CARE)[row]
        and item not in people.exact_dates
    ):
        when = f" around {day_from(number):%B %Y}"
    else:
        day = day_from(number)
        when = (
            f" on {day:%B} {day.day}, {day:%Y}"
            if case.month_first
            else f" on {day.day} {day:%B %Y}"
        )
    return when + (" (point of care)" if people.among(source, Source.POINT_OF_CARE)[row] else "")


def describe(case: Case, item: Number | Choice, row: int) -> str:
    """`HbA1c 45 mmol/mol on 3 March 2027`, or the label of a yes, or else nothing."""
    if isinstance(item, Choice):
        return item.label if case.people.yes(item)[row] else ""
    amount = _amount(case.people, item, row)
    return amount and f"{item.label} {amount}{_provenance(case, item, row)}"


def of(*items: Number | Choice) -> Finding:
    """Each of these that was measured, or was a yes."""
    return lambda case, row: "; ".join(filter(None, (describe(case, item, row) for item in items)))


def pressure(case: Case, row: int) -> str:
    people = case.people
    top, bottom = people[inputs.SBP][row], people[inputs.DBP][row]
    if np.isnan(top + bottom):
        return of(inputs.SBP, inputs.DBP)(case, row)
    return f"Blood pressure {top:g}/{bottom:g} mmHg{_provenance(case, inputs.SBP, row)}"


def blood_sugar(case: Case, row: int) -> str:
    """Every blood sugar result, led by the glucose if only that is raised."""
    tests = (inputs.HBA1C, inputs.FASTING_GLUCOSE, inputs.RANDOM_GLUCOSE)
    return of(*(tests if case.raised_hba1c[row] else (*tests[1:], tests[0])))(case, row)


def remembered_test(case: Case, row: int) -> str:
    people = case.people
    result = inputs.RECENT_TEST.codes[int(people[inputs.RECENT_TEST][row])].replace("_", " ")
    number = people[inputs.RECENT_TEST_DATE][row]
    when = "in the past year" if np.isnan(number) else f"around {day_from(number):%B %Y}"
    return f"Reports a blood sugar test {when}: {result}"


def bmi(case: Case, row: int) -> str:
    return f"BMI {case.people.bmi[row]:.1f}"


def type1_features(case: Case, row: int) -> str:
    onset, build = case.onset_age[row], bmi_at_diagnosis(case.people).values[row]
    parts = (
        "" if np.isnan(onset) else f"Onset at {onset:.0f}",
        "" if np.isnan(build) else f"BMI {build:.1f}",
        describe(case, inputs.AUTOIMMUNE_DISEASE, row),
    )
    return "; ".join(filter(None, parts))


def together(*findings: Finding) -> Finding:
    return lambda case, row: "; ".join(filter(None, (each(case, row) for each in findings)))


sugar_and_symptoms = together(blood_sugar, of(*inputs.SYMPTOMS, inputs.RAPID_ONSET))
