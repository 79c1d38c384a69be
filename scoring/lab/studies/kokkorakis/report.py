"""Kokkorakis's findings beside the paper's."""

import numpy as np

from scoring.lab.metrics.calibration import observed_share
from scoring.lab.metrics.discrimination import auc, compare_aucs
from scoring.lab.metrics.survival import risk_by
from scoring.lab.studies.document import (
    NO_FIGURE,
    Block,
    Cells,
    Section,
    Table,
    beside,
    p_value,
    shown,
)
from scoring.lab.studies.kokkorakis import cohort, paper
from scoring.lab.studies.kokkorakis.analysis import TOOLS, Findings, Group, Task, analyse
from scoring.lab.studies.kokkorakis.cohort import INCIDENCE, WHITE
from scoring.lab.studies.kokkorakis.features import QUESTIONNAIRE
from scoring.lab.studies.plots import Dots, Panel, Series, dot_plot, panel_plot
from scoring.lab.studies.study import Study


def _headline(name: str, task: Task) -> str:
    areas = {n: auc(g.outcome, g.scores[QUESTIONNAIRE]).value for n, g in task.groups.items()}
    first = next(iter(areas))
    own, others = areas.pop(first), areas.values()
    elsewhere = f"{min(others):.3f}–{max(others):.3f}" if others else "none large enough"
    return (
        f"{name}: the questionnaire model has an AUC of {shown(own)} in {first} participants "
        f"(paper: {paper.AUC_WHITE[name]}). In the other groups: {elsewhere} "
        f"(paper: {paper.AUC_ACROSS_GROUPS[name]})."
    )


def _summary(findings: Findings) -> Section:
    points = [_headline(name, task) for name, task in findings.items()]
    points.append(
        "A prevalence model recognises diabetes that is already diagnosed, partly from the "
        "medicines that follow a diagnosis. Its AUC says little about screening."
    )
    rows: Cells = [
        [
            f"{name}, {label}",
            f"{len(group.outcome):,}",
            f"{group.outcome.sum():,}",
            beside(group.outcome.mean(), paper.RATE[name].get(label), ".1%"),
        ]
        for name, task in findings.items()
        for label, group in task.groups.items()
    ]
    return Section(
        "Summary", [points, Table("Cohorts", ["Group", "People", "Cases", "Rate"], rows)]
    )


def _features(findings: Findings) -> Section:
    blocks: list[Block] = [
        (
            "The paper has BMI and the number of medicines among the top three features of both "
            "models, and gains little after five or six features. Its full lists are not in its "
            "text."
        )
    ]
    for name, task in findings.items():
        columns = [
            [f"{feature} ({shown(weight, '.2f')})" for feature, weight in weights.items()]
            for weights in task.coefficients.values()
        ]
        rows: Cells = [
            [
                str(place + 1),
                *(cells[place] if place < len(cells) else NO_FIGURE for cells in columns),
            ]
            for place in range(max(map(len, columns)))
        ]
        caption = f"{name}: features in order of selection, with log odds per standard deviation"
        blocks.append(Table(caption, ["Order", *task.coefficients], rows))
    panels = []
    for name, task in findings.items():
        sizes = range(1, len(task.auc_by_size) + 1)
        curve = Series.of_intervals("", sizes, task.auc_by_size, "line")
        panels.append(Panel(name, "Features", "AUC", [curve]))
    description = "Cross-validated AUC in the group fitted on as features are added one by one."
    blocks.append(panel_plot("How many questions are enough?", description, panels))
    return Section("Selected features", blocks)


def _discrimination(name: str, task: Task) -> list[Block]:
    methods = list(next(iter(task.groups.values())).scores)
    areas = {
        method: {label: auc(g.outcome, g.scores[method]) for label, g in task.groups.items()}
        for method in methods
    }
    rows: Cells = []
    for method in methods:
        cells = []
        for label, group in task.groups.items():
            test = compare_aucs(group.outcome, group.scores[method], group.scores[QUESTIONNAIRE])
            p = "" if method == QUESTIONNAIRE else f", p\u00a0{p_value(test.p_value)}"
            cells.append(shown(areas[method][label]) + p)
        rows.append([method, *cells])
    panels: dict[str, Dots] = {
        "": {**areas, "Paper's questionnaire": {WHITE: paper.AUC_WHITE[name]}}
    }
    return [
        dot_plot(f"{name}: AUC in each group", "The table below gives the values.", panels, "AUC"),
        Table(
            f"{name}: AUC, and DeLong's test against the questionnaire model",
            ["Method", *task.groups],
            rows,
        ),
    ]


def _at_threshold(name: str, task: Task) -> list[Block]:
    rows: Cells = []
    for pool in task.coefficients:
        for label, group in task.groups.items():
            case, chosen = group.outcome, group.selected[pool]
            shares = (chosen[case], ~chosen[~case], case[chosen], ~case[~chosen])
            cells = [shown(observed_share(s), ".2f") if s.size else NO_FIGURE for s in shares]
            rows.append([f"{pool}, {label}", *cells, shown(chosen.mean(), ".0%")])
    sensitivity, specificity, npv = paper.SENSITIVITY_SPECIFICITY_NPV_OVER[name]
    return [
        (
            f"In every group the paper's questionnaire model had a sensitivity over {sensitivity}, "
            f"a specificity over {specificity} and an NPV over {npv}."
        ),
        Table(
            f"{name}: at each group's Youden threshold",
            ["Model and group", "Sensitivity", "Specificity", "PPV", "NPV", "Selected"],
            rows,
        ),
    ]


def _incidence_panel(label: str, group: Group) -> Panel:
    years = np.linspace(0, group.years.max(), 11)
    series = [
        Series.of_intervals(
            f"{name} risk",
            years,
            [risk_by(group.outcome[rows], group.years[rows], year) for year in years],
            "line",
        )
        for name, rows in group.strata(QUESTIONNAIRE).items()
        if rows.any()
    ]
    return Panel(label, "Years", "Diagnosed", series, "y")


def _strata(task: Task) -> Section:
    rows: Cells = [
        [
            f"{pool}, {label}",
            *(
                shown(flags.mean(), ".1%") if flags.size else NO_FIGURE
                for members in group.strata(pool).values()
                for flags in (members, group.outcome[members])
            ),
        ]
        for pool in task.coefficients
        for label, group in task.groups.items()
    ]
    header = [f"{band}: {of}" for band in ("High", "Medium", "Low") for of in ("size", "incidence")]
    blocks: list[Block] = [
        (
            "Each stratum is cut to hold a third of its group's cases, so this describes the "
            "cohort and tests no threshold. In the paper the high stratum was 0.47% to 7.6% of a "
            "group and had at least ten times the incidence of the low one; high and medium "
            "together were 11.5% to 23.1%."
        ),
        Table("Size and incidence of each stratum", ["Model and group", *header], rows),
    ]
    timed = {label: g for label, g in task.groups.items() if not np.isnan(g.years).any()}
    if timed:
        panels = [_incidence_panel(label, group) for label, group in timed.items()]
        description = "The share diagnosed, year by year, in the three strata of each group."
        blocks.append(panel_plot("Incidence by the questionnaire's strata", description, panels, 3))
    return Section("Three risk strata", blocks)


def _reclassification(task: Task) -> Section:
    blocks: list[Block] = [
        (
            "Each tool selects as many people as the model does, with lots drawn among equal "
            "scores. A positive figure favours the model."
        )
    ]
    for tool in TOOLS:
        rows: Cells = []
        for pool in task.coefficients:
            for label, group in task.groups.items():
                index = group.reclassification[pool, tool]
                theirs = (
                    paper.RECLASSIFIED_CASES[tool].get(label) if pool == QUESTIONNAIRE else None
                )
                others = (shown(figure, ".1%") for figure in (index.others, index.total))
                rows.append([f"{pool}, {label}", beside(index.cases, theirs, ".1%"), *others])
        header = ["Model and group", "Cases", "Others", "Net reclassification"]
        blocks.append(Table(f"Incidence: net share reclassified against {tool}", header, rows))
    return Section("Reclassification", blocks)


def describe(findings: Findings) -> list[Section]:
    sections = [_summary(findings), _features(findings)]
    sections += [
        Section(name, [*_discrimination(name, task), *_at_threshold(name, task)])
        for name, task in findings.items()
    ]
    if INCIDENCE in findings:
        sections += [_strata(findings[INCIDENCE]), _reclassification(findings[INCIDENCE])]
    return sections


KOKKORAKIS = Study(
    title="Questionnaire models across ethnic groups",
    citation="Kokkorakis et al., Effective questionnaire-based prediction models for type 2 "
    "diabetes across several ethnicities, eClinicalMedicine 2023.",
    from_nhanes=cohort.from_nhanes,
    from_file=cohort.from_file,
    analyse=analyse,
    describe=describe,
    nhanes_differs=(
        (
            "The paper used the UK Biobank and Lifelines. Prevalence here is any diagnosed "
            "diabetes in NHANES 1999 to 2016 at the paper's ages, 37 to 73. There is no second "
            "cohort, and Asian and other groups are told apart only from 2011."
        ),
        (
            "NHANES follows nobody up. Incidence is a diagnosis in the ten years before the "
            "interview (the paper followed people for eight), predicted at ages 26 to 69 from "
            "recalled weight and whatever else can be dated to the start. Family history has no "
            "date, and only survivors are seen. No controls need to be oversampled."
        ),
        (
            "No medicines, measurements or biomarkers are known from that start, so incidence has "
            "a questionnaire model only, from a much smaller pool."
        ),
        (
            "For incidence, the tools get a waist estimated from BMI, age and sex, and diagnosed "
            "high blood pressure in place of its medicine."
        ),
    ),
    method_differs=(
        (
            "As in the paper, undiagnosed people with glucose or HbA1c in the diabetes range are "
            "left out, which flatters the prevalence model with biomarkers."
        ),
        (
            "Selection is repeated inside each fold, and a person's Youden threshold comes from "
            "the other folds of their group."
        ),
        (
            "FINDRISC is scored by its eight-item form, where the paper used its concise version. "
            "On either tool an unknown item earns no points."
        ),
        "A group with fewer than ten cases is left out.",
        "With no white participants, the model is fitted on the largest group.",
    ),
)
