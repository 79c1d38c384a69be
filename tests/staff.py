"""Made-up practices and staff, and ways to sign in as them."""

import itertools
import json
import re
from functools import partial

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.test import Client
from django.utils.text import slugify
from django_otp.oath import totp

from questionnaires.middleware import adjust_jobs
from riskportal.accounts import second_factor, sessions
from riskportal.accounts.models import Authenticator, User
from riskportal.accounts.session_store import SessionStore
from riskportal.audit.models import Entry
from riskportal.practices.models import Membership, Practice, Role
from riskportal.web.jobs import app
from tests.browser.actions import press

PASSWORD = "plum kettle orbit lantern"
_numbers = itertools.count(1)


def make_user(kind="Person"):
    number = next(_numbers)
    user = User.objects.create_user(
        f"{kind.lower()}{number}@example.org", PASSWORD, name=f"{kind} {number}"
    )
    second_factor.proposed_device(user, second_factor.new_encrypted_key(user)).save()
    return user


def make_admin():
    user = make_user("Admin")
    user.is_data_admin = True
    user.save()
    return user


def make_member(practice, role=Role.CLINICIAN):
    """Returns the membership, whose `user` can sign in."""
    return Membership.objects.create(user=make_user(role.title()), practice=practice, role=role)


def make_practice(name="Riverside Surgery"):
    """An accepting practice, whose `inbox_owner` is a clinician's membership."""
    practice = Practice.objects.create(
        name=name, slug=slugify(name), address="1 Mill Lane\nLeeds\nLS1 4AB", phone="0113 496 0000"
    )
    practice.inbox_owner = make_member(practice, Role.CLINICIAN)
    practice.save()
    return practice


def signed_in(user):
    request = HttpRequest()
    request.session = SessionStore()
    sessions.begin(request, User.objects.get(id=user.id))
    request.session.save()
    client = Client()
    client.cookies[settings.SESSION_COOKIE_NAME] = request.session.session_key
    return client


def code_for(user):
    """What this person's authenticator app shows now."""
    return f"{totp(Authenticator.objects.get(user=user).bin_key):06}"


def sign_in(page, site, user):
    # A code works once, and a test cannot wait 30 seconds for the next.
    Authenticator.objects.filter(user=user).update(last_t=-1)
    page.goto(f"{site}/staff/sign-in/")
    page.get_by_label("Email address").fill(user.email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Continue")
    page.get_by_label("Code").fill(code_for(user))
    press(page, "Sign in")


def run_jobs():
    """Run whatever is queued, here and in the test's transaction. Returns how many ran."""
    count = 0
    while True:
        with connection.cursor() as cursor:
            cursor.execute(
                "DELETE FROM procrastinate_jobs WHERE id = (SELECT min(id) FROM procrastinate_jobs)"
                " RETURNING task_name, args::text"
            )
            job = cursor.fetchone()
        if job is None:
            return count
        adjust_jobs(partial(app.tasks[job[0]], **json.loads(job[1])))
        count += 1


def turn_on_email(settings):
    """Django's test runner catches what is sent, in the `mailoutbox` fixture."""
    settings.EMAIL_HOST = "localhost"


def link_in(text):
    return re.search(r"http://[^/\s]+(/staff/[^\s<]+)", text)[1]


def queued_arguments():
    with connection.cursor() as cursor:
        cursor.execute("SELECT args::text FROM procrastinate_jobs")
        return " ".join(args for (args,) in cursor.fetchall())


def give_password(client, email, password=PASSWORD, query="", **meta):
    return client.post(f"/staff/sign-in/{query}", {"email": email, "password": password}, **meta)


def give_code(client, code):
    return client.post("/staff/sign-in/code/", {"code": code})


def gets_in(user, code):
    client = Client()
    give_password(client, user.email)
    give_code(client, code)
    return is_signed_in(client)


def is_signed_in(client):
    return client.get("/staff/account/").status_code == 200


def logged(**filters):
    return list(Entry.objects.filter(**filters).order_by("id").values_list("action", flat=True))
