"""The models in force, judged on a deployer's cohort."""

from scoring.advice import Guideline
from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES
from scoring.guidelines import NICE
from scoring.lab.cohort import FOLLOW_UP_COLUMN, Cohort, CohortError, Cohorts
from scoring.lab.evaluation import markdown
from scoring.lab.evaluation.accuracy import measure
from scoring.lab.evaluation.answers import unmeasured
from scoring.lab.evaluation.follow_up import side_by_side
from scoring.lab.evaluation.screening import measure_screening, measure_shortening
from scoring.model import Model

FEWEST_TO_EVALUATE = 10


def _followed(model: Model, cohort: Cohort, years: float | None) -> list[str]:
    horizon = years or model.horizon_years or 0
    cohort.require_follow_up(horizon)
    risk = model.score(unmeasured(cohort.people)).value
    scaled = 1 - (1 - risk) ** (horizon / (model.horizon_years or horizon))
    return [
        f"At {horizon:g} years, weighted for censoring, with blood results hidden.",
        side_by_side(cohort, {f"`{model.name}`": scaled}, horizon),
    ]


def describe(cohorts: Cohorts, years: float | None = None, guideline: Guideline = NICE) -> str:
    """`years` is the horizon for a cohort with follow-up, if not the model's own."""
    blocks = []
    for model in (model for model in FITTED if model.name in cohorts):
        cohort = cohorts[model.name]
        cohort.require(FEWEST_TO_EVALUATE, f"evaluate {model.name}")
        blocks.append(f"## `{model.name}`, version `{model.version}`")
        if cohort.years is not None:
            blocks += _followed(model, cohort, years)
        elif years:
            raise CohortError(f"--years needs `{FOLLOW_UP_COLUMN}` and --model diabetes_10y.")
        else:
            blocks += markdown.accuracy_tables(measure(model, cohort))
    if screened := cohorts.get(UNDIAGNOSED_DIABETES.name):
        blocks.append("## The blood-test threshold")
        blocks += markdown.referral_tables(measure_screening(screened, guideline))
        blocks.append("## The adaptive questionnaire")
        blocks += markdown.adaptive_tables(measure_shortening(screened, guideline))
    return "\n\n".join(blocks) + "\n"
