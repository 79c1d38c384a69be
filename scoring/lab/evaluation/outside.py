"""The shipped models in three public cohorts from Japan and India. See docs/fitting.md."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import PoissonRegressor
from sklearn.model_selection import KFold
from sklearn.preprocessing import StandardScaler

from scoring import inputs
from scoring.advice import FILE, Level, advise, floor_level
from scoring.fitted.models import DIABETES_10Y, UNDIAGNOSED_DIABETES, blood_test_threshold
from scoring.guidelines import NICE
from scoring.kinds import Floats, Mask
from scoring.lab.cohort import Cohort, CohortError, by_hba1c, described_by
from scoring.lab.evaluation.answers import risk_answers, unmeasured
from scoring.lab.evaluation.follow_up import side_by_side
from scoring.lab.evaluation.markdown import OUTSIDE, paragraph, table
from scoring.lab.metrics.calibration import observed_share
from scoring.model import Model
from scoring.people import People
from scoring.published.aric import ARIC

_NOW, _LATER = UNDIAGNOSED_DIABETES, DIABETES_10Y


def _read(path: Path, *outcomes: str) -> tuple[People, pd.DataFrame]:
    frame = pd.read_csv(path)
    if missing := [name for name in outcomes if name not in frame]:
        raise CohortError(f"{path} has no column `{missing[0]}`.")
    known = frame[[name for name in frame if name in inputs.BY_COLUMN]]
    rows = ({str(k): v for k, v in row.items() if pd.notna(v)} for row in known.to_dict("records"))
    return People.of(*rows), frame


def _cohort(model: Model, people: People, outcome: Floats | Mask) -> Cohort:
    return described_by(model, Cohort(people, outcome.astype(float), np.zeros(len(people))))


def _from_answers(model: Model, people: People) -> dict[str, Floats]:
    return {f"`{model.name}`": model.score(unmeasured(people)).value}


def _with_hba1c(nagala: Cohort, kerala: Cohort) -> Iterator[str]:
    """A trial model with a constant yearly rate, which ARIC's lack of HbA1c might call for."""

    def design(people: People) -> Floats:
        items = (inputs.AGE, inputs.SEX, inputs.HBA1C, inputs.FASTING_GLUCOSE, inputs.HDL)
        return np.column_stack([people.bmi, *(people[item] for item in items)])

    def aric(people: People) -> Floats:
        parent = np.nan_to_num(people[inputs.PARENT_DIABETES])
        return ARIC.score(people.replace({inputs.PARENT_DIABETES: parent})).value

    nagala, kerala = (c.take(~np.isnan(design(c.people).sum(axis=1))) for c in (nagala, kerala))
    scale = StandardScaler().fit(design(nagala.people))
    x, years = scale.transform(design(nagala.people)), np.asarray(nagala.years)
    rate, model = np.empty(len(x)), PoissonRegressor(alpha=0, solver="newton-cholesky")
    for train, test in KFold(5, shuffle=True, random_state=0).split(x):
        rate[test] = model.fit(x[train], (nagala.outcome / years)[train], years[train]).predict(
            x[test]
        )
    abroad = model.fit(x, nagala.outcome / years, years).predict(
        scale.transform(design(kerala.people))
    )
    yield paragraph(
        "A trial model of age, sex, BMI, HbA1c, fasting glucose and HDL was fitted on NAGALA. "
        "Here it is at nine years, cross-validated, with no diabetic parent assumed for `aric`:"
    )
    trial = "Trial model with HbA1c"
    at_nine_years = {trial: -np.expm1(-9 * rate), "`aric`": aric(nagala.people)}
    yield side_by_side(nagala, at_nine_years, 9, point_scores=())
    yield "And in Kerala at two years, with `aric` scaled to them at a constant rate:"
    scaled = 1 - (1 - aric(kerala.people)) ** (2 / 9)
    yield side_by_side(kerala, {trial: -np.expm1(-2 * abroad), "`aric`": scaled}, point_scores=())


def _referrals(label: str, cohort: Cohort) -> Iterator[tuple[str, ...]]:
    people = risk_answers(cohort.people)
    # The wider group has the same figure and every other rule.
    others = people.replace({inputs.ETHNICITY: inputs.ETHNICITY.position("asian")})
    for name, each in (("without the rule", others), ("with it", people)):
        tested = _NOW.score(each).value >= blood_test_threshold()
        tested |= floor_level(each, NICE) >= Level.BLOOD_TEST
        sent = advise(each, FILE, NICE).level >= Level.BLOOD_TEST
        shares = (
            f"{rows.mean():.1%} / {observed_share(rows[cohort.outcome == 1]):.1%}"
            for rows in (tested, sent)
        )
        yield f"{label}, {name}", *shares


def describe_outside(folder: Path) -> str:
    japan, n = _read(folder / "nagala.csv.gz", "y_diabetes", "y_years")
    kerala, k = _read(folder / "kerala.csv.gz", "y_diabetes_2y")
    india, i = _read(folder / "india.csv.gz", "y_fasting_glucose")
    nagala = Cohort(
        japan, n["y_diabetes"].to_numpy(float), np.zeros(len(n)), n["y_years"].to_numpy()
    )
    followed = described_by(_LATER, nagala)
    at_entry = by_hba1c(kerala, np.zeros(len(k)))[_NOW.name]
    in_two_years = _cohort(_LATER, kerala, k["y_diabetes_2y"].to_numpy())
    # The rule for South Asian people was chosen on the other rows.
    survey = _cohort(_NOW, india, i["y_fasting_glucose"].to_numpy() >= 126)
    survey = survey.take(np.arange(len(survey)) % 2 == 1)
    at_risk = Cohort(kerala, k["y_diabetes_2y"].to_numpy(), np.zeros(len(k)))
    no_glucose = at_entry.people.replace({inputs.FASTING_GLUCOSE: np.nan})
    today = {
        "With lipids and pressure": _NOW.score(no_glucose).value,
        "With fasting glucose too": _NOW.score(at_entry.people).value,
    }
    two_years = 1 - (1 - _LATER.score(unmeasured(in_two_years.people)).value) ** (2 / 10)
    blocks = [
        OUTSIDE,
        paragraph(
            f"These are the shipped models (`{_NOW.version}` and `{_LATER.version}`), which were "
            "not fitted on [these people](fitting.md#outside-the-us)."
        ),
        "### NAGALA, Japan: diabetes within ten years",
        "Okamura et al., Int J Obes 2019;43:139; Dryad 10.5061/dryad.8q0p192, CC0.",
        side_by_side(followed, _from_answers(_LATER, followed.people), 10),
        "### Kerala, India: HbA1c of 6.5% or more at entry",
        paragraph(
            "Kerala Diabetes Prevention Program: Thankappan et al., PLoS Med 2018;15:e1002575; "
            "figshare 10.6084/m9.figshare.5661610, CC BY 4.0."
        ),
        side_by_side(at_entry, _from_answers(_NOW, at_entry.people) | today),
        "### Kerala: diabetes within two years",
        side_by_side(in_two_years, {"`diabetes_10y`, scaled to two years": two_years}),
        "### India: fasting glucose of 126 mg/dL or more",
        paragraph(
            "Annual Health Survey 2014, five districts: Office of the Registrar General, India, "
            "Government Open Data License. Every second person is reported on."
        ),
        side_by_side(survey, _from_answers(_NOW, survey.people)),
        table(
            "The rule for South Asian people from 45 | Tested / found | With referrals for "
            "other reasons, such as very low weight",
            [*_referrals("India", survey), *_referrals("Kerala", at_entry)],
        ),
        "### Future risk from HbA1c, which is not shipped",
        *_with_hba1c(nagala, at_risk.take(~np.isnan(at_risk.outcome))),
    ]
    return "\n\n".join(blocks) + "\n"
