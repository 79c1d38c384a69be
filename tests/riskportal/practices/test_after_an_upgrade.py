"""What a practice had before an upgrade still works."""

from datetime import timedelta

from django.utils import timezone

from questionnaires.return_codes import digest
from riskportal.practices.models import CheckInvitation, Review
from tests.patients import lab, send
from tests.riskportal.test_upgrading import notes  # noqa: F401
from tests.visitors import HEALTHY, Visitor


def test_an_old_patient_can_be_joined_tested_separated_and_erased(notes, as_staff):  # noqa: F811
    old = Review.objects.get()
    gp = as_staff(old.practice.inbox_owner)
    new = send(old.practice, HEALTHY | {"age": 58}).review

    gp.act(new, "join", other=old.patient_id)
    assert new.patient_id == old.patient_id
    gp.act(old, "blood_results", **lab(hba1c_mmol_mol=50))
    assert (old.result.inputs["hba1c_mmol_mol"], old.result.inputs["weight_kg"]) == (50, 98)
    assert "HbA1c 50 mmol/mol on" in gp.open(new.get_absolute_url()).words
    gp.act(new, "separate").act(old, "decide", action="appointment")
    gp.post(old.url("rights:patients_data"), wish="erase", different=new.patient_id)
    assert Review.objects.get().may_be_filed_in_bulk


def test_a_single_use_link_to_a_retired_instrument_says_so(practice):
    CheckInvitation.objects.create(
        practice=practice,
        instrument_slug="retired",
        secret_hash=digest("secret"),
        expires_at=timezone.now() + timedelta(days=1),
    )
    for visitor in (Visitor().open("/invitation/secret/"), Visitor().post("/invitation/secret/")):
        assert "We do not offer this check" in visitor.words
