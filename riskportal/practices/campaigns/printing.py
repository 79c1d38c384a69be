"""Prints a run of letters, a file at a time, so that it shows progress and can be resumed."""

import io
import zipfile
from collections.abc import Sequence
from typing import Any
from uuid import UUID

import segno
from django.db import transaction
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from riskportal.practices.campaigns import links, referrals
from riskportal.practices.campaigns.models import Participant, PrintedFile, PrintRun
from riskportal.results.letters import print_letter
from riskportal.web.outages import BusyError

MOST_LETTERS = 5000
LETTERS_IN_A_FILE = 100


def _qr_code(link: str) -> SafeString:
    # Every mask gives a valid code, and choosing the best takes longer than printing the letter.
    code = segno.make_qr(link, error="m", mask=2)
    return mark_safe(code.svg_inline(omitsize=True, title="QR code"))  # noqa: S308


def _letters(run: PrintRun, participants: Sequence[Participant]) -> list[Any]:
    if run.kind == PrintRun.Kind.REFERRAL:
        return referrals.details(participants)
    if run.kind == PrintRun.Kind.TEST_REMINDER:
        return [{"participant": each} for each in participants]
    return [
        {"participant": each, "link": link, "code": _qr_code(link), "language": each.language}
        for each, link in zip(participants, links.addresses(run.site, participants), strict=True)
    ]


def _print_next(run: PrintRun) -> None:
    keys = list(map(UUID, run.participants[run.printed : run.printed + LETTERS_IN_A_FILE]))
    chosen = run.campaign.participants.select_related("patient")
    found = (links.usable(chosen) if run.kind == PrintRun.Kind.INVITATION else chosen).in_bulk(keys)
    letters = _letters(run, [found[key] for key in keys if key in found])
    context = {"letters": letters, "practice": run.campaign.practice, "today": timezone.localdate()}
    pdf = print_letter(f"campaigns/letters/{run.kind}.html", context, letters=len(keys))
    with transaction.atomic():
        # An erasure may have deleted the run meanwhile.
        if PrintRun.objects.filter(id=run.id, printed=run.printed).update(
            printed=run.printed + len(keys)
        ):
            PrintedFile.objects.create(run=run, start=run.printed, pdf=pdf)


def print_run(key: UUID) -> None:
    runs = PrintRun.objects.filter(id=key).select_related("campaign__practice")
    while (run := runs.first()) and not run.is_ready:
        try:
            _print_next(run)
        except BusyError:
            runs.update(has_failed=True)
            raise


def finished_file(run: PrintRun) -> tuple[bytes, str, str]:
    """The content, type and name of one PDF, or of a ZIP file of several."""
    files, name = list(run.files.all()), f"{run.kind.replace('_', '-')}-letters"
    if len(files) == 1:
        return bytes(files[0].pdf), "application/pdf", f"{name}.pdf"
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for number, each in enumerate(files, start=1):
            archive.writestr(f"{name}-{number:02}.pdf", bytes(each.pdf))
    return output.getvalue(), "application/zip", f"{name}.zip"
