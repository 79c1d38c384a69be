"""People whom a pathway is not for. Each gets advice of their own, and no figure."""

from scoring import inputs
from scoring.advice import findings
from scoring.advice.pathway import BEFORE_DIAGNOSIS, WITH_SCORES, Purpose
from scoring.advice.rule import Concern, Deadline, Level, Rule
from scoring.guidelines.common import wording
from scoring.text import gettext_noop as _

_OUT_OF_SCOPE = "Our reading: the check does not describe this person."
# A pregnant person's questions can end before it has asked about diabetes.
_IF_SICK_WITH_DIABETES = _(
    "If you have diabetes and are being sick or have stomach pain, call %(emergency_number)s."
)

REMEMBERED_DIABETES_RANGE = Rule(
    name="recent_test_in_diabetes_range",
    level=Level.SEE_GP,
    concern=Concern.BLOOD_SUGAR,
    action=_("Contact your GP surgery about your test result"),
    deadline=wording.WITHIN_A_DAY,
    reason=_(
        "You had a test result in the diabetes range. That tells you more than this check can, "
        "and it needs to be followed up."
    ),
    steps=(
        _("Ask if you need a second test. One result is often not enough to be sure."),
        _("If your GP is already following it up, keep to their plan."),
        wording.IF_SYMPTOMS_START,
    ),
    source=f"{wording.HEALTH_CHECK} [S]; WHO 2011 [C]",
    criterion="No diagnosis, and reports a result in the diabetes range in the past year",
    note="recent test in the diabetes range",
    finding=findings.together(findings.remembered_test, findings.blood_sugar),
    next_purpose=Purpose.BLOOD_RESULTS,
    purposes=WITH_SCORES,
    is_exit=True,
    applies=lambda case: ~case.diagnosed & case.people.among(inputs.RECENT_TEST, "diabetes_range"),
)

RULES = (
    Rule(
        name="pregnant_with_diabetes",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Tell your diabetes team or GP that you are pregnant"),
        deadline=wording.WITHIN_A_DAY,
        reason=_(
            "With diabetes, you need extra care from the start of a pregnancy, even if your "
            "blood sugar is good. If they already know, keep to their plan."
        ),
        steps=(
            _("Ask them to check that your medicines are safe in pregnancy."),
            wording.KEEP_TAKING_MEDICINES,
            wording.IF_VERY_ILL,
        ),
        source=f"Our reading. {wording.OUR_DEADLINE}",
        criterion="Pregnant, with known diabetes: refer to the diabetes antenatal team, and "
        "review medicines",
        note="pregnant with known diabetes",
        is_exit=True,
        applies=lambda case: case.pregnant & case.diagnosed,
    ),
    Rule(
        name="pregnant",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Talk to your midwife or GP"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_(
            "Pregnancy changes your blood sugar and your weight, so this check would not be "
            "right for you. Your midwife can arrange the right test."
        ),
        steps=(
            _("Tell them if you have had high blood sugar, or if diabetes is in your family."),
            _("If you have diabetes, do not wait: tell your diabetes team within 24 hours."),
            wording.KEEP_TAKING_MEDICINES,
            _IF_SICK_WITH_DIABETES,
        ),
        source=f"NICE PH38 excludes pregnancy, and HbA1c is unreliable in it [C]. "
        f"{wording.OUR_DEADLINE}",
        criterion="Pregnant",
        note="pregnant",
        is_exit=True,
        applies=lambda case: case.pregnant,
    ),
    Rule(
        name="known_type1",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Take your questions to your diabetes team"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "This check is not made for people with type 1 diabetes. Your diabetes team can "
            "tell you what your results mean for you."
        ),
        steps=(
            _("Never stop your insulin, even if you are ill or not eating."),
            _("Ask them how to look after your heart, and if a statin would help."),
            wording.IF_VERY_ILL,
        ),
        source=f"NICE NG238: no risk tool in type 1 diabetes [S]. {wording.OUR_DEADLINE}",
        criterion="Known type 1 diabetes",
        note="known type 1",
        purposes=(*BEFORE_DIAGNOSIS, Purpose.HEART_RISK),
        is_exit=True,
        applies=lambda case: case.type1,
    ),
    Rule(
        name="known_type2",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Keep going to your diabetes reviews"),
        deadline=Deadline(_("At least every 6 months")),
        reason=_(
            "This check is for people who do not have diabetes. With type 2 diabetes, our heart "
            "check will be of more use to you."
        ),
        steps=(
            _("Ask your GP surgery for an HbA1c test if your last was over 6 months ago."),
            wording.KEEP_TAKING_MEDICINES,
        ),
        source="NICE NG28: HbA1c every 3 to 6 months until stable, then every 6 months [C]",
        criterion="Known type 2 diabetes, in a check for people without a diagnosis",
        note="known type 2",
        next_purpose=Purpose.HEART_RISK,
        purposes=(Purpose.SCREENING, Purpose.BLOOD_RESULTS),
        is_exit=True,
        applies=lambda case: case.type2,
    ),
    Rule(
        name="unsure_of_diagnosis",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Ask your GP surgery what your record says"),
        deadline=wording.WITHIN_A_WEEK,
        reason=_(
            "The right advice depends on whether you have diabetes, and which type. Your GP "
            "surgery can look this up for you."
        ),
        steps=(
            _("Ask for your last blood sugar result, and if you are due a new test."),
            wording.KEEP_TAKING_MEDICINES,
            wording.IF_SYMPTOMS_START,
        ),
        source=f"{_OUT_OF_SCOPE} {wording.OUR_DEADLINE}",
        criterion="Unsure whether they have diabetes, or of its type",
        note="diagnosis unsure",
        purposes=(*BEFORE_DIAGNOSIS, Purpose.HEART_RISK),
        is_exit=True,
        applies=lambda case: case.unsure,
    ),
    Rule(
        name="recent_test_raised",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Ask your GP surgery for help to lower your risk"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "A recent test found raised blood sugar. That tells you more than this check can, "
            "and there is a lot you can do to prevent type 2 diabetes."
        ),
        steps=(
            _("Ask what free support there is near you."),
            _("Have a blood test at least once a year."),
        ),
        source=f"NICE PH38, high-risk band [C]. {wording.OUR_DEADLINE}",
        criterion="No diagnosis, and reports a raised result in the past year",
        note="recent test raised",
        next_purpose=Purpose.BLOOD_RESULTS,
        recheck_months=12,
        finding=findings.remembered_test,
        purposes=WITH_SCORES,
        is_exit=True,
        applies=lambda case: case.screened & case.remembered_raised,
    ),
    Rule(
        name="no_diagnosis",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Try our diabetes risk check, or ask your GP surgery"),
        deadline=Deadline(_("When you are ready")),
        reason=_(
            "This check is for people who have been told they have diabetes. Our diabetes risk "
            "check can tell you if you need a blood test."
        ),
        steps=(_("If you are worried about your heart, ask your GP surgery for a health check."),),
        source=f"{_OUT_OF_SCOPE} {wording.OUR_DEADLINE}",
        criterion="No diagnosis of diabetes, in a check for people who have one",
        note="no diagnosis",
        next_purpose=Purpose.SCREENING,
        purposes=(Purpose.DIABETES_TYPE, Purpose.HEART_RISK),
        is_exit=True,
        applies=lambda case: case.people.among(inputs.DIABETES, "none"),
    ),
    Rule(
        name="diagnosed_over_a_year_ago",
        level=Level.SEE_GP,
        concern=Concern.SCOPE,
        action=_("Ask your diabetes team about your type"),
        deadline=wording.AT_NEXT_REVIEW,
        reason=_(
            "This check only works in the first year of diabetes. After that, your team can "
            "tell more from your history and from blood tests."
        ),
        steps=(
            _("Ask sooner if your treatment does not seem to be working."),
            _("If you take insulin, keep taking it."),
            wording.IF_SYMPTOMS_START,
        ),
        source=f"{_OUT_OF_SCOPE} {wording.OUR_DEADLINE}",
        criterion="Diagnosed more than a year ago, in the diabetes type check",
        note="diagnosed over a year ago",
        purposes=(Purpose.DIABETES_TYPE,),
        is_exit=True,
        applies=lambda case: case.people.no(inputs.NEWLY_DIAGNOSED),
    ),
)
