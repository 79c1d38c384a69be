"""Tang's findings beside the paper's."""

from scoring.lab.metrics.thresholds import roc
from scoring.lab.studies.document import Cells, Section, Table, beside, shown
from scoring.lab.studies.plots import Panel, Series, dot_plot, panel_plot
from scoring.lab.studies.study import Study
from scoring.lab.studies.tang import cohort, paper
from scoring.lab.studies.tang.analysis import EVERYTHING, NOTHING_MORE, Findings, analyse
from scoring.lab.studies.tang.cohort import HBA1C, UNITS


def _label(name: str) -> str:
    return name if name in {EVERYTHING, NOTHING_MORE} else f"Those two + {name}"


def _summary(findings: Findings) -> Section:
    type1, variables = findings.cohort.type1, findings.cohort.variables
    candidates = findings.candidates
    thirds = [name for name in candidates if name not in {EVERYTHING, NOTHING_MORE}]
    best = max(thirds, key=lambda name: candidates[name].cross_validated_auc)
    points = [
        (
            f"BMI, age of onset and HbA1c give an AUC of {shown(candidates[HBA1C].auc, '.2f')}, "
            f"against the paper's {paper.PERFORMANCE[HBA1C][0]}. The test part holds "
            f"{findings.test.sum():,} people, {type1[findings.test].sum():,} of them with type 1."
        ),
        (
            "Cross-validation in the training part, which has four times the cases, gives "
            f"{shown(candidates[HBA1C].cross_validated_auc, '.2f')}."
        ),
        (
            f"The greatest gain comes from: {', '.join(findings.gain.index[:3])}. "
            f"In the paper: {', '.join(paper.RANKING[:3])}."
        ),
        f"The best third variable by cross-validation is: {best}. In the paper: {HBA1C}.",
    ]
    rows: Cells = [
        [
            "People",
            beside(type1.sum(), paper.TYPE1, ",.0f"),
            beside((~type1).sum(), paper.TYPE2, ",.0f"),
        ]
    ]
    for average, printed in (("mean", paper.MEANS), ("median", paper.MEDIANS)):
        ours = variables.groupby(type1).agg(average)
        rows += [
            [
                f"{name}, {UNITS[name]} ({average})",
                beside(ours[name][True], str(first), ".1f"),
                beside(ours[name][False], str(second), ".1f"),
            ]
            for name, (first, second) in printed.items()
            if name in ours
        ]
    return Section("Summary", [points, Table("Cohort", ["Measure", "Type 1", "Type 2"], rows)])


def _importance(findings: Findings) -> Section:
    tested = findings.cohort.variables[findings.test]
    panels = [
        Panel(name, UNITS[name], "SHAP", [Series("", tested[name], findings.shap[name], "cloud")])
        for name in findings.shap
        if name in UNITS
    ]
    gain = {str(name): share for name, share in findings.gain.items()}
    return Section(
        "What the model uses",
        [
            f"The paper's order begins: {', '.join(paper.RANKING)}.",
            dot_plot(
                "Importance in the model with all variables",
                f"Variables from most gain to least: {', '.join(gain)}.",
                {"": {"Gain": gain}},
                "Average gain of a split, as a share of the total",
                reference=0,
            ),
            (
                "A SHAP value above zero moves a person towards type 1. In the paper that came "
                "with onset under 40, BMI under 23, HbA1c over 7%, a waist under 85 cm and "
                "triglycerides under about 1.8 mmol/L."
            ),
            panel_plot(
                "Each variable's part in the log odds of type 1, for each person tested",
                "Scatter plots of SHAP value against the value of each variable.",
                panels,
                columns=3,
            ),
        ],
    )


def _subsets(findings: Findings) -> Section:
    rows: Cells = []
    for name, candidate in findings.candidates.items():
        found, (area, cut_off, *theirs) = candidate.accuracy, paper.PERFORMANCE[name]
        youden = found.sensitivity + found.specificity - 1
        ours = (youden, found.sensitivity, found.specificity, found.ppv, found.npv)
        rows.append(
            [
                _label(name),
                beside(candidate.auc, area, ".2f"),
                shown(candidate.cross_validated_auc, ".2f"),
                beside(candidate.cut_off, cut_off, ".0%"),
                *(beside(*pair, ".2f") for pair in zip(ours, theirs, strict=True)),
            ]
        )
    header = ["Variables", "AUC", "AUC, cross-validated", "Cut-off", "Youden"]
    header += ["Sensitivity", "Specificity", "PPV", "NPV"]
    return Section(
        "Three variables or all",
        [Table("Performance in the test part, beside the paper's Table 2", header, rows)],
    )


def _calibration(findings: Findings) -> Section:
    outcome = findings.cohort.type1[findings.test]
    curves = [
        Series.of_roc(label, roc(outcome, findings.candidates[name].risk))
        for name, label in {HBA1C: "BMI, age of onset and HbA1c", EVERYTHING: EVERYTHING}.items()
    ]
    groups = Series.of_calibration(curves[0].label, findings.curve)
    panels = [
        Panel("Calibration", "Predicted", "Observed", [groups], "xy", diagonal=True),
        Panel("Discrimination", "1 − specificity", "Sensitivity", curves, diagonal=True),
    ]
    (intercept, slope), logistic = findings.curve_line, findings.calibration
    return Section(
        "Calibration",
        [
            panel_plot(
                "The paper's final three variables, in the test part",
                "Observed against predicted share of type 1 in ten groups, and ROC curves.",
                panels,
            ),
            Table(
                "Ideally the intercept is 0 and the slope is 1",
                ["Method", "Intercept", "Slope"],
                [
                    [
                        "A straight line through the ten groups",
                        beside(intercept, paper.INTERCEPT, ".2f"),
                        beside(slope, paper.SLOPE, ".2f"),
                    ],
                    ["On log odds", shown(logistic.intercept, ".2f"), shown(logistic.slope, ".2f")],
                ],
            ),
        ],
    )


def describe(findings: Findings) -> list[Section]:
    return [_summary(findings), _importance(findings), _subsets(findings), _calibration(findings)]


TANG = Study(
    title="Telling type 1 from type 2 diabetes",
    citation="Tang et al., A clinical diagnostic model based on an eXtreme Gradient Boosting "
    "algorithm to distinguish type 1 diabetes, Ann Transl Med 2021.",
    from_nhanes=cohort.from_nhanes,
    from_file=cohort.from_file,
    analyse=analyse,
    describe=describe,
    nhanes_differs=(
        (
            "The label is a weak proxy, and this fit is not shipped. The paper used C-peptide and "
            "GAD antibodies. Here type 1 means insulin within a year of diagnosis and no tablets "
            "now, which also catches some people with type 2."
        ),
        (
            "The paper measured Chinese adults within a year of diagnosis. NHANES 1999 to 2016 "
            "measured US adults, often after years of treatment."
        ),
        (
            "Glucose after a meal is left out, as people on diabetes medicine were not tested. "
            "Fasting glucose, triglycerides and LDL are known for about half."
        ),
    ),
    method_differs=(
        (
            "The paper gives no settings for XGBoost. Ours are 100 trees of depth 3 at a learning "
            "rate of 0.05, untuned."
        ),
        (
            "Each cut-off is set by Youden's index on five-fold cross-validation within the "
            "training part, never on the test part."
        ),
        "The ten calibration groups are of equal size; the paper does not say how it cut them.",
    ),
)
