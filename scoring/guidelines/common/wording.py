"""Deadlines, steps and citations that several rules share."""

from datetime import timedelta

from scoring.advice.rule import Deadline
from scoring.text import gettext_noop as _

WEEK = timedelta(weeks=1)
MONTH = timedelta(days=30)

NOW = Deadline(_("Now"), timedelta(0))
TODAY = Deadline(_("Today"), timedelta(hours=12))
WITHIN_A_DAY = Deadline(_("Within 24 hours"), timedelta(days=1))
WITHIN_2_DAYS = Deadline(_("Within 2 days"), timedelta(days=2))
WITHIN_A_WEEK = Deadline(_("Within a week"), WEEK)
WITHIN_2_WEEKS = Deadline(_("Within 2 weeks"), 2 * WEEK)
WITHIN_A_MONTH = Deadline(_("Within a month"), MONTH)
AT_NEXT_REVIEW = Deadline(_("At your next review"))
IN_3_YEARS = Deadline(_("In 3 years"))

CALL_EMERGENCY = _("Call %(emergency_number)s or go to A&E now")
CALL_GP_TODAY = _("Call your GP surgery or %(urgent_number)s today")
CALL_TEAM_TODAY = _("Call your diabetes team or %(urgent_number)s today")
ASK_FOR_TEST = _("Ask your GP surgery for a blood test")

DO_NOT_DRIVE = _("Do not drive yourself. Ask someone to stay with you.")
IF_CLOSED = _("If they are closed or cannot help today, call %(urgent_number)s.")
IF_VERY_ILL = _(
    "Call %(emergency_number)s if you are being sick, have stomach pain, breathe fast, "
    "or get sleepy or confused."
)
IF_SYMPTOMS_START = _(
    "If you suddenly get very thirsty or pee much more, call your GP surgery or %(urgent_number)s "
    "that day. Tell a GP about any weight loss that you did not plan."
)
KEEP_TAKING_MEDICINES = _("Do not stop any medicine unless your doctor or nurse tells you to.")
TAKE_RESULTS = _("Have your test results with you.")

NHS_DKA = "NHS website, diabetic ketoacidosis"
HEALTH_CHECK = "NHS Health Check online"
OUR_DEADLINE = "The deadline is ours."
TYPE1_SOURCE = (
    "Same-day assessment of suspected type 1: UK expert and primary care guidance [C]. "
    "Which signs raise the suspicion is our reading."
)
TYPE1_FEATURES = (
    "onset under %(type1_onset_under)s, BMI under %(type1_bmi_under)s, and autoimmune disease in "
    "the person or family"
)
