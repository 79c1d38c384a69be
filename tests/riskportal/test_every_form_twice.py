"""Sends a good form twice to every address that takes one. An address with no form here fails."""

import re
from dataclasses import dataclass

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django_otp.oath import totp

from questionnaires.models import Approval
from riskportal.accounts import second_factor
from riskportal.accounts.models import User
from riskportal.data_admin.models import Release
from riskportal.practices.campaigns.models import Participant
from riskportal.practices.models import Review
from tests import languages
from tests.browsing import copy_of, new_token, send_form
from tests.face_to_face import fields_of
from tests.patients import details_for, lab, send
from tests.riskportal import test_every_address
from tests.riskportal.practices.campaigns import running
from tests.riskportal.practices.lists.test_checking import CORRECTIONS, ODD, upload
from tests.riskportal.test_every_address import ALLOWED, NAME, attempt, is_refusal, routes
from tests.staff import PASSWORD, code_for, give_password, turn_on_email
from tests.visitors import AT_RISK, HEALTHY, Visitor

pytestmark = pytest.mark.django_db
world = test_every_address.world


@dataclass
class Sending:
    client: Client
    address: str


def from_a_draft(page, until=None, **fields):
    def prepare(sending):
        visitor = Visitor(sending.client).start("ada")
        visitor = visitor.answer_as(AT_RISK, until=until) if until else visitor.draft_as(AT_RISK)
        sending.address = visitor.submission.url(*page)
        return fields

    return prepare


def from_an_unsent_result(sending):
    submission = Visitor(sending.client).finish("ada", AT_RISK).submission
    sending.address = re.sub(r"/check/[^/]+/[^/]+/", submission.get_absolute_url(), sending.address)
    return details_for(AT_RISK) | {"practice": the_review().practice_id}


def a_code(sending):
    user = User.objects.earliest("created_at")
    give_password(sending.client, user.email)
    return {"code": code_for(user)}


def a_new_app(sending):
    sending.client.get(sending.address)
    user = User.objects.get(id=sending.client.session["_auth_user_id"])
    key = second_factor.proposed_device(user, sending.client.session["new_key"][0]).bin_key
    return CURRENT | {"code": f"{totp(key):06}"}


def from_a_reset_link(sending):
    sending.address = sending.client.get(sending.address).url
    return NEW


def from_a_preview(sending):
    Release.objects.update(state=Release.State.PREVIEWED)
    return {}


def a_translation_to_check(sending):
    languages.upload(languages.pseudo_translations("ur"), "ur")
    shown = sending.client.get(sending.address).context["shown"]
    return {"name": "Dr Shah", "role": "GP", "checked_on": "2026-01-05", "shown": shown}


def the_review():
    return Review.objects.earliest("sent_at")


def on_the_review(**fields):
    return lambda _: {"version": the_review().version} | fields


def once_filed(sending):
    review = the_review()
    fields = {"version": review.version, "action": "blood_test"}
    sending.client.post(review.url("practices:decide"), fields)
    return {"version": the_review().version, "filing": review.decisions.get().filing}


def a_look_alike(sending):
    return {"other": send(the_review().practice, family_name=NAME).review.patient_id}


def a_low_risk_result(sending):
    review = send(the_review().practice, HEALTHY).review
    return {"review": f"{review.id}:{review.version}"}


def an_uploaded_list(sending):
    page = upload(sending.client, the_review().practice, ODD)
    chosen = dict(CORRECTIONS)
    shown = {each.name: chosen.get(each.label, each.value() or "") for each in page.context["form"]}
    return shown | {"ticket": page.context["ticket"]}


def an_upload_to_save(content):
    def prepare(sending):
        address = sending.address.removesuffix("check/")
        return running.to_save(running.upload(sending.client, address, content))

    return prepare


def from_a_personal_link(sending):
    invited = Participant.objects.get(status="invited")
    submission = running.answer(invited, client=sending.client).submission
    sending.address = submission.url("practices:reply")
    return {}


def an_approval(sending):
    Approval.objects.update(revoked_at=timezone.now())
    return {"name": "Dr Rao", "role": "GP", "approved_on": "2025-01-01"}


CURRENT = {"current_password": PASSWORD}
NEW = dict.fromkeys(["new_password", "repeated"], "quince saddle comet thimble")
LETTERHEAD = {"name": "Hill Surgery", "address": "1 Hill", "phone": "0113 496 0001"}
INVITEE = {"email": "new@example.org", "role": "clinician"}

# Each is a form's fields, or a function that sets the scene and returns them.
FORMS = {
    "questionnaires": {
        "home": {"diabetes": "none"},
        "start finish follow": {},
        "come_back": lambda _: {"code": Visitor().start().submission.return_code},
        "question": from_a_draft(
            ("questionnaires:question", "active"), until="active", active="no"
        ),
        "research": {"research_consent": "yes"},
    },
    "results": {"submit": from_a_draft(("results:submit",))},
    "rights": {
        "own_data": {"wish": "erase"},
        "patients_data": {"wish": "withdraw"},
        "delete_campaign": {},
    },
    "accounts": {
        "sign_in": lambda _: {"email": User.objects.first().email, "password": PASSWORD},
        "code": a_code,
        "sign_out": {},
        "forgotten_password": lambda _: {"email": User.objects.first().email},
        "choose_password": from_a_reset_link,
        "change_name": CURRENT | {"name": "Dr Rao"},
        "change_password": CURRENT | NEW,
        "new_phone": a_new_app,
        "recovery_codes sessions": CURRENT,
    },
    "administration": {
        "join": NEW | {"name": "Ada Okafor"},
        "settings": LETTERHEAD | {"review_days": 9},
        "staff_invite": INVITEE,
        "staff_link": {"replace": ""},
        "staff_person": {"role": "manager"},
        "staff_cancel staff_remove": {},
    },
    "practices": {
        "welcome invited": {},
        "personal_link": running.BORN,
        "reply": from_a_personal_link,
        "choose send": from_an_unsent_result,
        "invite": {"check": "ada"},
        "search": {"text": "Zyxwell"},
        "decide": on_the_review(action="blood_test", note="Rang"),
        "not_ours": on_the_review(confirmed=""),
        "match separate": on_the_review(),
        "assign": lambda _: {
            "version": the_review().version,
            "to": the_review().practice.inbox_owner_id,
        },
        "reopen undo": once_filed,
        "join": a_look_alike,
        "file flood": a_low_risk_result,
        "draft note patient": {"note": "Rang"},
        "correct": {"age": 59},
        "blood_results": lambda _: lab(hba1c_mmol_mol=44),
        "referral_letter": {"recipient": "Clinic", "request": "Please see"},
    },
    "practices:campaigns": {
        "check_new check_list": an_upload_to_save(running.a_list(running.AT_RISK | {"BMI": 44})),
        "check_results": an_upload_to_save(running.results((running.AT_RISK, 50))),
        "invite": {"number": 1, "counted_in": "patients", "invited": 1},
        "mark": lambda _: {"participant": Participant.objects.first().id, "mark": "declined"},
        "refer": {"all": 1, "agreed": "on"},
        "download print": {"view": "not_answered"},
    },
    "practices:face_to_face": {
        "check": lambda _: fields_of(AT_RISK),
        "result": lambda _: details_for(AT_RISK),
        "next": {},
    },
    "practices:lists": {"check": an_uploaded_list},
    "practices:record": {"tokens": {"name": "New system"}, "revoke_token": {}},
    "data_admin": {
        "home revoke roll_back reset_second_factor make_workbook download": {},
        "new_practice": LETTERHEAD | {"slug": "hill"},
        "settings": LETTERHEAD | {"review_days": 9},
        "withdraw": {"reason": "Faulty"},
        "checks": {"offered": "ada"},
        "appearance": {"name": "Elm check", "time_zone": "UTC"},
        "identifier": {"check": "none"},
        "local_services": {"weight_name": "Elm", "weight_url": "https://example.org"},
        "approval apply_threshold recalibration": an_approval,
        "new_release": {"k": 5, "selection": "usual"},
        "languages": {"language": "Gujarati"},
        "language_check": a_translation_to_check,
        "revoke_language_check": {},
        "freeze": from_a_preview,
        "staff_invite admins_invite": INVITEE,
        "staff_link admins_link": {"replace": ""},
        "staff_person": {"role": "manager"},
        "staff_cancel staff_remove admins_cancel admins_person admins_remove": {},
    },
}
FIELDS = {
    f"{namespace}:{name}": fields
    for namespace, forms in FORMS.items()
    for names, fields in forms.items()
    for name in names.split()
}
UPLOADS = {
    "data_admin:language",
    "practices:lists:upload",
    *(f"practices:campaigns:{name}" for name in ("new", "upload_list", "upload_results")),
}
"""A file is sent as multipart, and sending it again only reads it again."""
BOOKKEEPING = re.compile(r"SELECT|(?s:.*)(SAVEPOINT|_formreceipt|_staffsession)")


def sendings(world):
    for name, arguments in routes():
        client, address = world.clients[min(ALLOWED[name])], world.address(name, arguments)
        if attempt(client, "post", address).status_code != 405 and name not in UPLOADS:
            yield name, client, address


def test_every_address_that_takes_a_form_has_one_here(world):
    assert {name for name, _, _ in sendings(world)} == set(FIELDS)


@pytest.mark.parametrize("first_arrives", [False, True])
def test_every_form_is_acted_on_once_and_answered_the_same_twice(world, settings, first_arrives):
    turn_on_email(settings)
    for name, client, address in sendings(world):
        with transaction.atomic():
            sending = Sending(copy_of(client), address)
            send_and_repeat(name, sending, first_arrives)
            transaction.set_rollback(True)


def send_and_repeat(name, sending, first_arrives):
    browser, fields = sending.client, FIELDS[name]
    browser.handler.enforce_csrf_checks = False
    fields = (fields(sending) if callable(fields) else fields) | new_token(browser)
    browser.handler.enforce_csrf_checks = True

    first = send_form(browser if first_arrives else copy_of(browser), sending.address, fields)
    assert first.status_code < 400, name
    assert not is_refusal(first, name), name
    assert "There is a problem" not in str(first.content), name
    with CaptureQueriesContext(connection) as queries:
        second = send_form(browser, sending.address, fields)

    assert seen(second) == seen(first), name
    if "Content-Disposition" not in first:
        assert [each for each in queries if not BOOKKEEPING.match(each["sql"])] == [], name
    # From a page opened afresh it is a new request, which may be refused but must not crash.
    assert send_form(browser, sending.address, fields | new_token(browser)).status_code < 500, name


def seen(response):
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    text = "" if "Content-Disposition" in response else response.text
    return response.status_code, response.get("Location"), cookies, text
