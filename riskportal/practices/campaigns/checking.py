"""The page that shows how an upload was read and whom it matches. It imports pyarrow."""

import json
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.formats import date_format

from questionnaires.return_codes import digest
from riskportal.audit.log import Action
from riskportal.practices.campaigns import loading, records, reviews, tasks
from riskportal.practices.campaigns.destinations import Destination
from riskportal.practices.campaigns.rows import Row, columns_of, read_rows
from riskportal.practices.changes import audit
from riskportal.practices.lists import mappings, presenters, uploads
from riskportal.practices.lists.mapping_form import MappingForm, corrections
from scoring import inputs
from scoring.apps import in_local_terms
from scoring.batch import UnreadableFileError
from scoring.batch.table import Table

MOST_UNUSED_SHOWN = 500
MOST_MATCHES_SHOWN = 50
IN_THE_INBOX_AT_ONCE = 25
"""The most urgent are there before the page comes back. A job brings the rest."""


def _results_in(row: Row) -> str:
    found = (
        f"{in_local_terms(item.label)} {round(given[0], 2):g} {given[1].symbol}"
        + (
            f" on {date_format(day, 'SHORT_DATE_FORMAT')}"
            if (day := records.taken_on(record, item))
            else ""
        )
        for record in (row.record, *row.repeats)
        for item in inputs.DATE_OF
        if (given := records.amount(record, item))
    )
    return "; ".join(dict.fromkeys(found))


def _reading_of(table: Table) -> str:
    """Tells whether staff are saving the reading that they were shown."""
    options = table.options
    return digest(json.dumps([options.mapping.as_json(), table.sheets.read], sort_keys=True))


def _matches(to: Destination, rows: list[Row]) -> dict[str, Any]:
    if to.campaign and to.of_results:
        used = loading.preview_results(to.campaign, rows)
    else:
        used = loading.preview_list(to.member.practice, rows)
    unused = sorted((row for row in rows if row.problem), key=lambda row: not row.is_urgent)
    first = sorted(used, key=lambda pair: (not pair[0].is_urgent, not pair[0].faults))
    return {
        "used": len(used),
        "known": sum(patient is not None for _, patient in used),
        "urgent": sum(row.is_urgent for row, _ in used),
        "matches": [
            (row, patient, _results_in(row)) for row, patient in first[:MOST_MATCHES_SHOWN]
        ],
        "unused": len(unused),
        "urgent_unused": sum(row.is_urgent for row in unused),
        "urgent_lines": ", ".join(str(row.line) for row in unused if row.is_urgent),
        "urgent_rows": [(row, _results_in(row)) for row in unused if row.is_urgent],
        "unused_rows": [(row, _results_in(row)) for row in unused[:MOST_UNUSED_SHOWN]],
    }


def _rows(form: MappingForm) -> list[Row]:
    """None until the form has no errors."""
    try:
        return read_rows(form.table) if form.is_valid() else []
    except UnreadableFileError as error:
        form.add_error(None, error.message)
        return []


def _page(
    request: HttpRequest, to: Destination, form: MappingForm, rows: list[Row], **shown: str
) -> HttpResponse:
    if to.campaign:
        audit(Action.VIEW_CAMPAIGN, to.member, to.campaign.id)
    table, campaigns = form.table, to.member.practice.campaigns
    context = to.context() | {
        "back": to.upload_url,
        "form": form,
        "patients": len(table.patients),
        "notices": table.notices(),
        "preview": presenters.preview(table),
        "reading": _reading_of(table),
        "found": _matches(to, rows) if rows else None,
        "name_is_taken": campaigns.filter(name=shown["campaign_name"]).exists(),
    }
    return render(request, "campaigns/check.html", context | shown)


def first_reading(
    request: HttpRequest, to: Destination, upload: uploads.Upload, name: str
) -> HttpResponse:
    table = mappings.read_upload(upload, mappings.remembered(to.member.practice))
    form, ticket = MappingForm(table, every_model=False), uploads.hold(upload, to.member)
    return _page(
        request, to, form, _rows(form), name=upload.name, ticket=ticket, campaign_name=name
    )


def _report(request: HttpRequest, outcome: loading.Outcome, of_results: bool) -> None:
    if not (outcome.added or outcome.changed):
        messages.info(request, "Nothing changed: there was nothing new in that file.")
    elif of_results:
        held = f" {outcome.unchanged:,} had nothing new." if outcome.unchanged else ""
        count = outcome.changed
        messages.success(request, f"Saved results for {count:,} patient{pluralize(count)}.{held}")
    else:
        text = f"Patients added: {outcome.added:,}. Updated: {outcome.changed:,}."
        messages.success(request, text)
    if count := len(outcome.unused):
        messages.warning(request, f"{count:,} row{pluralize(count, ' was,s were')} not used.")
    if urgent := [str(row.line) for row in outcome.unused if row.is_urgent]:
        lines = f"line{pluralize(urgent)} {', '.join(urgent[:100])}"
        text = f"Urgent, and not in the inbox: {lines} of your file. Tell a clinician now."
        messages.error(request, text)


def _save(
    request: HttpRequest, to: Destination, table: Table, rows: list[Row], name: str
) -> HttpResponse:
    member = to.member
    campaign = to.campaign or member.practice.campaigns.get_or_create(name=name)[0]
    audit(Action.UPLOAD_RESULTS if to.of_results else Action.UPLOAD_LIST, member, campaign.id)
    if to.of_results:
        outcome = loading.load_results(campaign, member, rows)
    else:
        outcome = loading.load_list(campaign, member, rows, columns_of(table))
    reviews.bring_to_inbox(campaign, IN_THE_INBOX_AT_ONCE)
    tasks.follow_campaigns.defer()
    _report(request, outcome, to.of_results)
    return redirect(campaign.get_absolute_url() + ("?view=tested" if to.of_results else ""))


def corrected_reading(
    request: HttpRequest, to: Destination, upload: uploads.Upload
) -> HttpResponse:
    sent, practice = request.POST, to.member.practice
    changes = corrections(sent)
    mapping = mappings.corrected(mappings.remembered(practice), changes)
    table = mappings.read_upload(upload, mapping, tuple(sent.getlist("sheets")))
    form = MappingForm(table, every_model=False)
    rows = _rows(form)
    name = sent.get("campaign_name", "").replace("\0", "").strip()[:80] or "Campaign"
    if "save" in sent and rows:
        if sent["save"] != _reading_of(table):
            messages.warning(
                request, "Nothing is saved yet. Check what your changes did, then save."
            )
        elif _matches(to, rows)["urgent_lines"] not in ("", sent.get("urgent_lines")):
            text = "Nothing is saved yet. Tell a clinician about the urgent rows, and tick the box."
            messages.error(request, text)
        else:
            mappings.remember(practice, changes, table)
            return _save(request, to, table, rows, name)
    name = "" if to.campaign else name
    return _page(
        request, to, form, rows, name=upload.name, ticket=sent["ticket"], campaign_name=name
    )
