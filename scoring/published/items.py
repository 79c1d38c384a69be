"""Items that several point scores ask in the same sense."""

from scoring import inputs
from scoring.derived import yes_no
from scoring.kinds import Choice
from scoring.people import People
from scoring.published.points import Answer


def active(people: People, own_wording: Choice) -> Answer:
    return Answer.to(people, own_wording).otherwise(inputs.ACTIVE, people[inputs.ACTIVE])


def high_glucose(people: People) -> Answer:
    """Ever found high: at a check-up, in illness or in pregnancy."""
    return Answer(inputs.HIGH_GLUCOSE_EVER.name, people.raised_glucose_ever)


def high_blood_pressure(people: People) -> Answer:
    """Ever diagnosed or treated."""
    diagnosed = inputs.HIGH_BLOOD_PRESSURE
    either = people.yes(diagnosed, inputs.BP_MEDICINE, inputs.BP_MEDICINE_EVER)
    return Answer(diagnosed.name, yes_no(either, people.no(diagnosed)))


def close_relative(people: People) -> Answer:
    """A parent, sibling or child with diabetes."""
    family = inputs.FAMILY_DIABETES
    answer = Answer(inputs.CHILD_DIABETES.name, people.any_of(family, inputs.CHILD_DIABETES))
    answer = answer.otherwise(family, people[family])
    return Answer(family.name, answer.values, answer.notes)
