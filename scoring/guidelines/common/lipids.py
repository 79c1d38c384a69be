"""Cholesterol and triglycerides."""

import numpy as np

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, PracticeAction, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_CHOLESTEROL = findings.of(inputs.TOTAL_CHOLESTEROL, inputs.HDL)
_TRIGLYCERIDES = findings.of(inputs.TRIGLYCERIDES)
_IF_RELATIVE = _("Tell them if a close relative had heart trouble at a young age.")
_NO_ALCOHOL = _("Avoid alcohol until you have had advice.")


def _very_high_cholesterol(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    # Rounding removes binary noise only, so that 8.3 less 0.8 is not over 7.5.
    non_hdl = np.round(people[inputs.TOTAL_CHOLESTEROL] - people[inputs.HDL], 9)
    return lines.very_high_cholesterol.exceeded(people) | (non_hdl > lines.very_high_non_hdl.limit)


def _triglycerides_today(case: Case) -> Mask:
    people, lines = case.people, case.cut_offs
    in_pain = lines.high_triglycerides.reached(people) & people.yes(inputs.VOMITING)
    return lines.very_high_triglycerides.exceeded(people) | in_pain


SAME_DAY = Rule(
    name="very_high_triglycerides",
    level=Level.SAME_DAY,
    concern=Concern.TRIGLYCERIDES,
    action=_("Call your GP surgery or %(urgent_number)s today about your blood fats"),
    deadline=wording.TODAY,
    reason=_(
        "Your blood fats (triglycerides) are very high. This can harm your pancreas, so a doctor "
        "should look at it today."
    ),
    steps=(_NO_ALCOHOL, _("Go to A&E if you have bad stomach pain.")),
    source="NICE NG238: urgent specialist review [C; U for today]. With stomach pain [S].",
    criterion="Triglycerides over %(very_high_triglycerides)s, or %(high_triglycerides)s or more "
    "with vomiting or stomach pain: urgent review, for the risk of pancreatitis",
    note="triglycerides need urgent review",
    finding=findings.of(inputs.TRIGLYCERIDES, inputs.VOMITING),
    applies=_triglycerides_today,
)

TO_REVIEW = (
    Rule(
        name="high_triglycerides",
        level=Level.SEE_GP,
        concern=Concern.TRIGLYCERIDES,
        action=_("Ask your GP surgery to repeat your blood fats test"),
        deadline=wording.WITHIN_2_WEEKS,
        reason=_(
            "Your blood fats (triglycerides) are high. Food can raise them, so you need a second "
            "test after fasting."
        ),
        steps=(
            _NO_ALCOHOL,
            _("Call your GP surgery or %(urgent_number)s that day if you get stomach pain."),
        ),
        source="NICE NG238 [C; S for the timing]",
        criterion="Triglycerides from %(high_triglycerides)s to %(very_high_triglycerides)s: "
        "repeat fasting in 5 to 14 days, and seek specialist advice if still high",
        note="triglycerides %(high_triglycerides_number)s or more: repeat fasting",
        finding=_TRIGLYCERIDES,
        suggests=PracticeAction.BLOOD_TEST,
        applies=lambda case: case.cut_offs.high_triglycerides.reached(case.people),
    ),
    Rule(
        name="very_high_cholesterol",
        level=Level.SEE_GP,
        concern=Concern.CHOLESTEROL,
        action=_("See your GP about your cholesterol"),
        deadline=wording.WITHIN_2_WEEKS,
        reason=_(
            "Your cholesterol is very high. This can run in families, so your GP may ask a "
            "specialist to see you."
        ),
        steps=(_IF_RELATIVE,),
        source=f"NICE NG238 [S]. {wording.OUR_DEADLINE}",
        criterion="Total cholesterol over %(very_high_cholesterol)s or non-HDL over "
        "%(very_high_non_hdl)s: specialist assessment",
        note="cholesterol needs specialist assessment",
        finding=_CHOLESTEROL,
        applies=_very_high_cholesterol,
    ),
    Rule(
        name="high_cholesterol",
        level=Level.SEE_GP,
        concern=Concern.CHOLESTEROL,
        action=_("See your GP about your cholesterol"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your cholesterol is high. At this level it can be a kind that runs in families, "
            "and treatment works well."
        ),
        steps=(_IF_RELATIVE,),
        source=f"NICE CG71 [C; U for routine]. {wording.OUR_DEADLINE}",
        criterion="Total cholesterol over %(high_cholesterol)s: assess for familial "
        "hypercholesterolaemia",
        note="cholesterol over %(high_cholesterol_number)s",
        finding=_CHOLESTEROL,
        applies=lambda case: case.cut_offs.high_cholesterol.exceeded(case.people),
    ),
    Rule(
        name="raised_triglycerides",
        level=Level.SEE_GP,
        concern=Concern.TRIGLYCERIDES,
        action=_("Talk to your GP surgery about your blood fats"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your blood fats (triglycerides) are raised. Your heart risk may be higher than a "
            "score would show."
        ),
        steps=(wording.TAKE_RESULTS,),
        source=f"NICE NG238 [C; S for scores]. The referral is our reading. {wording.OUR_DEADLINE}",
        criterion="Triglycerides %(raised_triglycerides)s or more: scores may understate "
        "cardiovascular risk",
        note="triglycerides %(raised_triglycerides_number)s or more",
        finding=_TRIGLYCERIDES,
        applies=lambda case: case.cut_offs.raised_triglycerides.reached(case.people),
    ),
)
