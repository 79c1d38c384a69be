"""A frozen release's files: the Parquet and xlsx that are kept, and the rest made from them."""

import io
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from django.db import transaction

from riskportal.data_admin.anonymising import DOWNLOADS, Frozen, Refusal
from riskportal.data_admin.anonymising.files import write_together
from riskportal.data_admin.models import FilePiece, Release, Workbook

PARQUET, XLSX = "responses.parquet", "responses.xlsx"
EVERYONE = "everyone.csv"
CONTENT_TYPES = {name: download.content_type for name, download in DOWNLOADS.items()}
CONTENT_TYPES[EVERYONE] = CONTENT_TYPES["responses.csv"]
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


def has_workbook(release: Release) -> bool:
    return Workbook.objects.filter(release=release, is_ready=True).exists()


def write(release: Release, name: str, output: BinaryIO) -> None:
    if name == XLSX and has_workbook(release):
        output.writelines(_kept(release, XLSX))
    elif name == EVERYONE:
        # Of one kind only, since a single extract would make the whole file personal data.
        alike = Release.objects.filter(number__lte=release.number, is_extract=release.is_extract)
        write_together({r.number: _frozen(r) for r in alike.order_by("number") if r.number}, output)
    else:
        DOWNLOADS[name].write(_frozen(release), output)


def keep_rows(release: Release, frozen: Frozen) -> None:
    keep(release, PARQUET, io.BytesIO(frozen.parquet))


def make_workbook(release: Release) -> None:
    unmade = Workbook.objects.filter(release=release, is_ready=False)

    def progress(done: float) -> None:
        unmade.update(percent_done=int(99 * done))

    try:
        with tempfile.TemporaryFile() as file:
            DOWNLOADS[XLSX].write(_frozen(release), file, progress)
            file.seek(0)
            with transaction.atomic():
                if unmade.update(is_ready=True):
                    keep(release, XLSX, file)
    except Refusal as refusal:
        unmade.update(failure=str(refusal))
    except Exception:
        unmade.update(failure="Something went wrong. The server's log says where.")
        raise
