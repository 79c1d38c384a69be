"""The American Diabetes Association's Standards of Care, and the CDC, for adults in the US."""

from scoring.advice import Guideline, Options
from scoring.guidelines import nice
from scoring.guidelines.ada.country import COUNTRY, WORDING
from scoring.guidelines.ada.cut_offs import CUT_OFFS


def guideline(options: Options) -> Guideline:
    shared = nice.guideline(options)
    return Guideline(
        name="ada",
        title="The ADA and the CDC, for the United States",
        country=COUNTRY,
        wording=WORDING,
        cut_offs=CUT_OFFS,
        rules=shared.rules,
        guidance=tuple(each for each in shared.guidance if each.name != "hba1c_target"),
        options=options,
    )
