"""Correcting an input and adding blood results, through the patient's own question forms."""

from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.forms import BaseForm
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from questionnaires.answers import Answer, Answers
from questionnaires.bank.about import RESEARCH_CONSENT
from questionnaires.forms import form_for
from riskportal.audit.log import Action
from riskportal.practices import changes, corrections
from riskportal.practices.access import member_required, review_of
from riskportal.practices.forms.reviewing import AgeQueryForm, SampleDateForm
from riskportal.practices.models import Membership, Review, Role
from riskportal.results.models import Result
from riskportal.web.shortcuts import form_page, posted
from scoring import inputs

SCORED = "Made a new result. The earlier one is kept."
DOES_NOT_APPLY = "Nothing was saved, because this does not fit their other answers. Check those."


def _page(
    request: HttpRequest,
    membership: Membership,
    review: Review,
    forms: Sequence[BaseForm],
    shown: Result,
    **context: str,
) -> HttpResponse:
    changes.audit(Action.VIEW_RESULT, membership, review.id)
    page = {
        "membership": membership,
        "review": review,
        "shown": shown,
        "forms": forms,
        "refused": [form for form in forms if form.errors],
        "back": review.get_absolute_url(),
        **context,
    }
    status = HTTPStatus.CONFLICT if context.get("clash") else HTTPStatus.OK
    return render(request, "practices/correct.html", page, status=status)


def _result_shown(request: HttpRequest, review: Review) -> Result:
    """The one that the form was filled from, which a colleague may since have corrected."""
    typed = request.POST.get("result", "")
    theirs = Result.objects.filter(submission__kept_for=review.id)
    return next((each for each in theirs if str(each.id) == typed), review.result)


def _age_query(request: HttpRequest, review: Review, answers: Answers) -> list[BaseForm]:
    given = answers.get(inputs.AGE.name, {}).get("value")
    born, today = review.patient.date_of_birth, timezone.localdate()
    then, now = (
        day.year - born.year - ((day.month, day.day) < (born.month, born.day))
        for day in (timezone.localdate(review.sent_result.created_at), today)
    )
    fits = given is None or then - 1 <= float(given) <= now + 1
    return [] if fits else [AgeQueryForm(request.POST, born, now)]


@form_page
@member_required(Role.CLINICIAN)
def correct(request: HttpRequest, membership: Membership, key: UUID, question: str) -> HttpResponse:
    review = review_of(membership, key)
    # Only the patient can agree to research.
    if question not in corrections.QUESTIONS or question == RESEARCH_CONSENT.key:
        raise Http404
    asked, shown, clash = corrections.QUESTIONS[question], _result_shown(request, review), ""
    saved = shown.submission.answers
    # An age is checked against the date of birth. Answers that it rules out only leave force.
    others = {} if inputs.AGE in asked.inputs else review.result.inputs
    form = form_for(asked, saved, others, posted(request), by_clinician=True)
    form.heading_level = 2
    forms = [form, *(_age_query(request, review, form.answers()) if form.is_valid() else [])]
    if all(each.is_valid() for each in forms):
        try:
            is_changed = corrections.correct(key, membership, form.answers(), saved)
        except corrections.DoesNotApplyError:
            messages.warning(request, DOES_NOT_APPLY)
        except changes.ChangedMeanwhileError:
            shown = review_of(membership, key).result
            clash = "; ".join(asked.describe(shown.submission.answers))
        else:
            messages.success(request, SCORED if is_changed else "The result already says that.")
            return redirect(review)
    return _page(request, membership, review, forms, shown, title="Correct an input", clash=clash)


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

    dated = request.POST.copy()
    for box in (item.name for item in inputs.DATE_OF.values()):
        dated[box] = dated.get(box) or dated.get("sample_date", "")

    forms: list[BaseForm] = [SampleDateForm(posted(request))]
    answers: dict[str, Answer] = {}
    for question in tests:
        data = dated if question in filled else None
        form = form_for(question, {}, record, data, by_clinician=True)
        form.heading_level = 2
        forms.append(form)
        if form.is_valid():
            answers |= form.answers()
            record |= question.columns(answers) or {}
    if request.method == "POST" and not filled:
        messages.warning(request, "Enter at least one result.")
    elif filled and not any(form.errors for form in forms):
        try:
            kept, scored = corrections.add_results(key, membership, answers)
        except corrections.DoesNotApplyError:
            messages.warning(request, DOES_NOT_APPLY)
        except changes.ChangedMeanwhileError:
            raise Http404 from None
        else:
            messages.success(request, _what_happened(kept, scored))
            return redirect(review)
    hint = "Leave empty any test that was not done."
    return _page(
        request, membership, review, forms, review.result, title="Add blood results", hint=hint
    )


def _what_happened(kept: int, scored: int) -> str:
    older = "Where a newer result is held, yours is listed under Measurements and is not scored."
    said = [SCORED] * bool(scored) + [older] * (kept > scored)
    return " ".join(said) or "Those results were on the record already."
