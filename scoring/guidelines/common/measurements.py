"""What each measured result means: its band, and whether it can be trusted."""

from collections.abc import Callable

from scoring import inputs
from scoring.advice.case import Case
from scoring.advice.rule import Guidance, Predicate
from scoring.guidelines.common.vital_signs import low_pressure, pressure_over_limit
from scoring.kinds import Mask, Number
from scoring.text import gettext_noop as _

_PH38 = "NICE PH38 [C]"
_NG3 = "NICE NG3 [C for glucose, S for HbA1c]"
_HBA1C_NORMAL = _("Your HbA1c is in the normal range")
_HBA1C_RAISED = _("Your HbA1c is in the high-risk range")
_GLUCOSE_NORMAL = _("Your fasting blood sugar is in the normal range")
_GLUCOSE_RAISED = _("Your fasting blood sugar is in the high-risk range")


def _diabetes_band(case: Case, test: Number) -> Mask:
    lines = case.cut_offs
    line = lines.diabetes_hba1c if test is inputs.HBA1C else lines.diabetes_glucose
    return case.screened & line.reached(case.people)


def _over_the_line(case: Case, test: Number) -> Mask:
    return case.raised_hba1c if test is inputs.HBA1C else case.raised_glucose


def raised(case: Case, test: Number) -> Mask:
    return (
        case.screened & _over_the_line(case, test) & ~_diabetes_band(case, test) & ~case.old(test)
    )


def _normal(case: Case, test: Number) -> Mask:
    low = case.cut_offs.low_glucose.under(case.people)
    doubted = case.hba1c_unreliable if test is inputs.HBA1C else low
    return case.screened & case.recent(test) & ~_over_the_line(case, test) & ~doubted


def _band(
    test: Number, band: Callable[[Case, Number], Mask], *, after_gestational: bool
) -> Predicate:
    return lambda case: band(case, test) & (case.after_gestational == after_gestational)


def pressure_in_range(case: Case) -> Mask:
    people = case.people
    measured = people.known(inputs.SBP) & people.known(inputs.DBP) & ~case.old(inputs.SBP)
    return measured & ~pressure_over_limit(case) & ~low_pressure(case)


def out_of_date(case: Case) -> Mask:
    people = case.people
    given = people.known(inputs.HBA1C) | people.known(inputs.FASTING_GLUCOSE)
    recent = case.recent(inputs.HBA1C) | case.recent(inputs.FASTING_GLUCOSE)
    return case.untested & given & ~recent & ~case.measured_raised


def _high_at_point_of_care(case: Case) -> Mask:
    hba1c = case.raised_hba1c & case.point_of_care(inputs.HBA1C)
    return case.screened & (
        hba1c | (case.raised_glucose & case.point_of_care(inputs.FASTING_GLUCOSE))
    )


BLOOD_SUGAR = (
    Guidance(
        name="result_out_of_date",
        heading=_("Your result may be out of date"),
        text=_(
            "It was not high, but it is over a year old or has no date. Blood sugar can change, so "
            "we have not relied on it."
        ),
        source="Our reading of NICE PH38",
        applies=out_of_date,
    ),
    Guidance(
        name="point_of_care",
        heading=_("A finger-prick test needs to be confirmed"),
        text=_("It is a good guide. But only a lab test on blood from a vein can say for sure."),
        source="WHO 2011; UK expert guidance [C]",
        applies=_high_at_point_of_care,
    ),
    Guidance(
        name="hba1c_unreliable",
        heading=_("Your HbA1c may not be right for you"),
        text=_(
            "HbA1c shows blood sugar over the last few months, so it can miss a fast rise. "
            "Some health conditions and medicines can also make it read too high or too low. "
            "Your answers mean that a doctor should not rely on it alone."
        ),
        source="WHO 2011; John 2012 [C; S for birth, transfusion, spleen and antiretrovirals]",
        beside_urgent_advice=True,
        applies=lambda case: (
            case.hba1c_unreliable & ~case.cut_offs.very_low_hba1c.under(case.people)
        ),
    ),
    Guidance(
        name="hba1c_diabetes_range",
        heading=_("Your HbA1c is in the diabetes range"),
        text=_("This range starts at %(diabetes_hba1c)s. One result is not a diagnosis."),
        source="WHO 2011 [C]",
        beside_urgent_advice=True,
        applies=lambda case: _diabetes_band(case, inputs.HBA1C),
    ),
    Guidance(
        name="glucose_diabetes_range",
        heading=_("Your fasting blood sugar is in the diabetes range"),
        text=_("This range starts at %(diabetes_glucose)s. One result is not a diagnosis."),
        source="WHO 2006 [C]",
        beside_urgent_advice=True,
        applies=lambda case: _diabetes_band(case, inputs.FASTING_GLUCOSE),
    ),
    Guidance(
        name="hba1c_high_risk",
        heading=_HBA1C_RAISED,
        text=_("This range is %(raised_hba1c_band)s. Some people call it prediabetes."),
        source=_PH38,
        applies=_band(inputs.HBA1C, raised, after_gestational=False),
    ),
    Guidance(
        name="hba1c_high_risk_after_gestational",
        heading=_HBA1C_RAISED,
        text=_(
            "After diabetes in pregnancy, this range is %(raised_hba1c_after_gestational_band)s. "
            "It starts lower than it does for other people."
        ),
        source=_NG3,
        applies=_band(inputs.HBA1C, raised, after_gestational=True),
    ),
    Guidance(
        name="glucose_high_risk",
        heading=_GLUCOSE_RAISED,
        text=_("This range is %(raised_glucose_band)s. Some people call it prediabetes."),
        source=_PH38,
        applies=_band(inputs.FASTING_GLUCOSE, raised, after_gestational=False),
    ),
    Guidance(
        name="glucose_high_risk_after_gestational",
        heading=_GLUCOSE_RAISED,
        text=_(
            "After diabetes in pregnancy, this range is %(raised_glucose_after_gestational_band)s."
        ),
        source=_NG3,
        applies=_band(inputs.FASTING_GLUCOSE, raised, after_gestational=True),
    ),
    Guidance(
        name="hba1c_normal",
        heading=_HBA1C_NORMAL,
        text=_("It is under %(raised_hba1c)s, where the high-risk range starts."),
        source=_PH38,
        applies=_band(inputs.HBA1C, _normal, after_gestational=False),
    ),
    Guidance(
        name="hba1c_normal_after_gestational",
        heading=_HBA1C_NORMAL,
        text=_(
            "It is under %(raised_hba1c_after_gestational)s. After diabetes in pregnancy you "
            "still have some risk, so you need a test each year."
        ),
        source=_NG3,
        applies=_band(inputs.HBA1C, _normal, after_gestational=True),
    ),
    Guidance(
        name="glucose_normal",
        heading=_GLUCOSE_NORMAL,
        text=_("It is under %(raised_glucose)s, where the high-risk range starts."),
        source=_PH38,
        applies=_band(inputs.FASTING_GLUCOSE, _normal, after_gestational=False),
    ),
    Guidance(
        name="glucose_normal_after_gestational",
        heading=_("Your fasting blood sugar is below the high-risk range"),
        text=_(
            "It is under %(raised_glucose_after_gestational)s. After diabetes in pregnancy you "
            "still have some risk, so you need a test each year."
        ),
        source=_NG3,
        applies=_band(inputs.FASTING_GLUCOSE, _normal, after_gestational=True),
    ),
)

PRESSURE_IN_DIABETES = Guidance(
    name="pressure_in_range_in_diabetes",
    heading=_("Your blood pressure is within the usual target"),
    text=_("With type 2 diabetes, you should have it checked at least once a year."),
    source="NICE NG136 [S]",
    # Kidney disease can call for a lower target, which we cannot work out.
    applies=lambda case: (
        case.adult_type2
        & pressure_in_range(case)
        & ~case.people.yes(inputs.ALBUMINURIA)
        & ~(case.egfr < case.cut_offs.reduced_egfr.limit)
    ),
)
