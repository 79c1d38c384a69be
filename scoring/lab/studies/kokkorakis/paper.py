"""The figures in the paper's text and tables."""

from scoring.lab.studies.kokkorakis.cohort import INCIDENCE, PREVALENCE, WHITE

AUC_WHITE = {PREVALENCE: 0.901, INCIDENCE: 0.873}
AUC_ACROSS_GROUPS = {PREVALENCE: "0.855–0.894", INCIDENCE: "0.819–0.883"}
SENSITIVITY_SPECIFICITY_NPV_OVER = {PREVALENCE: (0.74, 0.83, 0.93), INCIDENCE: (0.75, 0.68, 0.98)}

_GROUPS = (WHITE, "South Asian", "Caribbean", "East Asian", "Black", "Other")


def _by_group(*per_cent: float) -> dict[str, float]:
    return {group: figure / 100 for group, figure in zip(_GROUPS, per_cent, strict=True)}


# Table 1
RATE = {
    PREVALENCE: _by_group(6, 23.3, 15.6, 13, 15.9, 12.2),
    INCIDENCE: _by_group(2.8, 8.2, 5.6, 6, 1.4, 3.2),
}
# Table 2: the net share of incident cases that the questionnaire model reclassifies
RECLASSIFIED_CASES = {
    "FINDRISC": _by_group(6.4, 12.7, 12.6, 9.8, 2.2, 14.8),
    "AUSDRISK": _by_group(5.9, 7.8, 5.7, 0, 3.4, 25.6),
}
