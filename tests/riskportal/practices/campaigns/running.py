"""Runs a campaign through the real pages, for made-up patients."""

import re
from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from riskportal.practices.campaigns import links
from riskportal.practices.demo.campaign import as_csv
from tests import visitors
from tests.staff import run_jobs, signed_in


def days_ago(days):
    return timezone.localdate() - timedelta(days=days)


def born(age):
    return f"{timezone.localdate().year - age}-01-01"


BLANK = {
    "NHS number": "", "EMIS number": "", "First name": "Ada", "Surname": "Okafor",
    "Date of birth": born(58), "Mobile": "07700 900123", "Address": "1 Mill Lane, Leeds",
    "Postcode": "LS1 4AB", "Sex": "M", "Ethnicity": "", "Height (cm)": "", "Weight (kg)": "",
    "BMI": "", "Diabetes": "", "HbA1c (mmol/mol)": "", "HbA1c date": "",
}  # fmt: skip
BORN = {"day": 1, "month": 1, "year": timezone.localdate().year - 58}


def hba1c(value, days=30):
    return {"HbA1c (mmol/mol)": value, "HbA1c date": days_ago(days)}


BUILD = {"Height (cm)": 175, "Weight (kg)": 104, "Ethnicity": "Caribbean"}
AT_RISK = BUILD | {"NHS number": "999 000 0018", "EMIS number": 1, "Diabetes": "none"}
RAISED = BUILD | {"NHS number": "9990000026", "Surname": "Raised"} | hba1c(44)
URGENT = BUILD | {"NHS number": "9990000034", "Surname": "Urgent"} | hba1c(120)
UNWEIGHED = {"NHS number": "9990000042", "Surname": "Unweighed", "Date of birth": born(35)}
NORMAL = BUILD | {"NHS number": "9990000050", "Surname": "Normal"} | hba1c(35)
DIAGNOSED = BUILD | {"NHS number": "9990000069", "Surname": "Known", "Diabetes": "Type 2"}


def a_list(*patients):
    return as_csv(BLANK | each for each in patients)


def results(*pairs, days=0):
    return as_csv({"NHS number": who["NHS number"]} | hba1c(value, days) for who, value in pairs)


def upload(client, address, content, name="Spring"):
    return client.post(address, {"file": SimpleUploadedFile("list.csv", content), "name": name})


def to_save(page):
    hidden = {name: page.context[name] for name in ("ticket", "campaign_name")}
    shown = {each.name: each.value() or "" for each in page.context["form"]}
    hidden["urgent_lines"] = page.context["found"]["urgent_lines"]
    return shown | hidden | {"save": re.search(r'name="save" value="(\w+)"', page.text)[1]}


def save(client, address, content, name="Spring"):
    page = upload(client, address, content, name)
    return client.post(f"{address}check/", to_save(page), follow=True)


def start(practice, *patients, name="Spring"):
    client = signed_in(practice.inbox_owner.user)
    save(client, practice.url("practices:campaigns:new"), a_list(*patients), name)
    run_jobs()
    return practice.campaigns.get(name=name)


def invite(campaign, number=100, counted_in="patients"):
    invited = campaign.participants.exclude(invited_at=None).count()
    fields = {"number": number, "counted_in": counted_in, "invited": invited}
    client = signed_in(campaign.practice.inbox_owner.user)
    return client.post(campaign.url("invite"), fields, follow=True)


def half_way(practice, surname):
    campaign = start(practice, AT_RISK | {"Surname": surname}, RAISED, UNWEIGHED)
    invite(campaign, 1)
    return campaign


def link_of(participant):
    participant.refresh_from_db()
    return reverse("practices:personal_link", args=[links.secret_of(participant)])


def answer(participant, person=visitors.AT_RISK, client=None):
    visitor = visitors.Visitor(client).post(link_of(participant), **BORN)
    return visitor.answer_as(person).submit()


def reply(participant, person=visitors.AT_RISK):
    visitor = answer(participant, person)
    return visitor.post(visitor.submission.url("practices:reply"))
