"""The page on which staff check how a list was read, before it is ranked. It imports pyarrow."""

import json
from contextlib import suppress
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from riskportal.audit.log import Action
from riskportal.practices.changes import audit
from riskportal.practices.lists import mappings, presenters, uploads
from riskportal.practices.lists.mapping_form import MappingForm, corrections
from riskportal.practices.lists.ranking import ranked_list
from riskportal.practices.models import Membership
from riskportal.results.views import download
from scoring.batch import UnreadableFileError
from scoring.batch.options import ColumnMapping
from scoring.batch.rows import NeedsDecisionError
from scoring.batch.table import Table


def _page(
    request: HttpRequest, membership: Membership, name: str, ticket: str, form: MappingForm
) -> HttpResponse:
    context = {
        "membership": membership,
        "back": membership.practice.url("practices:lists:upload"),
        "name": name,
        "ticket": ticket,
        "form": form,
        "patients": len(form.table.patients),
        "notices": form.table.notices(),
        "preview": presenters.preview(form.table),
    }
    return render(request, "lists/check.html", context)


def _ranked(membership: Membership, table: Table, every_model: bool) -> HttpResponse:
    ranked = ranked_list(table, every_model=every_model)
    audit(Action.SCORE_LIST, membership)
    return download(ranked, "text/csv; charset=utf-8", "ranked-list.csv")


def _mapping_file(table: Table, changes: ColumnMapping) -> HttpResponse:
    mapping = replace(
        mappings.corrected(ColumnMapping(), changes), dates=table.options.mapping.dates
    )
    text = json.dumps(mapping.as_json(), indent=2, ensure_ascii=False)
    return download(text.encode(), "application/json", "mapping.json")


def first_reading(
    request: HttpRequest, membership: Membership, upload: uploads.Upload, *, every_model: bool
) -> HttpResponse:
    """Staff can go straight to the download, unless something needs their decision."""
    table = mappings.read_upload(upload, mappings.remembered(membership.practice))
    if "check" not in request.POST and not mappings.needs_checking(membership.practice, table):
        with suppress(NeedsDecisionError):
            return _ranked(membership, table, every_model)
    form = MappingForm(table, every_model=every_model)
    return _page(request, membership, upload.name, uploads.hold(upload, membership), form)


def corrected_reading(
    request: HttpRequest, membership: Membership, upload: uploads.Upload
) -> HttpResponse:
    sent, practice = request.POST, membership.practice
    changes, every_model = corrections(sent), sent.get("every_model") == "True"
    mapping = mappings.corrected(mappings.remembered(practice), changes)
    table = mappings.read_upload(upload, mapping, tuple(sent.getlist("sheets")))
    form = MappingForm(table, every_model=every_model)
    if "mapping" in sent:
        return _mapping_file(table, changes)
    if "download" in sent and form.is_valid():
        try:
            if form.asks_more_than(sent):
                raise UnreadableFileError("Your changes brought up more to check below.")
            response = _ranked(membership, table, every_model)
        except UnreadableFileError as error:
            form.add_error(None, error.message)
        else:
            mappings.remember(practice, changes, table)
            return response
    return _page(request, membership, upload.name, sent["ticket"], form)
