"""SCORE2-Diabetes: a first heart attack, stroke or cardiovascular death within ten years."""

import numpy as np

from scoring import inputs
from scoring.kinds import Floats
from scoring.model import Band, Estimate, Exclusion, Model, Note, Status
from scoring.people import People
from scoring.populations import outside_ages
from scoring.published.cardiovascular import FIRST_EVENT_IN_TYPE_2
from scoring.published.egfr import egfr
from scoring.text import gettext_noop as _

# Each region's scale1 and scale2 for men, then for women.
_REGIONS = {
    "low": (-0.5699, 0.7476, -0.7380, 0.7019),
    "moderate": (-0.1565, 0.8009, -0.3143, 0.7701),
    "high": (0.3207, 0.9360, 0.5710, 0.9369),
    "very_high": (0.5836, 0.8294, 0.9412, 0.8329),
}


def score2_risk(people: People) -> Estimate:
    male = people.among(inputs.SEX, "male")

    def by_sex(men: float | Floats, women: float | Floats) -> Floats:
        return np.where(male, men, women)

    filtration = egfr(people)
    age = (people[inputs.AGE] - 60) / 5
    smoker = people.among(inputs.SMOKING, "current")
    pressure = (people[inputs.SBP] - 120) / 20
    cholesterol = people.in_unit(inputs.TOTAL_CHOLESTEROL, "mmol_l") - 6
    hdl = (people.in_unit(inputs.HDL, "mmol_l") - 1.3) / 0.5
    onset = (people[inputs.AGE_AT_DIAGNOSIS] - 50) / 5
    hba1c = (people.in_unit(inputs.HBA1C, "mmol_mol") - 31) / 9.34
    kidney = (np.log(filtration) - 4.5) / 0.15

    predictor = (
        by_sex(0.5368, 0.6624) * age
        + by_sex(0.4774, 0.6139) * smoker
        + by_sex(0.1322, 0.1421) * pressure
        + by_sex(0.6457, 0.8096)  # diabetes, which everyone here has
        + by_sex(0.1102, 0.1127) * cholesterol
        + by_sex(-0.1087, -0.1568) * hdl
        + by_sex(-0.0672, -0.1122) * age * smoker
        + by_sex(-0.0268, -0.0167) * age * pressure
        + by_sex(-0.0983, -0.1272) * age  # age by diabetes
        + by_sex(-0.0181, -0.0200) * age * cholesterol
        + by_sex(0.0095, 0.0186) * age * hdl
        + by_sex(-0.0998, -0.1180) * onset
        + by_sex(0.0955, 0.1173) * hba1c
        + by_sex(-0.0591, -0.0640) * kidney
        + by_sex(0.0058, 0.0062) * kidney**2
        + by_sex(-0.0134, -0.0196) * age * hba1c
        + by_sex(0.0115, 0.0169) * age * kidney
    )
    log_hazard = predictor + np.log(-np.log(by_sex(0.9605, 0.9776)))
    table = np.array([_REGIONS[code] for code in inputs.REGION.codes])
    scales = table[people[inputs.REGION].astype(int)].T
    calibrated = by_sex(scales[0], scales[2]) + by_sex(scales[1], scales[3]) * log_hazard
    return Estimate.exact(
        -np.expm1(-np.exp(calibrated)),
        Note("needs egfr or creatinine", np.isnan(filtration)),
        Note("egfr estimated from creatinine", ~people.known(inputs.EGFR) & ~np.isnan(filtration)),
        Note("already at high risk with an eGFR under 60", filtration < 60),
        Note("already at high risk with albuminuria", people.yes(inputs.ALBUMINURIA)),
        Note(
            "already at high risk with familial hypercholesterolaemia",
            people.yes(inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA),
        ),
    )


SCORE2_DIABETES = Model(
    name="score2_diabetes",
    title=_("Heart attack or stroke in the next 10 years (SCORE2-Diabetes)"),
    outcome=_("have a heart attack or stroke in the next 10 years"),
    horizon_years=10,
    source="SCORE2-Diabetes Working Group, Eur Heart J 2023;44:2544; bands from ESC 2023",
    version="1",
    status=Status.PUBLISHED,
    compute=score2_risk,
    needs=(
        inputs.AGE,
        inputs.SEX,
        inputs.SMOKING,
        inputs.SBP,
        inputs.TOTAL_CHOLESTEROL,
        inputs.HDL,
        inputs.AGE_AT_DIAGNOSIS,
        inputs.HBA1C,
        inputs.REGION,
    ),
    uses=(
        inputs.EGFR,
        inputs.CREATININE,
        inputs.ALBUMINURIA,
        inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA,
    ),
    exclusions=(
        *FIRST_EVENT_IN_TYPE_2,
        outside_ages(40, 69),
        Exclusion("for an eGFR of 45 or more", lambda people: egfr(people) < 45),
    ),
    bands=(
        Band(
            0,
            _("Low risk"),
            _("Fewer than 5 in 100 people have a heart attack or stroke in 10 years."),
        ),
        Band(
            0.05,
            _("Moderate risk"),
            _("From 5 to 9 in 100 people have a heart attack or stroke in 10 years."),
        ),
        Band(
            0.10,
            _("High risk"),
            _("From 10 to 19 in 100 people have a heart attack or stroke in 10 years."),
        ),
        Band(
            0.20,
            _("Very high risk"),
            _("At least 20 in 100 people have a heart attack or stroke in 10 years."),
        ),
    ),
)
