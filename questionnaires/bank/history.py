"""The person's own health and their family's."""

from django.utils.translation import gettext_lazy as _

from questionnaires.bank.about import NOT_MALE
from questionnaires.questions import Amount, Measure, PickOne, Tick, TickAll, YesNo
from scoring import inputs

RAISED_GLUCOSE = TickAll(
    "past-blood-sugar",
    ask=_("Have you ever been told that your blood sugar was high?"),
    label=_("High blood sugar in the past"),
    hint=_("Tick all that apply."),
    ticks=(
        Tick(
            inputs.HIGH_GLUCOSE_EVER,
            _("Yes, at a check-up or when I was ill"),
            _("This includes prediabetes or borderline diabetes"),
        ),
        Tick(
            inputs.GESTATIONAL_DIABETES,
            _("Yes, when I was pregnant"),
            _("This is called gestational diabetes"),
            when=NOT_MALE,
        ),
    ),
    none=_("No"),
)

FAMILY = TickAll(
    "family",
    ask=_("Who in your family has had diabetes?"),
    label=_("Family with diabetes"),
    hint=_("Count blood relatives, living or dead, with any type. Tick all that apply."),
    ticks=(
        Tick(inputs.MOTHER_DIABETES, _("Mother")),
        Tick(inputs.FATHER_DIABETES, _("Father")),
        Tick(inputs.SIBLING_DIABETES, _("Brother or sister")),
        Tick(inputs.CHILD_DIABETES, _("Child")),
        Tick(inputs.WIDER_FAMILY_DIABETES, _("Grandparent, aunt, uncle or first cousin")),
    ),
    implies=(inputs.PARENT_DIABETES, inputs.FAMILY_DIABETES),
)

LARGE_BABY = YesNo(
    inputs.LARGE_BABY,
    ask=_("Have you given birth to a baby of 4.1 kg (9 lb) or more?"),
    label=_("Baby of 4.1 kg or more"),
    when=NOT_MALE,
)

HIGH_BLOOD_PRESSURE = YesNo(
    inputs.HIGH_BLOOD_PRESSURE,
    ask=_("Have you ever been told that you have high blood pressure?"),
    label=_("High blood pressure"),
    hint=_("Say yes if you have ever taken medicine for it."),
)

BP_MEDICINE = YesNo(
    inputs.BP_MEDICINE,
    ask=_("Do you take medicine for high blood pressure?"),
    label=_("Blood pressure medicine"),
)

BP_MEDICINE_EVER = YesNo(
    inputs.BP_MEDICINE_EVER,
    ask=_("Have you ever been on medicine for high blood pressure?"),
    label=_("Blood pressure medicine ever"),
    hint=_("Count medicine that you take now, or took each day in the past."),
)

CHOLESTEROL_MEDICINE = YesNo(
    inputs.CHOLESTEROL_MEDICINE,
    ask=_("Do you take medicine to lower your cholesterol?"),
    label=_("Cholesterol medicine"),
    hint=_("Such as a statin."),
)

MEDICINES_COUNT = Measure(
    Amount(inputs.MEDICINES_COUNT, _("Number of medicines"), _("how many you take")),
    ask=_("How many prescribed medicines do you take?"),
    label=_("Prescribed medicines"),
    hint=_("Count each kind that you took in the past month. Enter 0 for none."),
)

HEART_DISEASE = YesNo(
    inputs.HEART_DISEASE,
    ask=_("Have you ever had heart disease?"),
    label=_("Heart disease"),
    hint=_("Such as a heart attack, angina, a stent or a bypass."),
)

STROKE = YesNo(
    inputs.STROKE,
    ask=_("Have you ever had a stroke?"),
    label=_("Stroke"),
    hint=_("Count a mini stroke (TIA) too."),
)

GENERAL_HEALTH = PickOne(
    inputs.GENERAL_HEALTH,
    ask=_("How is your health in general?"),
    label=_("General health"),
    options={
        "excellent": _("Excellent"),
        "very_good": _("Very good"),
        "good": _("Good"),
        "fair": _("Fair"),
        "poor": _("Poor"),
    },
)

HEART_CONDITIONS = TickAll(
    "conditions",
    ask=_("Have you been told that you have any of these?"),
    label=_("Other conditions"),
    hint=_("Tick all that apply."),
    ticks=(
        Tick(
            inputs.ARTERY_DISEASE,
            _("Narrow arteries in your legs"),
            _("This is called peripheral artery disease"),
        ),
        Tick(inputs.ALBUMINURIA, _("Protein in your pee"), _("This is called albuminuria")),
        Tick(
            inputs.FAMILIAL_HYPERCHOLESTEROLAEMIA,
            _("Very high cholesterol that you were born with"),
            _("This is called familial hypercholesterolaemia, or FH"),
        ),
        Tick(
            inputs.ATRIAL_FIBRILLATION,
            _("An uneven heartbeat"),
            _("Only if it was called atrial fibrillation, or AF"),
        ),
    ),
)
