"""Warning signs and readings of ketones and blood sugar that need care now or today."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, Predicate, Rule
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _


def _emergency(name: str, reason: str, source: str, criterion: str, applies: Predicate) -> Rule:
    return Rule(
        name=name,
        level=Level.EMERGENCY,
        concern=Concern.EMERGENCY,
        action=wording.CALL_EMERGENCY,
        deadline=wording.NOW,
        reason=reason,
        steps=(
            wording.DO_NOT_DRIVE,
            _("Tell them your signs, and if you have diabetes or might have it."),
            _("Take any medicines with you."),
        ),
        source=source,
        criterion=criterion,
        note=name.replace("_", " "),
        finding=findings.of(*inputs.EMERGENCY_SIGNS, inputs.KETONES),
        applies=applies,
    )


def _sugar_today(
    name: str, note: str, reason: str, source: str, criterion: str, applies: Predicate
) -> Rule:
    return Rule(
        name=name,
        level=Level.SAME_DAY,
        concern=Concern.BLOOD_SUGAR,
        action=wording.CALL_GP_TODAY,
        deadline=wording.TODAY,
        reason=reason,
        steps=(
            _("Ask for a finger-prick test of blood sugar and ketones today."),
            wording.IF_CLOSED,
            wording.IF_VERY_ILL,
        ),
        source=source,
        criterion=criterion,
        note=note,
        finding=findings.sugar_and_symptoms,
        applies=applies,
    )


def _vomiting_with_diabetes_signs(case: Case) -> Mask:
    diabetes = case.diagnosed | case.unsure | case.new_diabetes_range
    return case.people.yes(inputs.VOMITING) & (case.people.yes(inputs.THIRST) | diabetes)


def _high_sugar_in_pregnancy(case: Case) -> Mask:
    lines = case.cut_offs
    high = lines.hba1c_to_review.reached(case.people) | case.glucose_reaches(
        lines.very_high_glucose
    )
    return case.pregnant & (case.thirst_or_urination | case.new_diabetes_range | high)


def _possible_type1(case: Case) -> Mask:
    unwell = case.symptoms | case.cut_offs.hba1c_to_review.reached(case.people)
    return case.new_diabetes_range & (case.type1_features >= 2) & unwell


EMERGENCIES = (
    _emergency(
        "signs_of_ketoacidosis",
        _(
            "Being confused or hard to wake, deep or fast breathing, and fruity breath are "
            "danger signs. Any one of them needs care in hospital straight away."
        ),
        f"{wording.NHS_DKA} [S]. Which signs are enough alone is our reading.",
        "Confused or hard to wake, deep or fast breathing, or fruity breath",
        lambda case: case.people.yes(inputs.CONFUSED, inputs.DEEP_BREATHING, inputs.FRUITY_BREATH),
    ),
    _emergency(
        "very_high_ketones",
        _("Ketones this high can make you very ill, very fast. You need care in hospital."),
        f"{wording.NHS_DKA} [C]. A value on the line counts, as in older NHS text.",
        "Blood ketones %(very_high_ketones)s or more, or urine ketones over 2+",
        lambda case: (
            case.people.yes(inputs.HIGH_KETONES)
            | case.cut_offs.very_high_ketones.reached(case.people)
        ),
    ),
    _emergency(
        "vomiting_with_signs_of_diabetes",
        _(
            "Being sick or having stomach pain is a danger sign if you may have high blood "
            "sugar. It needs to be checked in hospital straight away."
        ),
        f"{wording.NHS_DKA} [S]; {wording.HEALTH_CHECK} [S]. The pairing is our reading.",
        "Vomiting or stomach pain, with thirst, known or possible diabetes, or a result in the "
        "diabetes range",
        _vomiting_with_diabetes_signs,
    ),
)

SAME_DAY = (
    Rule(
        name="raised_ketones",
        level=Level.SAME_DAY,
        concern=Concern.KETONES,
        action=_("Call your diabetes team or %(urgent_number)s now"),
        deadline=wording.NOW,
        reason=_("Your ketones are high. Without help they could rise and make you very ill."),
        steps=(
            _("Call %(emergency_number)s if your ketones reach %(very_high_ketones)s."),
            wording.IF_VERY_ILL,
        ),
        source=f"{wording.NHS_DKA} [S]. We apply it with or without a diagnosis.",
        criterion="Blood ketones over %(high_ketones)s and under %(very_high_ketones)s",
        note="ketones over %(high_ketones_number)s",
        finding=findings.of(inputs.KETONES),
        applies=lambda case: case.cut_offs.high_ketones.exceeded(case.people),
    ),
    Rule(
        name="insulin_not_working",
        level=Level.SAME_DAY,
        concern=Concern.BLOOD_SUGAR,
        action=_("Call your diabetes team or %(urgent_number)s now"),
        deadline=wording.NOW,
        reason=_(
            "Your insulin is not bringing your blood sugar down. You need advice now, even if "
            "your ketones are normal."
        ),
        steps=(_("Keep taking your insulin."), wording.IF_VERY_ILL),
        source=f"{wording.NHS_DKA} [S]",
        criterion="High glucose that insulin is not lowering, whatever the ketones",
        note="insulin not lowering glucose",
        applies=lambda case: case.people.yes(inputs.INSULIN_NOT_WORKING),
    ),
    Rule(
        name="high_sugar_in_pregnancy",
        level=Level.SAME_DAY,
        concern=Concern.BLOOD_SUGAR,
        action=_("Call your midwife or %(urgent_number)s today"),
        deadline=wording.TODAY,
        reason=_(
            "Your answers could be a sign of high blood sugar. There is often a simple cause, "
            "but in pregnancy it is best to check today."
        ),
        steps=(_("Ask for a test of blood sugar and ketones."), wording.IF_VERY_ILL),
        source="Our reading: HbA1c cannot be relied on in pregnancy [C]. NICE NG3: an urgent "
        "ketone test for high glucose in a pregnancy with diabetes [C], where the lines are ours.",
        criterion="Pregnant, with thirst, frequent urination, or a new result in the diabetes "
        "range; or with diabetes and HbA1c %(hba1c_to_review)s or glucose %(very_high_glucose)s or "
        "more",
        note="signs of high glucose in pregnancy",
        finding=findings.sugar_and_symptoms,
        applies=_high_sugar_in_pregnancy,
    ),
    _sugar_today(
        "thirst_with_weight_loss",
        "thirst or urination with weight loss",
        _(
            "You are losing weight, and you are very thirsty or peeing a lot. This can be a "
            "sign that your body is short of insulin, so it needs a test today."
        ),
        wording.TYPE1_SOURCE,
        "Thirst or frequent urination with unplanned weight loss",
        lambda case: case.thirst_or_urination & case.losing_weight,
    ),
    _sugar_today(
        "thirst_of_rapid_onset",
        "thirst or urination of rapid onset",
        _(
            "Thirst or peeing a lot that starts over days or weeks can be a sign of very high "
            "blood sugar. A quick test today can check this."
        ),
        wording.TYPE1_SOURCE,
        "Thirst or frequent urination that began in the past 2 months",
        lambda case: case.thirst_or_urination & case.people.yes(inputs.RAPID_ONSET),
    ),
    _sugar_today(
        "symptoms_with_high_result",
        "symptoms with a result in the diabetes range",
        _(
            "Your test result is high, and you have signs that can come from high blood sugar. "
            "A doctor or nurse should check you today."
        ),
        f"Our reading, between {wording.HEALTH_CHECK} (an emergency) [S] and UK expert guidance "
        "(routine if slow in onset). Weight loss suggests type 1: NICE NG17 [C].",
        "No diagnosis, a result in the diabetes range, and thirst, frequent urination or weight "
        "loss; or known diabetes, HbA1c %(very_high_hba1c)s or more, and any of those symptoms",
        lambda case: (
            (case.thirst_or_urination | case.losing_weight)
            & (case.new_diabetes_range | case.very_high_hba1c)
        ),
    ),
    _sugar_today(
        "possible_type1",
        "result in the diabetes range with features of type 1",
        _(
            "Your test result is high, and some of your answers are often seen in type 1 "
            "diabetes. It can get worse fast, so a doctor should check you today."
        ),
        wording.TYPE1_SOURCE,
        f"No diagnosis, a result in the diabetes range and two of {wording.TYPE1_FEATURES}; with "
        "any symptom, or HbA1c %(hba1c_to_review)s or more",
        _possible_type1,
    ),
    _sugar_today(
        "very_high_hba1c",
        "HbA1c %(very_high_hba1c_number)s or more",
        _("Your HbA1c is very high. You need to talk to a doctor today, even if you feel well."),
        f"{wording.HEALTH_CHECK} [S]",
        "No diagnosis, and HbA1c %(very_high_hba1c)s or more",
        lambda case: case.very_high_hba1c & ~case.diagnosed,
    ),
    _sugar_today(
        "very_high_glucose",
        "glucose %(very_high_glucose_number)s or more",
        _(
            "Your blood sugar is very high. You need to talk to a doctor today, even if you "
            "feel well."
        ),
        "Our reading of the glucose level that prompts a same-day call in suspected type 1 [S].",
        "No diagnosis, and fasting or random glucose %(very_high_glucose)s or more",
        lambda case: case.glucose_reaches(case.cut_offs.very_high_glucose) & ~case.diagnosed,
    ),
)

KETONES_TO_RETEST = Rule(
    name="ketones_to_retest",
    level=Level.SAME_DAY,
    concern=Concern.KETONES,
    action=_("Test your ketones again in 2 hours"),
    deadline=wording.TODAY,
    reason=_("Your ketones are a little high. A second test will show if they are going up."),
    steps=(
        _("If they are over %(high_ketones)s, call your diabetes team or %(urgent_number)s now."),
        _("Call them too if you feel unwell or cannot test again."),
        wording.IF_VERY_ILL,
    ),
    source=f"{wording.NHS_DKA} [S]",
    criterion="Blood ketones from %(raised_ketones)s to %(high_ketones)s",
    note="ketones %(raised_ketones_number)s or more: retest in 2 hours",
    finding=findings.of(inputs.KETONES),
    waits_for_last_question=True,
    applies=lambda case: case.cut_offs.raised_ketones.reached(case.people),
)
