"""Blood test results, and what bears on how to read them."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank.about import NOT_MALE
from questionnaires.conditions import given, missing
from questionnaires.questions import Amount, Dated, Help, Measure, Tick, TickAll
from scoring import inputs

WHERE_TO_LOOK = Help(
    _("Where to find this"),
    _("Look in your online GP record or your results letter. Your GP surgery can also tell you."),
)
_WHEN = _("When was this test?")

HBA1C = Measure(
    Amount(inputs.HBA1C, _("HbA1c"), _("your HbA1c")),
    ask=_("What was your last HbA1c result?"),
    label=_("HbA1c"),
    hint=_("This test shows your blood sugar over the past 2 to 3 months."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.HBA1C, _WHEN, may_be_finger_prick=True),
)

FASTING_GLUCOSE = Measure(
    Amount(inputs.FASTING_GLUCOSE, _("Fasting glucose"), _("your fasting glucose")),
    ask=_("What was your last fasting glucose result?"),
    label=_("Fasting glucose"),
    hint=_("Only count a lab test taken after a night with no food."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.FASTING_GLUCOSE, _WHEN),
)

RANDOM_GLUCOSE = Measure(
    Amount(inputs.RANDOM_GLUCOSE, _("Blood sugar"), _("your blood sugar")),
    ask=_("If you had any other blood sugar test, what was the result?"),
    label=_("Blood sugar, not fasting"),
    hint=_("Such as a finger-prick test, or a test after you had eaten. Do not put an HbA1c here."),
    dated=Dated.like(inputs.RANDOM_GLUCOSE, _WHEN, may_be_finger_prick=True),
)

HBA1C_CAVEATS = TickAll(
    "at-the-test",
    ask=_("Were any of these true when you had the HbA1c test?"),
    label=_("Things that can make HbA1c wrong"),
    hint=_("They can make the result too high or too low. Tick all that apply."),
    ticks=(
        Tick(inputs.ACUTE_ILLNESS, _("I was very unwell")),
        Tick(inputs.RECENT_BIRTH, _("I had given birth in the past 2 months"), when=NOT_MALE),
        Tick(inputs.GLUCOSE_RAISING_MEDICINE, _("I took steroids or antipsychotics")),
        Tick(
            inputs.BLOOD_DISORDER,
            _("I had a blood problem"),
            _("Such as anaemia, low iron or B12, sickle cell or thalassaemia"),
        ),
        Tick(inputs.PANCREAS_DAMAGE, _("I had pancreatitis, or surgery on my pancreas")),
        Tick(inputs.ADVANCED_KIDNEY_DISEASE, _("I had severe kidney disease")),
        Tick(inputs.TRANSFUSION_OR_SPLENECTOMY, _("I had just been given blood, or had no spleen")),
        Tick(inputs.ANTIRETROVIRALS, _("I took medicine for HIV")),
    ),
    when=given(inputs.HBA1C),
)

TOTAL_CHOLESTEROL = Measure(
    Amount(inputs.TOTAL_CHOLESTEROL, _("Total cholesterol"), _("your total cholesterol")),
    ask=_("What was your total cholesterol?"),
    label=_("Total cholesterol"),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.TOTAL_CHOLESTEROL, _WHEN),
)

HDL = Measure(
    Amount(inputs.HDL, _("HDL cholesterol"), _("your HDL")),
    ask=_("What was your HDL cholesterol?"),
    label=_("HDL cholesterol"),
    hint=_("It is often called “good” cholesterol."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.HDL, _WHEN),
)

TRIGLYCERIDES = Measure(
    Amount(inputs.TRIGLYCERIDES, _("Triglycerides"), _("your triglycerides")),
    ask=_("What was your triglycerides result?"),
    label=_("Triglycerides"),
    hint=_("This is a fat in the blood. It is on the same report as your cholesterol."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.TRIGLYCERIDES, _WHEN),
)

ALT = Measure(
    Amount(inputs.ALT, _("ALT"), _("your ALT")),
    ask=_("What was your ALT result?"),
    label=_("ALT (liver test)"),
    hint=_("It is part of a liver test, and may be called alanine aminotransferase."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.ALT, _WHEN),
)

AST = Measure(
    Amount(inputs.AST, _("AST"), _("your AST")),
    ask=_("What was your AST result?"),
    label=_("AST (liver test)"),
    hint=_("Not every liver test has it."),
    dated=Dated.like(inputs.AST, _WHEN),
)

GGT = Measure(
    Amount(inputs.GGT, _("GGT"), _("your GGT")),
    ask=_("What was your GGT result?"),
    label=_("GGT (liver test)"),
    hint=_("It may be called gamma GT. Not every liver test has it."),
    dated=Dated.like(inputs.GGT, _WHEN),
)

WHITE_CELLS = Measure(
    Amount(inputs.WBC, _("White cell count"), _("your white cell count")),
    ask=_("What was your white cell count?"),
    label=_("White cell count"),
    hint=_("It is part of a full blood count, and may be called WBC. It is a number like 6.5."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.WBC, _WHEN),
)

EGFR = Measure(
    Amount(inputs.EGFR, _("eGFR"), _("your eGFR")),
    ask=_("What was your last eGFR result?"),
    label=_("eGFR (kidney test)"),
    hint=_("It shows how well your kidneys work. If it says “over 90”, enter 90."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.EGFR, _WHEN),
)

CREATININE = Measure(
    Amount(inputs.CREATININE, _("Creatinine"), _("your creatinine")),
    ask=_("What was your last blood creatinine result?"),
    label=_("Creatinine (kidney test)"),
    hint=_("We can work out your eGFR from this."),
    help=WHERE_TO_LOOK,
    dated=Dated.like(inputs.CREATININE, _WHEN),
    when=missing(inputs.EGFR),
)

PROGRAMME_LIMITS = TickAll(
    "support",
    ask=_("Are any of these true for you?"),
    label=_("Eating disorder or weight loss surgery"),
    hint=_("We ask so that any support we suggest is safe for you."),
    ticks=(
        Tick(inputs.EATING_DISORDER, _("I have an eating disorder")),
        Tick(inputs.RECENT_BARIATRIC_SURGERY, _("I had weight loss surgery in the past 2 years")),
    ),
)
