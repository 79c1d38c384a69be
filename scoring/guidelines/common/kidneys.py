"""A low eGFR. One result cannot show whether it is new, so each rule allows for both."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Deadline, Level, Rule
from scoring.guidelines.common import wording
from scoring.text import gettext_noop as _

_IF_KNOWN = _("If your doctor already knows about this result, keep to their plan.")
_ASK_ABOUT_MEDICINES = _("Ask if any of your medicines need to change, painkillers included.")


def _finding(case: Case, row: int) -> str:
    results = findings.of(inputs.EGFR, inputs.CREATININE)(case, row)
    if case.people.known(inputs.EGFR)[row]:
        return results
    return f"{results}, which gives an eGFR of about {case.egfr[row]:.0f}"


SAME_DAY = Rule(
    name="kidney_failure",
    level=Level.SAME_DAY,
    concern=Concern.KIDNEYS,
    action=_("Call your GP surgery or %(urgent_number)s today about your kidney test"),
    deadline=wording.TODAY,
    reason=_(
        "Your kidney test shows that your kidneys are working very poorly. A doctor needs to "
        "look at this today, even if you feel well."
    ),
    steps=(
        _("If a kidney team already knows about this result, keep to their plan."),
        _ASK_ABOUT_MEDICINES,
        _("Call %(emergency_number)s if you are short of breath, confused or cannot pee."),
    ),
    source="Local NHS guidance beside NICE NG203 [C]",
    criterion="eGFR under %(kidney_failure_egfr)s: immediate kidney referral if new",
    note="eGFR under %(kidney_failure_egfr_number)s",
    finding=_finding,
    applies=lambda case: case.egfr < case.cut_offs.kidney_failure_egfr.limit,
)

TO_REVIEW = (
    Rule(
        name="very_low_egfr",
        level=Level.SEE_GP,
        concern=Concern.KIDNEYS,
        action=_("Contact your GP surgery about your kidney test"),
        deadline=wording.WITHIN_2_DAYS,
        reason=_(
            "Your kidney test shows that your kidneys are not working well. You may need a "
            "second test and a kidney specialist."
        ),
        steps=(_IF_KNOWN, _ASK_ABOUT_MEDICINES),
        source=f"Local NHS guidance beside NICE NG203 [C; S for days]. {wording.OUR_DEADLINE}",
        criterion="eGFR under %(very_low_egfr)s: if new, repeat within days and refer",
        note="eGFR under %(very_low_egfr_number)s",
        finding=_finding,
        applies=lambda case: case.egfr < case.cut_offs.very_low_egfr.limit,
    ),
    Rule(
        name="reduced_egfr",
        level=Level.SEE_GP,
        concern=Concern.KIDNEYS,
        action=_("Ask your GP surgery about your kidney test"),
        deadline=Deadline(_("Within 2 weeks, if this result is new"), 2 * wording.WEEK),
        reason=_(
            "Your kidney test is below the usual range. This is common with age, and a second "
            "test will show if it lasts."
        ),
        steps=(_IF_KNOWN,),
        source="NICE NG203 [C]",
        criterion="eGFR under %(reduced_egfr)s: if new, repeat within 2 weeks",
        note="eGFR under %(reduced_egfr_number)s",
        finding=_finding,
        applies=lambda case: case.egfr < case.cut_offs.reduced_egfr.limit,
    ),
)
