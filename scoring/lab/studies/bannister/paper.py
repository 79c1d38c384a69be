"""The figures in the paper's text."""

from scoring.lab.studies.bannister.analysis import EVERYONE, MEN, WOMEN
from scoring.lab.studies.bannister.cohort import FATAL_CHD, FATAL_STROKE

PEOPLE, MEDIAN_YEARS, FOLLOWED_TEN_YEARS, SMOKERS = 79_966, 4.3, 0.088, 0.19
DEATHS_PER_10_000_YEARS = {FATAL_CHD: 16.8, FATAL_STROKE: 15.2}

# The paper gives these as over- and underestimates: 440% too high is 5.40.
PREDICTED_OVER_OBSERVED = {
    FATAL_CHD: {EVERYONE: 5.40, WOMEN: 4.98, MEN: 5.66},
    FATAL_STROKE: {EVERYONE: 0.95, WOMEN: 1.11, MEN: 0.80},
}
C_INDEX = {FATAL_CHD: {WOMEN: 0.78, MEN: 0.74}, FATAL_STROKE: {WOMEN: 0.77, MEN: 0.78}}
