"""For people who have diabetes: how it began and how it is treated."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank.blood import WHERE_TO_LOOK
from questionnaires.conditions import answered, unless
from questionnaires.questions import Amount, Dated, Measure, PickOne, Tick, TickAll, YesNo
from scoring import inputs

NEWLY_DIAGNOSED = YesNo(
    inputs.NEWLY_DIAGNOSED,
    ask=_("Were you first told you have diabetes in the past year?"),
    label=_("Diagnosed in the past year"),
    when=unless(inputs.DIABETES, "none"),
    unknown=None,
)

AGE_AT_DIAGNOSIS = Measure(
    Amount(inputs.AGE_AT_DIAGNOSIS, _("Age at the time"), _("your age at the time")),
    ask=_("How old were you when you were told you have diabetes?"),
    label=_("Age at diagnosis"),
    hint=_("If you are not sure, give your best guess."),
    unknown=None,
)

WEIGHT_AT_DIAGNOSIS = Measure(
    Amount(inputs.WEIGHT_AT_DIAGNOSIS, _("Weight at the time"), _("your weight at the time")),
    ask=_("What did you weigh when you were told you have diabetes?"),
    label=_("Weight at diagnosis"),
)

HBA1C_AT_DIAGNOSIS = Measure(
    Amount(inputs.HBA1C_AT_DIAGNOSIS, _("HbA1c at the time"), _("your HbA1c at the time")),
    ask=_("What was your HbA1c when you were told you have diabetes?"),
    label=_("HbA1c at diagnosis"),
    hint=_("This is the blood test most often used to find diabetes."),
    help=WHERE_TO_LOOK,
)

SIGNS_AT_DIAGNOSIS = TickAll(
    "at-diagnosis",
    ask=_("Did either of these happen when your diabetes was found?"),
    label=_("When diabetes was found"),
    hint=_("Tick all that apply."),
    ticks=(
        Tick(inputs.WEIGHT_LOSS_AT_DIAGNOSIS, _("I had lost weight fast, without trying")),
        Tick(
            inputs.KETONES_AT_DIAGNOSIS,
            _("I had ketones in my blood or pee"),
            _("You may have been in hospital with DKA"),
        ),
    ),
    none=_("Neither of these"),
)

AUTOIMMUNE_DISEASE = YesNo(
    inputs.AUTOIMMUNE_DISEASE,
    ask=_("Do you or your close family have an autoimmune disease?"),
    label=_("Autoimmune disease"),
    hint=_("Such as coeliac or thyroid disease, or type 1 diabetes in your family."),
)

INSULIN = YesNo(inputs.INSULIN, ask=_("Do you take insulin?"), label=_("Insulin"), unknown=None)

INSULIN_NOT_WORKING = YesNo(
    inputs.INSULIN_NOT_WORKING,
    ask=_("Is your blood sugar high now, and not coming down with insulin?"),
    label=_("High blood sugar despite insulin"),
    when=answered(inputs.INSULIN, "yes"),
    fleeting=True,
)

KETONES = Measure(
    Amount(inputs.KETONES, _("Blood ketones"), _("your ketone result")),
    ask=_("If you tested your blood ketones today, what was the result?"),
    label=_("Blood ketones today"),
    hint=_("If you have not tested, tick “I don't know”."),
    dated=Dated.like(inputs.KETONES, None, inputs.Source.POINT_OF_CARE),
    fleeting=True,
)

_ANTIBODY_RESULTS = {
    "not_tested": _("I have not had this test"),
    "positive": _("Positive"),
    "negative": _("Negative"),
}

GAD_ANTIBODIES = PickOne(
    inputs.GAD_ANTIBODIES,
    ask=_("What did your GAD antibody test show?"),
    label=_("GAD antibody test"),
    hint=_("This blood test helps to tell the type of diabetes. Many people do not have it."),
    options=_ANTIBODY_RESULTS,
)

IA2_ANTIBODIES = PickOne(
    inputs.IA2_ANTIBODIES,
    ask=_("What did your IA-2 antibody test show?"),
    label=_("IA-2 antibody test"),
    hint=_("It is often done at the same time as the GAD test."),
    options=_ANTIBODY_RESULTS,
)
