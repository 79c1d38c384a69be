"""Fills in the face-to-face form as a worker would."""

from riskportal.practices.face_to_face.questions import FURTHER, SCREEN
from tests.visitors import fields_on

VENUE = "Mill Lane Pharmacy"


def fields_of(person):
    asked = [question for question in SCREEN.questions if question not in FURTHER]
    return fields_on(asked, person) | {"venue": VENUE}


def enter(client, practice, person, **more):
    """Returns the address of the result."""
    response = client.post(practice.url("practices:face_to_face:check"), fields_of(person) | more)
    assert response.status_code == 302, response.context["form"].errors
    return response.url
