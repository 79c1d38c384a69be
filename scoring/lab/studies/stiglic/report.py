"""Stiglic's findings beside the paper's."""

from scoring import inputs
from scoring.lab.studies.document import Block, Cells, Plot, Section, Table, beside, p_value, shown
from scoring.lab.studies.plots import Dots, Panel, Series, dot_plot, panel_plot
from scoring.lab.studies.stiglic import cohort, paper
from scoring.lab.studies.stiglic.analysis import CALCULATORS, LOGISTIC, METHODS, Findings, analyse
from scoring.lab.studies.stiglic.cohort import DIABETES, FULL, MINIMAL
from scoring.lab.studies.study import Study


def _summary(findings: Findings) -> Section:
    main, outcomes = findings.experiments[DIABETES, FULL], findings.cohort.outcomes
    best = max(CALCULATORS, key=lambda name: main.summary(name, "auc").value)
    gap = max(
        abs(findings.experiments[name, FULL].summary("ADA", measure).value - theirs)
        for name in outcomes
        for measure, theirs in zip(paper.MEASURES, paper.ACCURACY[name, FULL]["ADA"], strict=True)
    )
    points = [
        (
            f"For undiagnosed diabetes, logistic regression has an AUC of "
            f"{shown(main.summary(LOGISTIC, 'auc').value)}. The best calculator, {best}, has "
            f"{shown(main.summary(best, 'auc').value)} as a number and "
            f"{shown(main.summary(best, 'auc_at_cut').value)} as a yes or no at its cut point."
        ),
        (
            "The paper's AUCs for the calculators equal the mean of their sensitivity and "
            "specificity, which is the AUC of a yes or no. Setting that against a continuous model "
            "flatters the model, so both are given here."
        ),
        f"The largest gap from the ADA rows of the paper's Table 4 is {shown(gap)}.",
    ]
    size = beside(len(findings.cohort.people), paper.PEOPLE, ",.0f")
    rows: Cells = [
        [name, size, beside(case.sum(), paper.CASES[name], ",.0f")]
        for name, case in outcomes.items()
    ]
    method = (
        f"Figures are means over {findings.holdouts} stratified 50/50 holdouts, with the middle "
        "95% of them in brackets. Each model, and each threshold by Youden's index, is set on one "
        "half and measured on the other."
    )
    return Section(
        "Summary", [points, method, Table("Cohort", ["Outcome", "People", "Cases"], rows)]
    )


def _auc_plot(findings: Findings, variables: str) -> Plot:
    panels: dict[str, Dots] = {}
    for name in findings.cohort.outcomes:
        key, summary = (name, variables), findings.experiments[name, variables].summary
        panels[name] = {
            "As a number": {method: summary(method, "auc") for method in METHODS},
            "At the cut point": {method: summary(method, "auc_at_cut") for method in METHODS},
            "Paper": paper.AUC_AT_CUT[key] | paper.AUC[key],
        }
    description = "Each method's AUC as a number and at its cut point. The tables give the values."
    return dot_plot(f"AUC with {variables.lower()}", description, panels, "AUC")


def _tables(findings: Findings, name: str, variables: str) -> list[Block]:
    key, title = (name, variables), f"{name}, {variables.lower()}"
    experiment = findings.experiments[key]
    areas: Cells = [
        [
            method,
            beside(experiment.summary(method, "auc"), paper.AUC[key].get(method)),
            beside(experiment.summary(method, "auc_at_cut"), paper.AUC_AT_CUT[key].get(method)),
            shown(
                experiment.figures["threshold"].loc[method].median(),
                ".0f" if method in CALCULATORS else ".1%",
            ),
        ]
        for method in METHODS
    ]
    accuracies: Cells = [
        [
            method,
            *(
                beside(experiment.summary(method, measure), theirs)
                for measure, theirs in zip(paper.MEASURES, paper.ACCURACY[key][method], strict=True)
            ),
        ]
        for method in METHODS
    ]
    return [
        Table(
            f"{title}: discrimination",
            ["Method", "AUC as a number", "AUC at the cut point", "Median cut point"],
            areas,
        ),
        Table(
            f"{title}: at the cut point",
            ["Method", "Sensitivity", "Specificity", "PPV", "NPV", "Share selected"],
            accuracies,
        ),
    ]


def _results(findings: Findings, variables: str, which: str) -> Section:
    tables = [
        table for name in findings.cohort.outcomes for table in _tables(findings, name, variables)
    ]
    return Section(variables, [which, _auc_plot(findings, variables), *tables])


def _tests(findings: Findings) -> Section:
    blocks: list[Block] = [
        (
            "The paper's paired t-test treats holdouts as independent. They share people, so with "
            "enough of them any gap looks significant. Nadeau and Bengio's correction allows for "
            "that. Both have Bonferroni's adjustment for all 15 pairs of methods."
        )
    ]
    for name in findings.cohort.outcomes:
        experiment = findings.experiments[name, FULL]
        gaps = {m: experiment.difference(LOGISTIC, m) for m in METHODS if m != LOGISTIC}
        blocks.append(
            Table(
                f"{name}: the AUC of logistic regression less each rival's, all as numbers",
                ["Rival", "Difference", "p, paired", "p, corrected"],
                [
                    [rival, shown(gap.auc), p_value(gap.paired_p), p_value(gap.corrected_p)]
                    for rival, gap in gaps.items()
                ],
            )
        )
    return Section("Are the differences real?", blocks)


def _agreement(findings: Findings) -> Section:
    people, panels = findings.cohort.people, []
    for label, values in {"BMI": people.bmi, "Age": people[inputs.AGE]}.items():
        for name in findings.cohort.outcomes:
            kappas = findings.experiments[name, FULL].agreement(values)
            series = [Series(str(pair), kappas.index, kappas[pair]) for pair in kappas]
            panels.append(Panel(name, label, "Cohen's kappa", series))
    return Section(
        "Agreement",
        [
            (
                "Kappa is pooled over the holdouts at each whole BMI and age with at least 30 "
                "people. The paper saw the ADA test part from the models at the edges of its "
                "bands: at a BMI of 30 and 40, and from the age of 59."
            ),
            panel_plot(
                "Do the methods select the same people?",
                "Kappa between the ADA test, logistic regression and boosting, by BMI and by age.",
                panels,
            ),
        ],
    )


def describe(findings: Findings) -> list[Section]:
    return [
        _summary(findings),
        _results(
            findings,
            FULL,
            "Age, sex, family history, high blood pressure, medicine for it (ever and now), "
            "activity, BMI, waist, ethnic group, education and smoking. The paper's Table 4.",
        ),
        _results(
            findings,
            MINIMAL,
            "Age, sex, family history, high blood pressure, activity, BMI and waist, for the "
            "calculators as well as the models. The paper's Table 5.",
        ),
        _tests(findings),
        _agreement(findings),
    ]


STIGLIC = Study(
    title="Diabetes risk calculators against fitted models",
    citation="Stiglic and Pajnkihar, Evaluation of Major Online Diabetes Risk Calculators and "
    "Computerized Predictive Models, PLoS One 2015.",
    from_nhanes=cohort.from_nhanes,
    from_file=cohort.from_file,
    analyse=analyse,
    describe=describe,
    nhanes_differs=(
        (
            "The survey years (1999 to 2012) and outcomes are the paper's: fasting glucose of at "
            "least 126 mg/dL for diabetes, and of at least 100 for prediabetes, which so includes "
            "diabetes."
        ),
        "A question skipped because of an earlier no is read as a no. The paper marked it missing.",
    ),
    method_differs=(
        (
            "CANRISK is scored by its printed points. The paper used eCANRISK, whose coefficients "
            "it does not give."
        ),
        (
            "An item that is unknown, or outside the set of variables, earns no points. As in the "
            "paper, that covers gestational diabetes, past high blood sugar, diet and birthplace."
        ),
        (
            "Boosting is XGBoost with the paper's 200 trees and three-way interactions, where the "
            "paper used R's gbm. It gives no learning rate; ours is 0.05, untuned."
        ),
        "The paper ran 1,000 holdouts.",
    ),
)
