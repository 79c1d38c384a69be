import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from questionnaires.models import Submission
from riskportal.audit.models import Entry
from riskportal.data_admin.models import Erasure
from riskportal.data_admin.rights import erasure
from riskportal.practices.campaigns import links
from riskportal.practices.campaigns.models import Campaign, Participant, PrintRun
from riskportal.practices.models import Patient, Role
from tests.riskportal.practices.campaigns.running import answer, reply
from tests.staff import make_member


def test_a_patients_download_holds_what_the_list_said(invited, gp):
    file = gp.client.post(invited.patient.url("rights:patients_data"), {"wish": "download"})
    (place,) = json.loads(file.content)["campaigns"]
    assert (place["status"], place["record"]["weight_kg"]) == ("invited", 104)
    assert links.secret_of(invited) not in file.text


def test_erasing_a_patient_takes_their_unsent_check_and_any_letters(
    campaign, invited, gp, django_capture_on_commit_callbacks, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    answer(invited)
    gp.post(campaign.url("print"), view="not_answered")
    with django_capture_on_commit_callbacks(execute=True):
        gp.post(invited.patient.url("rights:patients_data"), wish="erase")
    assert not Submission.objects.exists()
    assert not PrintRun.objects.exists()
    assert "2 listed, 0 invited" in gp.open(campaign.get_absolute_url()).words


def test_a_list_is_purged_after_a_year_but_a_patient_with_a_result_stays(campaign, invited):
    reply(invited)
    Campaign.objects.update(active_at=timezone.now() - timedelta(days=364))
    erasure.purge()
    assert Participant.objects.count() == 3
    Campaign.objects.update(active_at=timezone.now() - timedelta(days=366))
    erasure.purge()
    assert not Campaign.objects.exists()
    assert Patient.objects.get() == invited.patient


def test_letters_are_purged_after_a_day(campaign, invited, gp):
    gp.post(campaign.url("print"), view="not_answered")
    PrintRun.objects.update(created_at=timezone.now() - timedelta(hours=25))
    erasure.purge()
    assert not PrintRun.objects.exists()


def test_deleting_a_campaign_is_repeated_after_a_restore(practice, campaign, as_staff):
    with transaction.atomic():
        manager = as_staff(make_member(practice, Role.MANAGER))
        manager.post(practice.url("rights:delete_campaign", campaign.id))
        assert not Patient.objects.exists()
        entry = Erasure.objects.values().get()
        transaction.set_rollback(True)
    assert Patient.objects.count() == 3
    erasure.repeat({str(entry["id"]): entry | {"id": str(entry["id"])}})
    assert not Patient.objects.exists()


def test_uploads_views_invitations_and_downloads_are_audited(campaign, invited, listed):
    listed(campaign, "not_answered")
    assert set(Entry.objects.filter(subject=campaign.id).values_list("action", flat=True)) == {
        "upload_list",
        "view_campaign",
        "invite_from_list",
        "download_campaign_list",
    }
