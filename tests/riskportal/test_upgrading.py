"""Every released version's database must migrate, and then still open. See releases/write.py."""

import hashlib
import json
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.utils import timezone
from django_otp.oath import totp

from riskportal.accounts.models import User
from riskportal.languages.models import TranslationCheck
from riskportal.languages.offered import read_language
from riskportal.languages.sentences import Sentence
from riskportal.practices.campaigns.models import Campaign
from riskportal.practices.models import Review
from riskportal.results.models import Result
from tests.staff import gets_in, logged, signed_in
from tests.visitors import AT_RISK, Visitor

RELEASES = Path(__file__).with_name("releases")

# The first release's file has no recovery code or token. These rows are as that release wrote them.
FIRST_CREDENTIALS = {
    "app_key": "ffb446b81aae3bd20e1e7e5d97921a60c07e33f8",
    "recovery_code": "ABCD-EFGH-JKMN",
    "token": "an old token",
    "token_days": 10_000,
}
FIRST_ROWS = """
    INSERT INTO public.accounts_recoverycode (code_hash, user_id)
    SELECT 'c3b4a01012100b90c2208fa6995107eb94beaf5d318df599cb8d7d43a6ef8330', user_id
    FROM public.practices_membership;
    INSERT INTO public.practices_apitoken (id, name, secret_hash, created_at, practice_id)
    SELECT gen_random_uuid(), 'System', encode(sha256('an old token'), 'hex'), '2027-01-02', id
    FROM public.practices_practice;
    SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED;
"""


@pytest.fixture(params=sorted(RELEASES.glob("*.sql")), ids=lambda file: file.stem)
def notes(request, db):
    """Swaps the test database for the old one, inside the test's own transaction."""
    sql = request.param.read_text()
    notes = json.loads(sql.partition("\n")[0].removeprefix("--"))
    if request.param.stem == "0.1.0":
        sql, notes = sql + FIRST_ROWS, notes | FIRST_CREDENTIALS
    with connection.cursor() as cursor:
        cursor.execute(f"DROP SCHEMA public CASCADE; CREATE SCHEMA public; {sql} RESET search_path")
    call_command("migrate", verbosity=0)
    with time_machine.travel(datetime.fromisoformat(notes["written_at"])):
        yield notes
    ContentType.objects.clear_cache()


def written_by(*versions):
    files = [RELEASES / f"{version}.sql" for version in versions]
    return pytest.mark.parametrize("notes", files, ids=versions, indirect=True)


def the_review():
    return Review.objects.get(practice__slug="riverside-surgery")


def test_old_codes_open_their_results_and_letters_and_an_old_draft_finishes(notes):
    for code, advice in notes["results"].items():
        visitor = Visitor().post("/return/", code=code)
        assert advice in visitor.words
    assert visitor.client.get(visitor.submission.url("results:letter")).content[:4] == b"%PDF"

    draft = Visitor().post("/return/", code=notes["draft"])
    assert draft.submission.answers["age"]["value"] == 58
    assert draft.answer_as(AT_RISK).result


@written_by("0.1.0", "0.2.0")
def test_an_old_drafts_answer_is_filled_in_on_a_page_that_now_asks_more(notes):
    draft = Visitor().post("/return/", code=notes["draft"])

    assert 'name="age" value="58"' in draft.answer_as(AT_RISK, until="age").page.text


@written_by("0.1.0", "0.2.0")
def test_an_old_result_keeps_its_wording_deadline_horizon_and_recheck_as_values(notes):
    result = Result.objects.get(submission__instrument_slug="blood-results")
    headline = result.report["advice"][0]

    assert "Was your blood sugar test in the past 12 months?" in str(result.questions)
    assert (headline["within_hours"], headline["practice_action"]) == (30 * 24, "prevention")
    assert (result.guideline, result.figures["aric"]["horizon_years"]) == ("nice", 9)
    assert result.report["recheck_on"] == "2028-01-02"


def test_staff_find_an_old_review_with_its_correction_decision_and_audit_trail(notes):
    review = the_review()
    assert logged(subject=review.id)
    gp = Visitor(signed_in(review.practice.inbox_owner.user))

    assert gp.open(review.practice.get_absolute_url()).page.status_code == 200
    for part in ("Okafor", "98 kg", "Rang"):
        assert part in gp.open(review.get_absolute_url()).words


def test_staff_sign_in_with_their_old_app_whose_key_is_no_longer_readable(notes):
    user = the_review().practice.inbox_owner.user

    assert gets_in(user, f"{totp(bytes.fromhex(notes['app_key'])):06}")
    assert notes["app_key"] not in str(user.totpdevice_set.values().get())


def test_an_old_recovery_code_works_once(notes):
    user = the_review().practice.inbox_owner.user

    assert [gets_in(user, notes["recovery_code"]) for _ in range(2)] == [True, False]


def test_an_old_token_works_for_as_long_as_its_release_promised(notes):
    system = Client(headers={"Authorization": f"Bearer {notes['token']}"})

    with time_machine.travel(timezone.now() + timedelta(days=notes["token_days"])):
        assert system.get("/api/fhir/Bundle?_count=1").status_code == 200


@written_by("0.2.0")
def test_an_old_release_has_the_bytes_that_its_own_version_wrote(notes, tmp_path):
    call_command("export", tmp_path, "--release=1", "--also=summary")
    hashes = {f.name: hashlib.sha256(f.read_bytes()).hexdigest()[:16] for f in tmp_path.glob("*.*")}
    assert hashes == {
        "responses.csv": "562beada4e4aabec",
        "dictionary.csv": "db68c8026a0468f0",
        "summary.csv": "bfdb5d791778e858",
        "report.html": "9143b6be474738ec",
    }


def test_an_admin_can_still_get_an_old_release(notes, tmp_path):
    admin = Visitor(signed_in(User.objects.get(is_data_admin=True)))
    call_command("export", tmp_path, release=1)

    assert admin.open("/manage/").page.status_code == 200
    assert len((tmp_path / "responses.csv").read_text().splitlines()) > 10


@written_by("0.3.0")
def test_a_campaign_the_sites_settings_and_a_checked_translation_still_work(notes):
    campaign, (link, born) = Campaign.objects.get(), notes["personal_link"]
    gp = Visitor(signed_in(campaign.practice.inbox_owner.user))

    assert "Raised" in gp.open(f"{campaign.get_absolute_url()}?view=eligible").words
    assert Visitor().post(link, **born).answer_as(AT_RISK).submit().result
    assert "Leeds diabetes check" in Visitor().open("/").page.text
    assert TranslationCheck.objects.get().code == "es"
    assert read_language("es").translations[Sentence("Continue")] == ("Siga",)
