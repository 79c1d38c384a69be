"""Deadlines, steps and citations that several rules share."""

from scoring.text import gettext_noop as _

NOW = _("Now")
TODAY = _("Today")
WITHIN_A_DAY = _("Within 24 hours")
WITHIN_A_WEEK = _("Within a week")
WITHIN_A_MONTH = _("Within a month")
AT_NEXT_REVIEW = _("At your next review")

CALL_GP_TODAY = _("Call your GP surgery or %(urgent_number)s today")
CALL_TEAM_TODAY = _("Call your diabetes team or %(urgent_number)s today")
ASK_FOR_TEST = _("Ask your GP surgery for a blood test")

IF_CLOSED = _("If they are closed or cannot help today, call %(urgent_number)s.")
IF_VERY_ILL = _(
    "Call %(emergency_number)s if you are being sick, have stomach pain, breathe fast, "
    "or get sleepy or confused."
)
IF_SYMPTOMS_START = _(
    "If you get very thirsty, pee much more or lose weight without trying, "
    "call your GP surgery or %(urgent_number)s that day."
)
KEEP_TAKING_MEDICINES = _("Do not stop any medicine unless your doctor or nurse tells you to.")
TAKE_RESULTS = _("Have your test results with you.")

NHS_DKA = "NHS website, diabetic ketoacidosis"
HEALTH_CHECK = "NHS Health Check online"
OUR_DEADLINE = "The deadline is ours."
