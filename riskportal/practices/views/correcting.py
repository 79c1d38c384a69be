"""Correcting an input and adding blood results, through the patient's own question forms."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from questionnaires.answers import Answer
from questionnaires.bank.about import RESEARCH_CONSENT
from questionnaires.forms import form_for
from questionnaires.forms.base import QuestionForm
from riskportal.audit.log import Action
from riskportal.practices import changes, corrections
from riskportal.practices.access import member_required, review_of
from riskportal.practices.models import Membership, Review, Role
from riskportal.practices.views.review import CHANGED, version_seen
from riskportal.web.shortcuts import form_page, posted
from scoring import inputs


def _page(
    request: HttpRequest,
    membership: Membership,
    review: Review,
    forms: Sequence[QuestionForm[Any]],
    answers: dict[str, Answer],
    **context: object,
) -> HttpResponse:
    """Save the answers if there are any, and otherwise show the forms."""
    status = HTTPStatus.OK
    if answers:
        try:
            changes.correct(review.id, version_seen(request), membership, answers)
        except changes.ChangedMeanwhileError:
            messages.warning(request, CHANGED)
            status = HTTPStatus.CONFLICT
        else:
            messages.success(request, "Made a new result. The earlier one is kept.")
            return redirect(review)
    changes.audit(Action.VIEW_RESULT, membership, review.id)
    for form in forms:
        form.heading_level = 2
    context |= {
        "membership": membership,
        "review": review,
        "forms": forms,
        "refused": [form for form in forms if form.errors],
        "back": review.get_absolute_url(),
    }
    return render(request, "practices/correct.html", context, status=status)


@form_page
@member_required(Role.CLINICIAN)
def correct(request: HttpRequest, membership: Membership, key: UUID, question: str) -> HttpResponse:
    review = review_of(membership, key)
    # Only the patient can agree to research.
    if question not in corrections.QUESTIONS or question == RESEARCH_CONSENT.key:
        raise Http404
    result = review.result
    data = posted(request)
    form = form_for(corrections.QUESTIONS[question], result.submission.answers, result.inputs, data)
    answers = form.answers() if form.is_valid() else {}
    return _page(request, membership, review, [form], answers, title="Correct an input")


@form_page
@member_required(Role.CLINICIAN)
def add_blood_results(request: HttpRequest, membership: Membership, key: UUID) -> HttpResponse:
    review = review_of(membership, key)
    tests = [replace(q, ask=q.label, hint="", unknown=None) for q in corrections.BLOOD_TESTS]
    boxes = {q: [column for item in q.inputs for column in item.columns] for q in tests}
    filled = [q for q in tests if any(request.POST.get(box, "").strip() for box in boxes[q])]
    # Each new value is checked against the other new ones, and not the ones that they replace.
    replaced = {box for question in filled for box in boxes[question]}
    record = {name: value for name, value in review.result.inputs.items() if name not in replaced}

    forms = []
    answers: dict[str, Answer] = {}
    for question in tests:
        form = form_for(question, {}, record, request.POST if question in filled else None)
        forms.append(form)
        if form.is_valid():
            answers |= form.answers()
            record |= question.columns(answers) or {}
    if any(form.errors for form in forms):
        answers = {}
    elif any(name in answers for name in corrections.SUGAR_TESTS):
        answers[inputs.RESULTS_IN_PAST_YEAR.name] = Answer(value="yes")
    elif request.method == "POST" and not answers:
        messages.warning(request, "Enter at least one result.")
    hint = "Enter results from the past 12 months. Leave the rest empty."
    return _page(request, membership, review, forms, answers, title="Add blood results", hint=hint)
