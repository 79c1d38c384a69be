"""Items that several point scores ask in the same sense."""

from scoring import inputs
from scoring.derived import yes_no
from scoring.kinds import Choice
from scoring.people import People
from scoring.published.points import ItemResponse


def active(people: People, own_wording: Choice) -> ItemResponse:
    return ItemResponse.to(people, own_wording).otherwise(inputs.ACTIVE, people[inputs.ACTIVE])


def high_glucose(people: People) -> ItemResponse:
    """Ever found high: at a check-up, in illness or in pregnancy."""
    return ItemResponse(inputs.HIGH_GLUCOSE_EVER.name, people.raised_glucose_ever)


def high_blood_pressure(people: People) -> ItemResponse:
    """Ever diagnosed or treated."""
    diagnosed = inputs.HIGH_BLOOD_PRESSURE
    either = people.yes(diagnosed, inputs.BP_MEDICINE, inputs.BP_MEDICINE_EVER)
    return ItemResponse(diagnosed.name, yes_no(either, people.no(diagnosed)))


def close_relative(people: People) -> ItemResponse:
    """A parent, sibling or child with diabetes."""
    family = inputs.FAMILY_DIABETES
    answer = ItemResponse(inputs.CHILD_DIABETES.name, people.any_of(family, inputs.CHILD_DIABETES))
    answer = answer.otherwise(family, people[family])
    return ItemResponse(family.name, answer.values, answer.notes)
