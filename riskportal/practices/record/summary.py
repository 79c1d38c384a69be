"""A review as a few lines of plain text to paste into the record."""

from collections.abc import Iterator
from datetime import date, datetime

from django.utils import formats, timezone

from questionnaires.questions.unit_options import usual_option
from riskportal.practices.models import Review
from riskportal.results.current import current_report, outranked_by_a_test
from riskportal.results.fhir.elements import snomed_code
from riskportal.results.fhir.findings import Finding, Provenance, findings
from riskportal.results.fhir.risks import REVIEW_ADVICE, rests_on_withdrawn
from riskportal.results.figures import Figure, figures_for
from riskportal.results.models import Result
from riskportal.web.site import current_site
from scoring import inputs
from scoring.apps import in_local_terms
from scoring.kinds import Coded
from scoring.model import Audience
from scoring.published.type1_exeter import TYPE1_EXETER


def _day(when: date) -> str:
    return formats.date_format(
        timezone.localdate(when) if isinstance(when, datetime) else when, "SHORT_DATE_FORMAT"
    )


def _coded(text: str, codes: Coded) -> str:
    return f"{text} [{code}]" if (code := snomed_code(codes)) else text


def _when_and_where(provenance: Provenance) -> Iterator[str]:
    if (taken := provenance.taken) and taken.is_rough:
        yield f"around {formats.date_format(taken.date, 'M Y')}"
    elif taken:
        yield _day(taken.date)
    elif provenance.is_test:
        yield "date not known"
    if provenance.further_source:
        yield provenance.further_source


def _finding(finding: Finding) -> str:
    value = finding.value
    amount = value if isinstance(value, str) else f"{value:g} {finding.symbol}"
    if finding.given_as and usual_option(inputs.WEIGHT).imperial:
        amount = finding.given_as
    coded = _coded(f"{in_local_terms(finding.label)}: {amount}", finding.codes)
    return ", ".join([coded, *_when_and_where(finding.provenance)])


def _signs(result: Result) -> str:
    signs = (*inputs.EMERGENCY_SIGNS, *inputs.SYMPTOMS)
    return "; ".join(sign.label for sign in signs if result.inputs.get(sign.name) == "yes")


def _figures(figures: list[Figure]) -> Iterator[str]:
    for figure in figures:
        # The patient is not shown this one, yet it is what the check for type 1 is for.
        if (figure.was_shown or figure.name == TYPE1_EXETER.name) and not figure.is_withdrawn:
            text = f"{figure.title}: {figure.text}{'' if figure.is_probability else ' points'}"
            settled = figure.value is not None
            yield _coded(text, inputs.SCORE_CODES.get(figure.name, Coded())) if settled else text


def _lines(review: Review) -> Iterator[str]:
    result = review.result
    yield (
        f"{_day(review.sent_at)} {current_site().name}: {result.report['title']} "
        f"(ref {result.reference}). SNOMED CT codes in square brackets."
    )
    if not review.identity.matched_at:
        yield "Identity not verified."
    if review.identity.language_needs:
        yield review.identity.language_needs
    if signs := _signs(result):
        yield f"Symptoms: {signs}"
    found = findings(result).values()
    clinicians = f"Entered by a clinician, {_day(result.created_at)}:"
    for by_clinician, heading in ((False, "Self-reported:"), (True, clinicians)):
        if group := [each for each in found if each.provenance.by_clinician == by_clinician]:
            yield heading
            yield from (f"- {_finding(each)}" for each in group)
    figures = figures_for(result, Audience.CLINICIAN)
    report = current_report(result)
    if not (report["check_again"] or outranked_by_a_test(result)):
        yield from _figures(figures)
    for advice in report["advice"]:
        yield f"Advice: {advice['action']}. When: {advice['deadline']}. Why: {advice['note']}."
    if rests_on_withdrawn(figures):
        yield REVIEW_ADVICE
    if decision := review.standing_decision():
        recall = f" Recall {_day(day)}." if (day := review.patient.recall_on) else ""
        by = f"{decision.decided_by}, {_day(decision.decided_at)}"
        yield f"Decision: {decision} ({by}).{recall} {decision.note}".rstrip()


def coded_summary(review: Review) -> str:
    return "\n".join(_lines(review))
