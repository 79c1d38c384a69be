import csv
import io
from datetime import UTC, date, datetime
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from riskportal.data_admin.dashboard import funnel, snapshots
from riskportal.data_admin.dashboard.disclosure_control import suppressed
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Patient
from tests.staff import make_admin, make_practice, signed_in

pytestmark = pytest.mark.django_db

MAY = datetime(2026, 5, 1, 12, tzinfo=UTC)
HIDDEN = ["hidden"] * 7


@pytest.fixture
def practice():
    return make_practice()


def add(practice, listed, tested=0, found=0, at=MAY, **record):
    """Those who are tested were invited and answered, and those who are found are referred."""
    campaign, _ = practice.campaigns.get_or_create(name="Spring")
    patients = Patient.objects.bulk_create(
        Patient(practice=practice, date_of_birth=date(1970, 1, 1)) for _ in range(listed)
    )
    for place, patient in enumerate(patients):
        steps = {}
        if place < tested:
            steps |= dict.fromkeys(("invited_at", "answered_at", "tested_on"), at)
            steps |= {"finding": "not_raised"}
        if place < found:
            steps |= {"finding": "high_risk", "referred_at": at}
        campaign.participants.create(
            patient=patient, record={"sex": "male", "ethnicity": "white"} | record, listed_at=at,
            group=2, level=1, priority=0, is_eligible=False, **steps,
        )  # fmt: skip


def downloaded():
    snapshots.refresh()
    file = signed_in(make_admin()).get(reverse("data_admin:download_funnel"))
    _, *rows = csv.reader(io.StringIO(file.content.decode("utf-8-sig")))
    return {(quarter, group): figures for quarter, _, group, *figures in rows}


def test_counts_are_rounded_and_the_ratio_is_of_the_exact_counts(practice):
    add(practice, 41, tested=27, found=8)
    add(make_practice("Hilltop Surgery"), 33, tested=22, found=11, sex="female")
    rows = downloaded()
    assert rows["2026-Q2", "Everyone"] == ["75", "50", "50", "50", "20", "20", "2.6"]
    assert rows["2026-Q2", "Male"] == ["40", "25", "25", "25", "10", "10", "3.4"]
    assert rows["2026-Q2", "Hilltop Surgery"] == ["35", "20", "20", "20", "10", "10", "2.0"]


def test_a_small_group_is_hidden_with_the_next_smallest_and_is_joined_to_none(practice):
    add(practice, 60, tested=40, found=20)
    add(practice, 30, tested=20, found=10, ethnicity="south_asian")
    add(practice, 2, tested=2, found=1, ethnicity="black_african")
    rows = downloaded()
    assert rows["2026-Q2", "White"] == ["60", "40", "40", "40", "20", "20", "2.0"]
    for group in ("Black African", "South Asian", "Black Caribbean"):
        assert rows["2026-Q2", group] == HIDDEN
    page = signed_in(make_admin()).get(reverse("data_admin:funnel"))
    assert "Hidden" in page.text
    assert page.context["funnel"]["everyone"]["listed"] == 90


def test_cases_are_hidden_if_nearly_everyone_tested_was_one(practice):
    add(practice, 20, tested=20, found=19)
    *_, tested, found, _, ratio = downloaded()["2026-Q2", "Everyone"]
    assert (tested, found, ratio) == ("20", "hidden", "hidden")


def test_a_total_less_what_is_shown_is_never_small_or_one_groups_count():
    chance = Random(1)
    for _ in range(2000):
        sizes = chance.choices([0, 1, 4, 7, 8, 12, 13, 40], k=chance.randint(2, 6))
        counts = dict(zip("abcdef", sizes, strict=False))
        safe = suppressed(counts, also=chance.choice([(), ("a",)]))
        hidden = [counts[label] for label, count in safe.items() if count is None]
        assert all(safe[label] is None for label, count in counts.items() if count < 8)
        assert len(hidden) in (0, len(counts)) or (len(hidden) > 1 and sum(hidden) >= 8)


def test_patients_count_in_the_quarter_of_their_listing_and_no_figure_spans_quarters(
    practice, django_assert_num_queries
):
    add(practice, 10, at=datetime(2026, 3, 30, 12, tzinfo=UTC))
    add(practice, 20)
    add(practice, 3, at=datetime(2026, 8, 1, 12, tzinfo=UTC))
    listed = {key[0]: row[0] for key, row in downloaded().items() if key[1] == "Everyone"}
    assert listed == {"2026-Q2": "20", "2026-Q1": "10"}
    page = signed_in(make_admin()).get(reverse("data_admin:funnel"), {"quarter": "2026-Q1"})
    assert page.context["funnel"]["everyone"]["listed"] == 10
    with django_assert_num_queries(1):
        funnel.by_quarter()


def test_one_patient_in_many_campaigns_does_not_make_up_a_count(practice):
    add(practice, 1)
    participant = Participant.objects.get()
    for number in range(10):
        participant.id, participant.campaign = None, practice.campaigns.create(name=str(number))
        participant.save(force_insert=True)
    assert downloaded() == {}


def test_the_figures_stand_until_ten_patients_have_taken_a_step(practice):
    add(practice, 40, tested=12)
    waiting = list(Participant.objects.filter(invited_at=None).values_list("id", flat=True))
    assert downloaded()["2026-Q2", "Everyone"][1] == "10"
    Participant.objects.filter(id=waiting[0]).update(invited_at=timezone.now())
    assert downloaded()["2026-Q2", "Everyone"][1] == "10"
    Participant.objects.filter(id__in=waiting[1:10]).update(invited_at=timezone.now())
    assert downloaded()["2026-Q2", "Everyone"][1] == "20"


def test_a_practices_name_stays_text_in_a_spreadsheet():
    add(make_practice("=1+1"), 10)
    assert ("2026-Q2", "'=1+1") in downloaded()
