"""The models in force, judged on a deployer's cohort."""

from scoring.fitted.models import FITTED, UNDIAGNOSED_DIABETES
from scoring.lab.cohort import Cohorts
from scoring.lab.evaluation import markdown
from scoring.lab.evaluation.accuracy import measure
from scoring.lab.evaluation.screening import measure_screening, measure_shortening

FEWEST_TO_EVALUATE = 10


def describe(cohorts: Cohorts) -> str:
    blocks = []
    for model in (model for model in FITTED if model.name in cohorts):
        cohorts[model.name].require(FEWEST_TO_EVALUATE, f"evaluate {model.name}")
        blocks.append(f"## `{model.name}`, version `{model.version}`")
        blocks += markdown.accuracy_tables(measure(model, cohorts[model.name]))
    if screened := cohorts.get(UNDIAGNOSED_DIABETES.name):
        blocks.append("## The blood-test threshold")
        blocks += markdown.referral_tables(measure_screening(screened))
        blocks.append("## The adaptive questionnaire")
        blocks += markdown.adaptive_tables(measure_shortening(screened))
    return "\n\n".join(blocks) + "\n"
