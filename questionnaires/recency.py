"""Whether someone's blood sugar results were recent. Research releases hold this, and no dates."""

from django.utils import timezone

from questionnaires.answers import Answer, Answers, Unknown
from scoring import inputs
from scoring.months import add_months


def recency_of_results(answers: Answers) -> dict[str, Answer]:
    tests = (answers.get(test.name, {}) for test in (inputs.HBA1C, inputs.FASTING_GLUCOSE))
    dates = [test.get("date") for test in tests if "value" in test]
    if not dates:
        return {}
    a_year_ago = add_months(timezone.localdate(), -12).isoformat()
    recent = {None if day is None else day > a_year_ago for day in dates}
    if recent in ({True}, {False}):
        return {inputs.RESULTS_IN_PAST_YEAR.name: Answer(value="yes" if all(recent) else "no")}
    return {inputs.RESULTS_IN_PAST_YEAR.name: Answer(unknown=Unknown.DONT_KNOW)}
