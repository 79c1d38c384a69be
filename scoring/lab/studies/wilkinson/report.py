"""Wilkinson's findings beside the paper's."""

from itertools import product

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from scoring import inputs
from scoring.kinds import Floats, Mask
from scoring.lab.metrics.calibration import calibration, calibration_curve
from scoring.lab.metrics.decision import decision_curve
from scoring.lab.metrics.discrimination import auc, compare_aucs
from scoring.lab.metrics.interval import Interval
from scoring.lab.metrics.thresholds import roc
from scoring.lab.studies.document import NO_FIGURE, Cells, Section, Table, beside, p_value, shown
from scoring.lab.studies.plots import Panel, Series, dot_plot, panel_plot
from scoring.lab.studies.study import Study
from scoring.lab.studies.wilkinson import cohort, models, paper
from scoring.lab.studies.wilkinson.analysis import Findings, analyse
from scoring.lab.studies.wilkinson.models import BINARY, MAIN, MALE, WHITE


def _parts(findings: Findings) -> tuple[Mask, Mask]:
    return ~findings.cohort.validation, findings.cohort.validation


def _races(findings: Findings) -> dict[str, Mask]:
    white = findings.predictors[WHITE].to_numpy(bool)
    black = findings.cohort.people.among(inputs.ETHNICITY, *inputs.BLACK_GROUPS)
    races = {"Black": black, "White": white, "Other": ~black & ~white}
    return {name: rows for name, rows in races.items() if rows.any()}


def _summary(findings: Findings) -> Section:
    outcome, predictors, parts = findings.cohort.outcome, findings.predictors, _parts(findings)
    main, binary = (
        [shown(auc(outcome[rows], findings.bayesian[name][rows]).value) for rows in parts]
        for name in (MAIN, BINARY)
    )
    means = ", and ".join(
        f"{findings.cohort.cmds[rows].mean():.2f} in {race} participants "
        f"(paper: {paper.MEAN_AND_MEDIAN_RISK.get(race, (NO_FIGURE,))[0]})"
        for race, rows in _races(findings).items()
    )
    points = [
        (
            f"The Bayesian model has an AUC of {main[0]} in development (paper: "
            f"{paper.DEVELOPMENT_AUC[MAIN]}) and {main[1]} in validation (paper: "
            f"{paper.VALIDATION_AUC[MAIN]})."
        ),
        (
            f"With the traits cut at ATP III's limits it has {binary[0]} (paper: "
            f"{paper.DEVELOPMENT_AUC[BINARY]}) and {binary[1]}."
        ),
        f"The mean risk from the cmds equation is {means}.",
    ]
    measures = {
        "People": ([rows.sum() for rows in parts], paper.PEOPLE, ",.0f"),
        "Cases": ([outcome[rows].sum() for rows in parts], paper.CASES, ",.0f"),
    } | {
        label: ([values[rows].mean() for rows in parts], theirs, spec)
        for label, values, theirs, spec in (
            ("Mean age", predictors[models.AGE], paper.MEAN_AGE, ".1f"),
            ("Mean BMI", predictors[models.BMI], paper.MEAN_BMI, ".2f"),
            ("Not white", 1 - predictors[WHITE], paper.BLACK, ".0%"),
            ("Male", predictors[MALE], paper.MALE, ".1%"),
        )
    }
    table: Cells = [
        [label, *(beside(*pair, spec) for pair in zip(ours, theirs, strict=True))]
        for label, (ours, theirs, spec) in measures.items()
    ]
    return Section(
        "Summary", [points, Table("Cohort", ["Measure", "Development", "Validation"], table)]
    )


def _performance(findings: Findings, caption: str, risks: dict[str, Floats]) -> Table:
    outcome, (development, validation) = findings.cohort.outcome, _parts(findings)
    case, main = outcome[validation], findings.bayesian[MAIN][validation]
    rows: Cells = [
        [
            name,
            beside(auc(outcome[development], risk[development]), paper.DEVELOPMENT_AUC.get(name)),
            beside(auc(case, risk[validation]), paper.VALIDATION_AUC.get(name)),
            NO_FIGURE
            if name == MAIN
            else p_value(compare_aucs(case, risk[validation], main).p_value),
            shown(np.square(risk[validation] - case).mean(), ".4f"),
            shown(np.mean((risk[validation] >= 0.5) != case), ".1%"),
        ]
        for name, risk in risks.items()
    ]
    header = ["Model", "AUC, development", "AUC, validation", "p against main effects"]
    return Table(caption, [*header, "Mean squared error", "Misclassified"], rows)


def _comparisons(findings: Findings) -> Section:
    validation = findings.cohort.validation
    case = findings.cohort.outcome[validation]
    risks = {
        n: findings.bayesian[n][validation] for n in (MAIN, BINARY, models.FRAMINGHAM, models.ADA)
    }
    thresholds = np.linspace(0.01, 0.4, 40)
    decisions = {name: decision_curve(case, risk, thresholds) for name, risk in risks.items()}
    everyone = decisions[MAIN].everyone
    benefits = [Series(name, thresholds, curve.model) for name, curve in decisions.items()]
    benefits.append(Series("Treat everyone", thresholds[everyone > 0], everyone[everyone > 0]))
    curves = [Series.of_roc(name, roc(case, risk)) for name, risk in risks.items()]
    rivals = {MAIN: findings.bayesian[MAIN]} | findings.rivals
    return Section(
        "Comparing models",
        [
            (
                "Development figures are cross-validated. DeLong's test, the squared error and the "
                "share misclassified at a risk of one half are from the validation part."
            ),
            _performance(findings, "Bayesian logistic regression", findings.bayesian),
            panel_plot(
                "Continuous traits against binary traits and older scores, in validation",
                "ROC curves and decision curves for four models. The table gives their AUCs.",
                [
                    Panel("ROC curves", "1 − specificity", "Sensitivity", curves, diagonal=True),
                    Panel("Decision curves", "Risk threshold", "Net benefit", benefits, "x"),
                ],
            ),
            (
                "The paper says that its model beat all four rival learners. The figures are not "
                "in its text."
            ),
            _performance(findings, "Rival learners on the main effects", rivals),
        ],
    )


def _odds_ratio(log_odds: Interval, step: float = 1) -> Interval:
    return Interval(*np.exp(step * np.array([log_odds.value, log_odds.low, log_odds.high])))


def _trait_panel(findings: Findings, trait: str) -> Panel:
    predictors, series = findings.predictors, []
    values = np.linspace(predictors[trait].quantile(0.01), predictors[trait].quantile(0.99), 30)
    for race, sex in product(_races(findings), ("women", "men")):
        typical = pd.DataFrame([predictors.mean()] * len(values))
        typical[trait], typical[WHITE], typical[MALE] = values, race == "White", sex == "men"
        series.append(Series(f"{race} {sex}", values, findings.model.predict_proba(typical)[:, 1]))
    return Panel("", trait, "Risk", series, "y")


def _effects(findings: Findings) -> Section:
    predictors, outcome = findings.predictors, findings.cohort.outcome
    fitted = zip(predictors.columns, findings.model.coefficients, strict=True)
    # A predictor that is the same for everyone would show only its prior.
    effects = {name: effect for name, effect in fitted if predictors[name].nunique() > 1}
    steps = {name: predictors[name].std() if name in models.TRAITS else 1 for name in effects}
    ratios = {name.split(",")[0]: _odds_ratio(effects[name], steps[name]) for name in effects}
    rows: Cells = [[n, beside(_odds_ratio(e), paper.ODDS_RATIO.get(n))] for n, e in effects.items()]
    waist, bmi = findings.cohort.people[inputs.WAIST], predictors[models.BMI]
    pairs: dict[str, tuple[ArrayLike, ArrayLike, float]] = {
        "Waist and BMI": (waist, bmi, paper.WAIST_WITH_BMI),
        "Waist and the outcome": (waist, outcome, paper.WAIST_OR_BMI_WITH_OUTCOME),
        "BMI and the outcome": (bmi, outcome, paper.WAIST_OR_BMI_WITH_OUTCOME),
        "Systolic and diastolic": (
            predictors[models.SBP],
            predictors[models.DBP],
            paper.SBP_WITH_DBP,
        ),
    }
    correlations: Cells = [
        [name, beside(np.corrcoef(np.array([first, second]))[0, 1], theirs, ".2f")]
        for name, (first, second, theirs) in pairs.items()
    ]
    return Section(
        "What drives the risk",
        [
            (
                "In the paper every predictor but sex and diastolic pressure was significant, and "
                "risk fell with age."
            ),
            Table("Main effects", ["Predictor", "Odds ratio for one unit"], rows),
            dot_plot(
                "Odds ratios on one scale",
                "The odds ratios of the table above, for a standard deviation of each trait.",
                {"": {"Odds ratio": ratios}},
                "Odds ratio for one standard deviation, or for being male or white",
                reference=1,
            ),
            panel_plot(
                "Risk across each trait, with the others at their means",
                "Predicted risk against each of seven traits, by sex and race.",
                [_trait_panel(findings, trait) for trait in models.TRAITS],
                columns=3,
            ),
            Table("Correlations", ["Pair", "Pearson's r"], correlations),
        ],
    )


def _distribution(findings: Findings) -> Section:
    cmds, outcome, races = findings.cohort.cmds, findings.cohort.outcome, _races(findings)
    edges = np.linspace(0, 1, 26)
    middles, spread, agreement = (edges[1:] + edges[:-1]) / 2, [], []
    rows: Cells = []
    for race, members in races.items():
        mean, median = paper.MEAN_AND_MEDIAN_RISK.get(race, (None, None))
        risk = cmds[members]
        averages = beside(risk.mean(), mean, ".2f"), beside(np.median(risk), median, ".2f")
        rows.append([race, f"{members.sum():,}", *averages])
        spread.append(Series(race, middles, np.histogram(risk, edges)[0] / len(risk)))
        curve = calibration_curve(outcome[members], findings.bayesian[MAIN][members], groups=5)
        agreement.append(Series.of_calibration(race, curve))
    validation = findings.cohort.validation
    fit = calibration(outcome[validation], findings.bayesian[MAIN][validation])
    return Section(
        "The spread of risk",
        [
            (
                "The cmds equation is provisional: its coefficients are unconfirmed. Matching the "
                "paper's distribution would support its level and units, and would confirm no "
                f"digit. Its AUC for the outcome here is {shown(auc(outcome, cmds))}."
            ),
            Table("Risk from the cmds equation", ["Group", "People", "Mean", "Median"], rows),
            panel_plot(
                "By race, in both parts together",
                "The distribution of cmds risk, and observed against predicted risk for our fit.",
                [
                    Panel("The cmds equation", "Risk", "Share of people", spread, "xy"),
                    Panel("Our fit, by fifths", "Predicted", "Observed", agreement, "xy", True),
                ],
            ),
            (
                f"In validation our fit has a calibration slope of {shown(fit.slope, '.2f')}, and "
                f"observed over expected cases of {shown(fit.observed_expected, '.2f')}."
            ),
        ],
    )


def describe(findings: Findings) -> list[Section]:
    return [_summary(findings), _comparisons(findings), _effects(findings), _distribution(findings)]


WILKINSON = Study(
    title="A Bayesian model on continuous metabolic traits",
    citation="Wilkinson et al., Development and validation of a model for predicting incident "
    "type 2 diabetes using quantitative clinical data and a Bayesian logistic model, "
    "PLoS Med 2020.",
    from_nhanes=cohort.from_nhanes,
    from_file=cohort.from_file,
    analyse=analyse,
    describe=describe,
    nhanes_differs=(
        (
            "NHANES has no follow-up blood tests. The outcome that stands in for diabetes within "
            "ten years is diabetes today that fasting glucose misses: two-hour glucose of at least "
            "200 mg/dL or HbA1c of at least 6.5%, with no diagnosis and fasting glucose under 126 "
            "mg/dL. Compare the order of the models with the paper's, not their AUCs."
        ),
        (
            "Development is on 2005 to 2012 in place of REGARDS, and validation on 2013 to 2016 in "
            "place of ARIC. Everyone fasted."
        ),
    ),
    method_differs=(
        (
            "The priors are those of Gelman et al. (2008), whom the paper follows: Cauchy with a "
            "scale of 2.5 on standardised predictors."
        ),
        (
            "Framingham and the ADA test lack family history and activity, as in the paper. Each "
            "keeps its published weights and has only its level and slope fitted, where the paper "
            "refitted them."
        ),
        (
            "The rivals' settings are not in the paper's text. Lasso and the additive model choose "
            "their penalty by inner cross-validation; the other two are untuned."
        ),
    ),
)
