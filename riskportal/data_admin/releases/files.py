"""A frozen release's files: the Parquet and xlsx that are kept, and the rest made from them."""

import io
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from django.db import transaction

from riskportal.data_admin.anonymising import Refusal
from riskportal.data_admin.anonymising.files import write_file, write_together
from riskportal.data_admin.anonymising.releasing import Frozen
from riskportal.data_admin.models import FilePiece, Release, Workbook

PARQUET, XLSX = "responses.parquet", "responses.xlsx"
EVERYONE = "everyone.csv"
CONTENT_TYPES = {
    **dict.fromkeys(
        ("responses.csv", "dictionary.csv", "summary.csv", EVERYONE), "text/csv; charset=utf-8"
    ),
    "report.html": "text/html; charset=utf-8",
    PARQUET: "application/vnd.apache.parquet",
    XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
PIECE_BYTES = 4 * 1024 * 1024


def keep(release: Release, name: str, file: BinaryIO) -> None:
    for position, content in enumerate(iter(lambda: file.read(PIECE_BYTES), b"")):
        FilePiece.objects.create(release=release, name=name, position=position, content=content)


def _kept(release: Release, name: str) -> Iterator[bytes]:
    pieces = FilePiece.objects.filter(release=release, name=name).order_by("position")
    for key in pieces.values_list("pk", flat=True):
        yield bytes(FilePiece.objects.get(pk=key).content)


def _frozen(release: Release) -> Frozen:
    assert release.facts  # noqa: S101  (narrows the type)
    return Frozen(b"".join(_kept(release, PARQUET)), release.facts)


def kind(release: Release) -> str | None:
    """None for a release made before 0.3.0: an extract, of people who were promised anonymity."""
    return release.facts.get("kind") if release.facts else None


def has_workbook(release: Release) -> bool:
    return Workbook.objects.filter(release=release, is_ready=True).exists()


def write(release: Release, name: str, output: BinaryIO) -> None:
    if name == XLSX and has_workbook(release):
        output.writelines(_kept(release, XLSX))
    elif name == EVERYONE:
        # Of one kind only, since people consented to each kind in different words.
        so_far = Release.objects.filter(number__lte=release.number).order_by("number")
        alike = {r.number: _frozen(r) for r in so_far if r.number and kind(r) == kind(release)}
        write_together(alike, output)
    else:
        write_file(_frozen(release), name, output)


def keep_rows(release: Release, frozen: Frozen) -> None:
    keep(release, PARQUET, io.BytesIO(frozen.parquet))


def make_workbook(release: Release) -> None:
    unmade = Workbook.objects.filter(release=release, is_ready=False)

    def progress(done: float) -> None:
        unmade.update(percent_done=int(99 * done))

    try:
        with tempfile.TemporaryFile() as file:
            write_file(_frozen(release), XLSX, file, progress)
            file.seek(0)
            with transaction.atomic():
                if unmade.update(is_ready=True):
                    keep(release, XLSX, file)
    except Refusal as refusal:
        unmade.update(failure=str(refusal))
    except Exception:
        unmade.update(failure="Something went wrong. The server's log says where.")
        raise
