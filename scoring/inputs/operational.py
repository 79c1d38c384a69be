"""What steers a model or a questionnaire, and describes nobody."""

from scoring.kinds import Choice, Coded, Number, Privacy, Unit

REGION = Choice(
    "region",
    "SCORE2 region",
    ("low", "moderate", "high", "very_high"),
    privacy=Privacy.OPERATIONAL,
)
HORIZON = Number(
    "horizon_years", "UKPDS horizon", Unit("years", "years", 1, 20), privacy=Privacy.OPERATIONAL
)
HAS_BLOOD_RESULTS = Choice("has_blood_results", "Has blood results", privacy=Privacy.OPERATIONAL)
RESEARCH_CONSENT = Choice("research_consent", "Agreed to research", privacy=Privacy.OPERATIONAL)


# UKPDS has a code too, but it does not say which outcome.
SCORE_CODES = {"leicester": Coded(snomed="1025601000000108")}
