"""What a person can measure at home."""

from django.utils.translation import gettext_lazy as _

from questionnaires.conditions import at_least
from questionnaires.questions import Amount, Dated, Measure
from scoring import inputs

HEIGHT_AND_WEIGHT = Measure(
    Amount(inputs.HEIGHT, _("Height"), _("your height")),
    Amount(inputs.WEIGHT, _("Weight"), _("your weight")),
    ask=_("What are your height and weight?"),
    label=_("Height and weight"),
    hint=_("If you are not sure, give your best guess."),
    unknown=None,
)

WAIST = Measure(
    Amount(inputs.WAIST, _("Waist"), _("your waist size")),
    ask=_("What does your waist measure?"),
    label=_("Waist"),
    hint=_("Only if you have a tape measure. Do not use your trouser size."),
    picture="questionnaires/waist.html",
)

WEIGHT_AT_25 = Measure(
    Amount(inputs.WEIGHT_AT_25, _("Weight at 25"), _("your weight at 25")),
    ask=_("What did you weigh when you were 25?"),
    label=_("Weight at 25"),
    hint=_("A good guess is fine. If you were pregnant, give your weight before that."),
    when=at_least(inputs.AGE, 27),
)

HEAVIEST_WEIGHT = Measure(
    Amount(inputs.HEAVIEST_WEIGHT, _("Heaviest weight"), _("your heaviest weight")),
    ask=_("What is the most you have ever weighed?"),
    label=_("Heaviest weight"),
    hint=_("It may be your weight now. Do not count times when you were pregnant."),
)

BLOOD_PRESSURE = Measure(
    Amount(inputs.SBP, _("Top number"), _("the top number")),
    Amount(inputs.DBP, _("Bottom number"), _("the bottom number")),
    ask=_("What was your last blood pressure reading?"),
    label=_("Blood pressure"),
    hint=_("It has two numbers, like 130 over 80. A home reading is fine."),
    dated=Dated.like(inputs.SBP, _("When was this reading?"), inputs.Source.CLINICIAN),
)

PULSE = Measure(
    Amount(inputs.PULSE, _("Beats a minute"), _("your pulse")),
    ask=_("What is your pulse at rest?"),
    label=_("Pulse"),
    hint=_("Sit for 5 minutes. Then count the beats at your wrist for 1 minute."),
    dated=Dated.like(inputs.PULSE, None, inputs.Source.CLINICIAN),
)
