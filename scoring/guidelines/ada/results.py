"""Where prediabetes is handled differently from the shared rules."""

from dataclasses import replace

from scoring import inputs
from scoring.advice import Guidance, Purpose, Rule
from scoring.advice.case import Case
from scoring.guidelines.ada import programme
from scoring.guidelines.ada.screening import normal_in_past_3_years
from scoring.guidelines.common import measurements, results
from scoring.kinds import Mask

PREDIABETES: Rule = replace(
    results.FOR_THE_PROGRAMME, applies=lambda case: case.in_high_risk_band & programme.suits(case)
)


def _not_relied_on(case: Case) -> Mask:
    counts = normal_in_past_3_years(case) & ~case.is_for(Purpose.BLOOD_RESULTS)
    return measurements.out_of_date(case) & ~counts


_APPLIES = {
    "result_out_of_date": _not_relied_on,
    # The range is the same after gestational diabetes, so one sentence serves everyone.
    "hba1c_high_risk": lambda case: measurements.raised(case, inputs.HBA1C),
    "glucose_high_risk": lambda case: measurements.raised(case, inputs.FASTING_GLUCOSE),
}

MEANINGS: tuple[Guidance, ...] = tuple(
    replace(item, applies=_APPLIES.get(item.name, item.applies))
    for item in measurements.BLOOD_SUGAR
    if not item.name.endswith("high_risk_after_gestational")
)
