"""Walks every address as every kind of person. An address with no rule here fails."""

from dataclasses import asdict, dataclass
from uuid import uuid4

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from questionnaires.models import Approval, SiteAdjustment
from questionnaires.service_status import policy_in_force
from questionnaires.views.access import STAFF_ADDRESSES
from riskportal.accounts.models import Invitation
from riskportal.accounts.password_reset import reset_path
from riskportal.data_admin import versions
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases.building import build
from riskportal.languages.models import TranslationCheck
from riskportal.practices.administration import invitations
from riskportal.practices.campaigns import links
from riskportal.practices.models import ApiToken, Role
from riskportal.practices.record import tokens
from riskportal.results.models import Withdrawal
from riskportal.web.models import Site
from riskportal.web.rate_limits import DEFAULTS
from scoring.fitted.adjustment import AS_FITTED
from tests.face_to_face import VENUE, enter
from tests.patients import send
from tests.riskportal.data_admin.stored import store
from tests.riskportal.practices.campaigns.running import half_way
from tests.staff import make_admin, make_member, make_practice, signed_in
from tests.visitors import AT_RISK, Visitor

pytestmark = pytest.mark.django_db

PATIENT, CLINICIAN, MANAGER = {"patient"}, {"clinician"}, {"manager"}
ADMIN, SYSTEM = {"data admin"}, {"practice's system"}
MEMBERS = CLINICIAN | MANAGER
OUTREACH = {"outreach worker"}
OTHER_STAFF = {"other clinician", "other manager"}
STAFF = MEMBERS | OUTREACH | OTHER_STAFF | ADMIN
EVERYONE = STAFF | PATIENT | SYSTEM | {"stranger", "other patient", "other system"}

RULES = {
    "": {"health site_stylesheet site_logo": EVERYONE},
    "questionnaires": {
        "home start come_back finish finished": EVERYONE,
        "how_it_works privacy accessibility software": EVERYONE,
        "resume question answers advice follow research": PATIENT,
    },
    "results": {"submit result letter printable_letter large_letter reminder": PATIENT},
    "rights": {
        "erased": EVERYONE,
        "own_data": PATIENT,
        "patients_data": MEMBERS,
        "delete_campaign": MANAGER,
    },
    "accounts": {
        "sign_in code sign_out forgotten_password choose_password": EVERYONE,
        "home account change_name change_password new_phone recovery_codes sessions": STAFF,
    },
    "administration": {
        "join": EVERYONE,
        "settings audit_log": MANAGER,
        "staff staff_invite staff_link staff_cancel staff_person staff_remove": MANAGER,
    },
    "practices": {
        "welcome invited personal_link": EVERYONE,
        "choose send reply": PATIENT,
        "home": MEMBERS | OUTREACH | OTHER_STAFF,
        "inbox search withdrawn invite poster review next match assign": MEMBERS,
        "join separate draft note patient flood": MEMBERS,
        "file undo decide not_ours reopen correct blood_results": CLINICIAN,
        "patient_letter referral_letter": CLINICIAN,
    },
    "practices:record": {
        "bundle": CLINICIAN,
        "tokens revoke_token": MANAGER,
        "api_metadata": EVERYONE,
        "api_bundles api_questionnaires api_questionnaire": SYSTEM | {"other system"},
        "api_bundle": SYSTEM,
    },
    "practices:campaigns": {
        "index new check_new campaign upload_list check_list upload_results check_results": MEMBERS,
        "invite mark download print print_run funnel": MEMBERS,
        "refer": CLINICIAN,
    },
    "practices:face_to_face": {"check result letter next": CLINICIAN | OUTREACH},
    "practices:lists": {"upload check sample": MEMBERS},
    "data_admin": {
        "home practices new_practice settings audit_log": ADMIN,
        "versions withdraw reset_second_factor": ADMIN,
        "staff staff_invite staff_link staff_cancel staff_person staff_remove": ADMIN,
        "languages language language_catalogue language_check revoke_language_check": ADMIN,
        "planner checks approval revoke funnel download_funnel": ADMIN,
        "recalibration apply_threshold roll_back appearance identifier local_services": ADMIN,
        "releases new_release release freeze make_workbook download": ADMIN,
        "admins admins_invite admins_link admins_cancel admins_person admins_remove": ADMIN,
    },
}
ALLOWED = {
    f"{namespace}:{name}".lstrip(":"): who
    for namespace, rules in RULES.items()
    for names, who in rules.items()
    for name in names.split()
}
NAME = "Zyxwell"
ANY_FORM = {"version": 1, "filing": uuid4(), "other": uuid4()}
# Pages that show a form and take it. Every other staff address either is read or is posted to.
FORM_PAGES = {
    "accounts": "sign_in code forgotten_password choose_password "
    "change_name change_password new_phone recovery_codes sessions",
    "administration": "join settings staff_invite staff_link staff_person staff_remove",
    "practices": "invite search flood patient correct blood_results referral_letter record:tokens "
    "decide note not_ours",
    "practices:face_to_face": "check result",
    "practices:lists": "upload check",
    "data_admin": "home new_practice settings withdraw reset_second_factor checks approval revoke "
    "languages language language_check "
    "new_release download staff_invite staff_link staff_person staff_remove "
    "recalibration apply_threshold roll_back appearance identifier local_services "
    "admins_invite admins_link admins_person admins_remove",
    "practices:campaigns": "new check_new upload_list check_list upload_results check_results",
    "rights": "patients_data delete_campaign",
}


def routes(resolver=None, namespace="", arguments=()):
    for each in (resolver or get_resolver()).url_patterns:
        own = (*arguments, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from routes(
                each, namespace + (f"{each.namespace}:" if each.namespace else ""), own
            )
        else:
            yield f"{namespace}{each.name}", own


@dataclass
class World:
    clients: dict
    addresses: dict
    arguments: dict

    def address(self, name, arguments):
        if name in self.addresses:
            return self.addresses[name]
        own = next((each for ending, each in self.arguments.items() if name.endswith(ending)), {})
        usual = self.arguments["patient" if ALLOWED[name] == PATIENT else "staff"]
        return reverse(name, kwargs={each: (usual | own)[each] for each in arguments})


def system_of(manager):
    return Client(headers={"Authorization": f"Bearer {tokens.create(manager, 'System')}"})


@pytest.fixture
def world():
    Site.objects.create(logo=b"picture")
    practice, other = make_practice(), make_practice("Other Surgery")
    manager, other_manager = (make_member(each, Role.MANAGER) for each in (practice, other))
    colleague, admin, other_admin = make_member(practice).user, make_admin(), make_admin()
    worker = make_member(practice, Role.OUTREACH)
    patient = send(practice, family_name=NAME)
    clients = {
        "stranger": Client(),
        "patient": patient.client,
        "other patient": Visitor().start().client,
        "clinician": signed_in(practice.inbox_owner.user),
        "manager": signed_in(manager.user),
        "outreach worker": signed_in(worker.user),
        "other clinician": signed_in(other.inbox_owner.user),
        "other manager": signed_in(other_manager.user),
        "data admin": signed_in(admin),
        "practice's system": system_of(manager),
        "other system": system_of(other_manager),
    }
    invited, invited_admin = (
        Invitation.objects.create(email=f"{n}@example.org", address_is_trusted=True, **post)
        for n, post in enumerate([{"practice_id": practice.id, "role": Role.CLINICIAN}, {}])
    )
    link = (
        clients["manager"].post(practice.url("practices:invite"), {"check": "ada"}).context["link"]
    )
    withdrawal = Withdrawal.objects.create(model_name="ada", version="0", reason="Why")
    approval = Approval.objects.create(
        **policy_in_force()._asdict(), name="A", role="GP", approved_on="2027-01-01"
    )
    adjustment = SiteAdjustment.objects.create(
        fitted_version=approval.model_version, changes=asdict(AS_FITTED), approval=approval
    )
    check = TranslationCheck.objects.create(
        code="ur", fingerprints=[], name="A", role="GP", checked_on="2027-01-01"
    )
    store(40, for_research=True)
    release = build(Release.objects.create(k=5, state=Release.State.FREEZING).id)
    campaign = half_way(practice, NAME)
    run = campaign.print_runs.create(kind="referral", participants=[], total=1)
    secret = links.secret_of(campaign.participants.exclude(link_hash="").get())
    # Such a result is open only in the session that made it, so the clinician is lent it.
    met = enter(clients["outreach worker"], practice, AT_RISK).split("/")[-2]
    session = clients["clinician"].session
    session[f"face_to_face_{practice.inbox_owner_id}"] = {met: VENUE}
    session.save()
    return World(
        clients,
        addresses={
            "practices:invited": link,
            "data_admin:apply_threshold": "/manage/planner/apply/?threshold=0.03",
            "practices:personal_link": reverse("practices:personal_link", args=[secret]),
            "administration:join": invitations.path(invited),
            "accounts:choose_password": reset_path(colleague),
        },
        arguments={
            tuple(name for name in ALLOWED if ":face_to_face:" in name): {"key": met},
            (*(name for name in ALLOWED if ":campaigns:" in name), ":delete_campaign"): {
                "key": campaign.id,
                "run": run.id,
            },
            ":start": {"slug": "ada"},
            "practices:patient": {"key": patient.review.patient_id},
            ":withdrawn": {"key": withdrawal.id},
            ":withdraw": {"key": versions.all_versions()[0].id},
            ":revoke_token": {"key": ApiToken.objects.get(practice=practice).id},
            ":api_questionnaire": {"key": f"diabetes-risk.{patient.result.instrument_version}"},
            ":roll_back": {"key": adjustment.id},
            (":language", ":language_catalogue", "language_check"): {"code": "ur", "key": check.id},
            ":revoke": {"key": approval.id},
            (":release", ":freeze", ":make_workbook", ":download"): {
                "key": release.id,
                "name": "responses.csv",
            },
            ("staff_cancel", "staff_link"): {"key": invited.id},
            ("admins_cancel", "admins_link"): {"key": invited_admin.id},
            ("staff_person", "staff_remove", "second_factor"): {"key": colleague.id},
            ("admins_person", "admins_remove"): {"key": other_admin.id},
            "staff": {"slug": practice.slug, "key": patient.review.id, "question": "age"},
            "patient": {
                "slug": "diabetes-risk",
                "key": patient.key,
                "question_key": "age",
                "to": practice.slug,
            },
        },
    )


def attempt(client, method, address):
    """With nothing left changed, in the database or in the browser."""
    copy = Client(**client.defaults)
    copy.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    with transaction.atomic():
        response = getattr(copy, method)(address, ANY_FORM if method == "post" else {})
        transaction.set_rollback(True)
    return response


def is_refusal(response, name):
    sent_away = response.get("Location", "").startswith("/staff/sign-in/")
    return response.status_code in {401, 403, 404, 405} or (sent_away and ALLOWED[name] != EVERYONE)


def test_every_address_has_a_rule_and_every_rule_an_address():
    assert {name for name, _ in routes()} == set(ALLOWED)


def test_every_address_admits_those_it_is_for_and_nobody_else(world):
    for name, arguments in routes():
        address = world.address(name, arguments)
        admitted = set()
        for who, client in world.clients.items():
            for method in ("get", "post"):
                response = attempt(client, method, address)
                if not is_refusal(response, name):
                    admitted.add(who)
                    if ALLOWED[name] != EVERYONE:
                        assert "no-store" in response.get("Cache-Control", ""), name
                if who not in MEMBERS | PATIENT | SYSTEM:
                    assert NAME.encode() not in response.getvalue(), (name, who)
        assert admitted == ALLOWED[name], name


def test_a_member_cannot_reach_another_practices_result_through_their_own_address(world):
    world.arguments["staff"]["slug"] = "other-surgery"
    for name, arguments in routes():
        if "key" in arguments and "/practice/" in (address := world.address(name, arguments)):
            for who in OTHER_STAFF if name != "practices:withdrawn" else ():
                for method in ("get", "post"):
                    assert is_refusal(attempt(world.clients[who], method, address), name), name


def test_every_page_that_shows_staff_one_patient_counts_towards_their_limit(world):
    (limit,) = (each for each in DEFAULTS if each.is_for_staff)
    for name, arguments in routes():
        if "/results/" in (address := world.address(name, arguments)):
            for method in ("get", "post"):
                if attempt(world.clients["clinician"], method, address).status_code == 200:
                    assert name in limit.views


def test_every_staff_address_answers_only_its_own_methods(world):
    forms = {f"{space}:{name}" for space, names in FORM_PAGES.items() for name in names.split()}
    for name, arguments in routes():
        address = world.address(name, arguments)
        if address.startswith((*STAFF_ADDRESSES, "/api/")):
            client = world.clients[min(ALLOWED[name])]
            answered = {
                method
                for method in ("get", "post", "put", "patch", "delete", "options", "trace")
                if attempt(client, method, address).status_code != 405
            }
            assert answered in ([{"get", "post"}] if name in forms else [{"get"}, {"post"}]), name
