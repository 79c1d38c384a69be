"""Bannister's findings beside the paper's."""

from collections.abc import Mapping

import numpy as np

from scoring import inputs
from scoring.lab.studies.bannister import cohort, paper
from scoring.lab.studies.bannister.analysis import (
    EVERYONE,
    RAW,
    RECALIBRATED,
    Agreement,
    Findings,
    Validation,
    analyse,
)
from scoring.lab.studies.document import Cells, Section, Table, beside, shown
from scoring.lab.studies.plots import Panel, Series, panel_plot
from scoring.lab.studies.study import Study


def _summary(findings: Findings) -> Section:
    people, years = findings.cohort.people, findings.cohort.years
    points = [
        f"{name}: UKPDS predicts {shown(result.overall[EVERYONE].ratio(RAW), '.2f')} times the "
        f"observed risk (paper: {paper.PREDICTED_OVER_OBSERVED[name][EVERYONE]:.2f}). Recalibrated "
        f"to the paper's rates, it predicts "
        f"{shown(result.overall[EVERYONE].ratio(RECALIBRATED), '.2f')} times. The C index is "
        f"{shown(result.c_index[EVERYONE], '.2f')}."
        for name, result in findings.validations.items()
    ]
    smokers = people.among(inputs.SMOKING, "current").mean()
    duration = np.median(people[inputs.AGE] - people[inputs.AGE_AT_DIAGNOSIS])
    figures = {
        "People": beside(len(people), paper.PEOPLE, ",.0f"),
        "Median years since diagnosis": beside(duration, None, ".0f"),
        "Current smokers": beside(smokers, paper.SMOKERS, ".0%"),
        "Median years of follow-up": beside(np.median(years), paper.MEDIAN_YEARS, ".1f"),
        "Followed for ten years": beside(
            (years >= cohort.HORIZON).mean(), paper.FOLLOWED_TEN_YEARS, ".1%"
        ),
    }
    for name, died in findings.cohort.deaths.items():
        rate = 10_000 * died.sum() / years.sum()
        theirs = paper.DEATHS_PER_10_000_YEARS[name]
        figures[f"{name} per 10,000 person-years"] = beside(rate, theirs, ".1f")
    missing = ", ".join(
        f"{item.label} {1 - people.known(item).mean():.1%}" for item in cohort.IMPUTED
    )
    return Section(
        "Summary",
        [
            points,
            Table("Cohort", ["Measure", "Figure"], [[*row] for row in figures.items()]),
            (
                f"Missing values were imputed {findings.copies} times by chained equations, and "
                f"the results pooled by Rubin's rules. Missing: {missing}."
            ),
        ],
    )


def _against_observed(title: str, x_label: str, groups: Mapping[float, Agreement]) -> Panel:
    series = [
        Series(version, list(groups), [group.predicted[version] for group in groups.values()])
        for version in (RAW, RECALIBRATED)
    ]
    observed = [group.observed for group in groups.values()]
    series.append(Series.of_intervals("Observed", list(groups), observed, "points"))
    return Panel(title, x_label, "Ten-year risk", series, "y")


def _outcome(name: str, result: Validation) -> Section:
    rows: Cells = [
        [
            label,
            f"{group.deaths:,} of {group.people:,}",
            shown(group.observed, ".1%"),
            shown(group.predicted[RAW], ".1%"),
            beside(group.ratio(RAW), paper.PREDICTED_OVER_OBSERVED[name].get(label), ".2f"),
            shown(group.ratio(RECALIBRATED), ".2f"),
            beside(result.c_index[label], paper.C_INDEX[name].get(label), ".2f"),
        ]
        for label, group in result.overall.items()
    ]
    header = ["Group", "Deaths", "Observed", "Predicted", "Predicted over observed"]
    deciles = [
        _against_observed(sex, "Tenth of predicted risk", dict(enumerate(groups, start=1)))
        for sex, groups in result.by_decile.items()
    ]
    ages = [
        _against_observed(sex, "Age, in five-year bands", bands)
        for sex, bands in result.by_age.items()
        if bands
    ]
    return Section(
        name,
        [
            Table(f"{name} in ten years", [*header, "The same, recalibrated", "C index"], rows),
            panel_plot(
                f"{name}, by predicted risk and by age",
                "Observed risk against the published and recalibrated predictions, for each sex.",
                [*deciles, *ages],
            ),
        ],
    )


def _glucose_control(findings: Findings) -> Section:
    return Section(
        "Does risk rise with HbA1c?",
        [
            "The equation says that it does. The paper saw no gradient in CHD, fatal or not.",
            panel_plot(
                "Fatal CHD by tenth of measured HbA1c",
                "Observed and predicted risk of fatal CHD against HbA1c.",
                [_against_observed("", "HbA1c, %", findings.by_hba1c)],
            ),
        ],
    )


def describe(findings: Findings) -> list[Section]:
    outcomes = [_outcome(name, result) for name, result in findings.validations.items()]
    return [_summary(findings), *outcomes, _glucose_control(findings)]


BANNISTER = Study(
    title="Validating the UKPDS Risk Engine",
    citation="Bannister et al., External Validation of the UKPDS Risk Engine in Incident Type 2 "
    "Diabetes, Diabetes Care 2014.",
    from_nhanes=cohort.from_nhanes,
    from_file=cohort.from_file,
    analyse=analyse,
    describe=describe,
    nhanes_differs=(
        (
            "The paper followed UK patients from diagnosis. These are US adults in NHANES 1999 to "
            "2014, followed from their examination, often years after diagnosis, to the end of "
            "2019. Those treated as type 1 are left out."
        ),
        (
            "Death from any heart disease stands in for fatal myocardial infarction or sudden "
            "death. It also counts heart failure, so it overstates the observed risk and flatters "
            "UKPDS."
        ),
        (
            "Nobody is taken to have atrial fibrillation or to be Afro-Caribbean, as NHANES "
            "records neither. Age is capped at 85, and at 80 from 2007."
        ),
    ),
    method_differs=(
        (
            "Only the two fatal outcomes are validated, and each only if it has 30 deaths. Their "
            "equations are provisional: the case-fatality coefficients are unconfirmed."
        ),
        (
            "The paper ran Oxford's program on two-year averages, adjusting for regression "
            "dilution. These are the published equations on one reading, unadjusted."
        ),
        (
            "The recalibrated models take their factors from the paper, so they are not fitted "
            "here. The C index is that of the published equations, over the first ten years."
        ),
    ),
)
