"""Who the person is, and whether a check is for them."""

from typing import Any

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from questionnaires.answers import Unknown
from questionnaires.conditions import at_least, under, unless
from questionnaires.questions import (
    Amount,
    Dated,
    Help,
    Measure,
    Option,
    PickOne,
    PickSeveral,
    YesNo,
)
from scoring import inputs
from scoring.advice.country import Country
from scoring.apps import site_country

ADULT = at_least(inputs.AGE, 18)
NOT_MALE = unless(inputs.SEX, "male")

AGE = Measure(
    Amount(inputs.AGE, _("Age"), _("your age")),
    ask=_("How old are you?"),
    label=_("Age"),
    unknown=None,
)

SEX = PickOne(
    inputs.SEX,
    ask=_("What sex were you at birth?"),
    label=_("Sex at birth"),
    hint=_("We ask because the risk is not the same for female and male bodies."),
    options={"female": _("Female"), "male": _("Male")},
    help=Help(
        _("If you are trans or intersex"),
        _(
            "The studies we use have just these two groups. If neither fits, choose “Prefer not "
            "to say”. We will then give you the safer advice of the two."
        ),
    ),
    when=ADULT,
    unknown=Unknown.DECLINED,
)

PREGNANT = YesNo(
    inputs.PREGNANT,
    ask=_("Are you pregnant?"),
    label=_("Pregnant"),
    when=ADULT & under(inputs.AGE, 60) & NOT_MALE,
)

DIABETES = PickOne(
    inputs.DIABETES,
    ask=_("Has a doctor or nurse told you that you have diabetes?"),
    label=_("Diabetes"),
    hint=_("Do not count prediabetes, or diabetes that ended after a pregnancy."),
    options={
        "none": _("No"),
        "type2": _("Yes, type 2"),
        "type1": _("Yes, type 1"),
        "unsure": Option(_("I am not sure"), _("Or you have another type, or do not know which")),
    },
    unknown=None,
)

RECENT_TEST = PickOne(
    inputs.RECENT_TEST,
    ask=_("Have you had a blood test for diabetes in the past year?"),
    label=_("Blood test in the past year"),
    hint=_("It may have been called an HbA1c test or a fasting glucose test."),
    options={
        "none": _("No"),
        "normal": _("Yes, and it was normal"),
        "raised": Option(_("Yes, and it was a bit high"), _("This may be called prediabetes")),
        "diabetes_range": _("Yes, and it was high enough to be diabetes"),
        "result_unknown": _("Yes, but I have not had the result"),
    },
    dated=Dated(
        inputs.RECENT_TEST_DATE,
        ask=_("If you had a test, when was it?"),
        in_past_year=True,
        except_for=("none",),
    ),
)


def ethnicity_in(country: Country) -> PickOne:
    boxes = {
        name: (Option(_(group.label), group.hint and _(group.hint)), group.counts_as)
        for name, group in country.ethnic_groups.items()
    }
    hint = _("Some groups get diabetes at a younger age or a lower weight.")
    shared: dict[str, Any] = {
        "ask": _("What is your ethnic group?"),
        "label": _("Ethnic group"),
        "unknown": Unknown.DECLINED,
    }
    if not country.ethnic_precedence:
        mixed = Help(
            _("If you have a mixed background"),
            _("If one of your parents is Asian or Black, you can choose their group."),
        )
        options = {code: option for option, code in boxes.values()}
        return PickOne(inputs.ETHNICITY, options=options, hint=hint, help=mixed, **shared)
    by_code: dict[str, list[Option]] = {}
    for option, code in boxes.values():
        by_code.setdefault(code, []).append(option)
    return PickSeveral(
        inputs.ETHNICITY,
        boxes=boxes,
        precedence=country.ethnic_precedence,
        options={
            code: format_lazy(" / ".join(["{}"] * len(each)), *each)
            for code, each in by_code.items()
        },
        hint=format_lazy("{} {}", hint, _("Tick all that apply.")),
        **shared,
    )


ETHNICITY = ethnicity_in(site_country())

EDUCATION = PickOne(
    inputs.EDUCATION,
    ask=_("How far did you go in school or college?"),
    label=_("Education"),
    hint=_("We ask because studies link this with the chance of diabetes."),
    options={
        "below_secondary": _("I left before the end of secondary school"),
        "secondary": _("I finished secondary school"),
        "college": _("Some college or university"),
        "degree": _("A degree"),
    },
    unknown=Unknown.DECLINED,
)

HAS_BLOOD_RESULTS = YesNo(
    inputs.HAS_BLOOD_RESULTS,
    ask=_("Do you have the numbers from a blood sugar test?"),
    label=_("Blood test numbers"),
    hint=_("This could be an HbA1c or a fasting glucose result."),
    unknown=None,
)

RESEARCH_CONSENT = YesNo(
    inputs.RESEARCH_CONSENT,
    ask=_("Can we use your answers for research?"),
    label=_("Use for research"),
    hint=_(
        "We would also use any blood sugar results that your GP surgery adds to this site. "
        "We would first remove anything that could show who you are. "
        "Your result is the same if you say no."
    ),
    unknown=None,
    revision=2,  # the first did not mention a surgery's results, so it does not cover them
)
