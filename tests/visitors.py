"""Made-up people, and a visitor who answers as one of them through the real forms."""

import html
import re
from urllib.parse import urlencode, urlsplit

from django.http import QueryDict
from django.test import Client
from django.urls import resolve
from django.utils.html import strip_tags

from questionnaires.catalogue import INSTRUMENTS
from questionnaires.flow import replay
from questionnaires.forms.page import PageForm
from questionnaires.models import Submission
from questionnaires.questions import Measure, PickOne, PickSeveral

HEALTHY = {
    "age": 25, "sex": "female", "pregnant": "no", "diabetes": "none", "recent_test": "none",
    "height_cm": 168, "weight_kg": 60, "waist_cm": 70, "ethnicity": "white",
    "high_blood_pressure": "no", "general_health": "very_good", "smoking": "never",
    "active": "yes", "education": "degree", "research_consent": "no",
}  # fmt: skip
AT_RISK = HEALTHY | {
    "age": 58, "sex": "male", "height_cm": 175, "weight_kg": 104, "waist_cm": 116,
    "ethnicity": "black_caribbean", "mother_diabetes": "yes", "high_blood_pressure": "yes",
    "bp_medicine": "yes", "bp_medicine_ever": "yes",
    "cholesterol_medicine": "yes", "medicines_count": 3, "general_health": "fair",
    "smoking": "current", "smokes_daily": "yes", "active": "no", "active_daily": "no",
    "active_weekly": "no", "vegetables_daily": "no", "education": "secondary",
    "mother_ethnicity": "black", "father_ethnicity": "black", "indigenous_descent": "no",
    "asian_or_aboriginal_descent": "no", "higher_risk_birthplace": "no", "heart_disease": "no",
    "stroke": "no", "research_consent": "yes",
}  # fmt: skip
UNSURE_ELDER = {
    "age": 84, "sex": "female", "diabetes": "none", "height_cm": 157, "weight_kg": 66,
    "research_consent": "no", "dont_know": True,
}  # fmt: skip
WITH_RESULTS = AT_RISK | {
    "hba1c_mmol_mol": 44, "fasting_glucose_mmol_l": 5.9,
    "total_cholesterol_mmol_l": 5.5, "hdl_mmol_l": 1.1, "triglycerides_mmol_l": 2.0,
    "sbp_mmhg": 146, "dbp_mmhg": 88,
}  # fmt: skip
WITH_TYPE2 = WITH_RESULTS | {
    "diabetes": "type2", "age_at_diagnosis": 50, "hba1c_mmol_mol": 58, "egfr": 84,
    "newly_diagnosed": "no",
}  # fmt: skip
NEWLY_DIAGNOSED = WITH_TYPE2 | {
    "newly_diagnosed": "yes", "age": 41, "age_at_diagnosis": 41, "insulin": "no",
    "weight_at_diagnosis_kg": 106, "hba1c_at_diagnosis_mmol_mol": 66, "autoimmune_disease": "no",
    "gad_antibodies": "negative", "ia2_antibodies": "not_tested",
}  # fmt: skip
SUITED_TO = {
    "blood-results": WITH_RESULTS,
    "diabetes-type": NEWLY_DIAGNOSED,
    "heart-risk": WITH_TYPE2,
}
INFORMATION = (
    "/", "/check/canrisk/", "/return/", "/finished/", "/how-it-works/", "/privacy/",
    "/accessibility/", "/software/",
)  # fmt: skip
WAYS_OUT = ("none", "dont_know", "declined")


def suited_to(slug):
    return SUITED_TO.get(slug, AT_RISK)


def fields_for(question, person):
    """What this person would send for the question. Unmentioned tick boxes are left empty."""
    return _answer_to(question, person) | _when_for(question, person)


def questions_in(slug, text):
    """The questions on a page, from its HTML."""
    return [INSTRUMENTS[slug].by_key[key] for key in re.findall(r'data-question="(.+?)"', text)]


def fields_on(questions, person):
    """What this person would send for a whole page."""
    return {
        f"{question.key}-{name}" if len(questions) > 1 and name in WAYS_OUT else name: value
        for question in questions
        for name, value in fields_for(question, person).items()
    }


def _when_for(question, person):
    """Tests are recent, unless `months_ago` or `hba1c_months_ago` says so. None is undated."""
    if not (question.dated and question.dated.ask):
        return {}
    stem = question.dated.stem
    months = person.get(f"{stem}_months_ago", person.get("months_ago", 0))
    fields = {f"{stem}_when": {None: "dont_know", 0: "recently"}.get(months, "months")}
    if months:
        fields[f"{stem}_months_ago"] = months
    if person.get(f"{stem}_finger_prick"):
        fields[f"{stem}_finger_prick"] = "yes"
    return fields


def _answer_to(question, person):
    unknown = {str(question.unknown): "yes"}
    if isinstance(question, PickSeveral):
        name = question.item.name
        return {f"{name}_{box}": "yes" for box in person.get(name, "").split()} or unknown
    if isinstance(question, PickOne):
        name = question.item.name
        return {name: person.get(name) or str(question.unknown)}
    if isinstance(question, Measure):
        fields = {}
        for amount in question.amounts:
            for way in amount.unit_options.values():
                if typed := {
                    b.name: person[b.name] for b in way.boxes if person.get(b.name) is not None
                }:
                    fields |= typed
                    if len(amount.unit_options) > 1:
                        fields[f"{amount.item.name}_units"] = way.name
        return fields or unknown
    if ticked := {item.name: "yes" for item in question.inputs if person.get(item.name) == "yes"}:
        return ticked
    return unknown if person.get("dont_know") and question.unknown else {"none": "yes"}


def pages_of(instrument, person, saved=None, *, thorough=False):
    """Each screen that this person meets, with what they send and the answers that it saves."""
    saved = dict(saved or {})
    while not (path := replay(instrument, saved, thorough=thorough)).is_complete:
        fields = fields_on(path.next.questions, person)
        form = PageForm(path.next, saved, QueryDict(urlencode(fields)))
        assert form.is_valid(), form.errors
        yield path.next, fields, form.answers()
        saved |= form.answers()


def question_at(address):
    route = resolve(urlsplit(address).path).kwargs
    return (
        INSTRUMENTS[route["slug"]].by_key[route["question_key"]]
        if "question_key" in route
        else None
    )


def words_in(response):
    main = re.search(r"<main.*</main>", response.text, re.DOTALL)[0]
    return " ".join(html.unescape(strip_tags(re.sub(r"</t[dh]>|<br>", " ", main))).split())


class Visitor:
    def __init__(self, client=None):
        self.client = client or Client()
        self.seen = []
        self.pages_answered = 0
        self.consent = None

    def _arrive(self, response):
        self.page = response
        query = response.request["QUERY_STRING"]
        self.address = response.request["PATH_INFO"] + (f"?{query}" if query else "")
        if key := resolve(response.request["PATH_INFO"]).kwargs.get("key"):
            self.key = key
        return self

    def open(self, address):
        return self._arrive(self.client.get(address, follow=True))

    def post(self, address, **fields):
        return self._arrive(self.client.post(address, fields, follow=True))

    def start(self, slug="diabetes-risk"):
        return self.post(f"/check/{slug}/")

    def send(self, **fields):
        return self.post(self.address, **fields)

    def answer_as(self, person, until=None):
        """Stops at the page with the question `until`, or else at the result, summary or advice."""
        while (keys := [question.key for question in self.questions]) and until not in keys:
            self.seen += keys
            self.pages_answered += 1
            self.send(**fields_on(self.questions, person))
            assert not self.errors, (keys, self.errors)
        self.consent = person.get("research_consent")
        return self._answer_on_research()

    def draft_as(self, person):
        """Answers everything, and stops at the summary with no result."""
        draft = self.submission
        for *_, answers in pages_of(
            draft.instrument, person, draft.answers, thorough=draft.thorough
        ):
            draft.save_answers(answers)
        return self.open(draft.url("questionnaires:resume"))

    def _answer_on_research(self):
        at_result = self.address.endswith("/result/")
        if (
            self.consent
            and at_result
            and "value" not in self.submission.answers["research_consent"]
        ):
            address = self.address.replace("/result/", "/research/")
            self.client.post(address, {"research_consent": self.consent})
            self.consent = None
        return self

    def change(self, key, **fields):
        if self.submission.submitted_at:
            self.follow()
        return self.open(self.submission.url("questionnaires:question", key) + "?change").send(
            **fields
        )

    def back(self):
        return self.open(re.search(r'back-link" href="([^"]+)"', self.page.text)[1])

    def submit(self):
        if self.address.endswith("/result/"):
            return self
        return self.post(self.submission.url("results:submit"))._answer_on_research()

    def follow(self, **fields):
        return self.post(self.submission.url("questionnaires:follow"), **fields)

    def finish(self, slug, person):
        return self.start(slug).answer_as(person).submit()

    @property
    def submission(self):
        return Submission.objects.get(id=self.key)

    @property
    def result(self):
        return self.submission.result

    @property
    def question(self):
        return question_at(self.address)

    @property
    def questions(self):
        return questions_in(self.address.split("/")[2], self.page.text) if self.question else []

    @property
    def errors(self):
        form = self.page.context and self.page.context.get("form")
        return [error for errors in form.errors.values() for error in errors] if form else []

    @property
    def words(self):
        return words_in(self.page)

    @property
    def heading(self):
        return html.unescape(strip_tags(re.search(r"<h1.*</h1>", self.page.text, re.DOTALL)[0]))
