"""A practice's remembered corrections, and reading its lists with them. It imports pyarrow."""

import io
from contextlib import suppress
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from riskportal.practices.lists import limits
from riskportal.practices.lists.models import ListMapping
from riskportal.practices.lists.uploads import Upload
from riskportal.practices.models import Practice
from riskportal.web.identifiers import Check
from riskportal.web.site import current_site
from scoring.apps import site_country
from scoring.batch import UnreadableFileError
from scoring.batch.options import DEFAULT_ENCODING, ColumnMapping, ReadOptions
from scoring.batch.table import Table, inspect_table


def remembered(practice: Practice) -> ColumnMapping:
    kept = ListMapping.objects.filter(practice=practice).first()
    return ColumnMapping.from_json(kept.mapping if kept else {})


def corrected(mapping: ColumnMapping, changes: ColumnMapping) -> ColumnMapping:
    """An empty text among the changes takes an earlier correction back."""

    def merged(old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
        changed = {name.casefold() for name in new}
        kept = {name: to for name, to in old.items() if name.casefold() not in changed}
        return kept | {name: to for name, to in new.items() if to}

    terms = {
        name: merged(mapping.terms.get(name, {}), changes.terms.get(name, {}))
        for name in mapping.terms | changes.terms
    }
    return ColumnMapping(
        merged(mapping.columns, changes.columns),
        {name: each for name, each in terms.items() if each},
        changes.dates or mapping.dates,
    )


@transaction.atomic
def remember(practice: Practice, changes: ColumnMapping, table: Table) -> None:
    """Corrections that a colleague made for other columns stay."""
    kept, _ = ListMapping.objects.select_for_update().get_or_create(practice=practice)
    kept.mapping = corrected(ColumnMapping.from_json(kept.mapping), changes).as_json()
    kept.titles = table.grid.names
    kept.save()


def needs_checking(practice: Practice, table: Table) -> bool:
    """In a list of another shape, "Value" or "Weight" may not mean what it did last time."""
    if table.unexplained_terms() or len(table.sheets.read) > 1:
        return True
    is_corrected = table.options.mapping.dates or any(c.is_mapped for c in table.columns)
    same_shape = ListMapping.objects.filter(practice=practice, titles=table.grid.names)
    return bool(is_corrected) and not same_shape.exists()


def read_upload(upload: Upload, mapping: ColumnMapping, sheets: tuple[str, ...] = ()) -> Table:
    """Until sheets are chosen, all that seem to hold patients or results are read.

    The order of day and month is taken from the mapping only if the file leaves it open.
    """
    identifier = current_site().identifier
    options = ReadOptions(
        encoding=upload.encoding or DEFAULT_ENCODING,
        sheets=sheets,
        mapping=replace(mapping, dates=None),
        as_of=timezone.localdate(),
        identifier_titles=identifier.column_titles,
        reads_nhs_titles=identifier.key == Check.MODULUS_11,
        ethnic_precedence=site_country().ethnic_precedence,
        most_rows=limits.MOST_ROWS,
        most_cells=limits.MOST_CELLS,
    )
    table = inspect_table(io.BytesIO(upload.content), upload.name, options)
    if unsettled := table.sheets.unsettled:
        with suppress(UnreadableFileError):
            return read_upload(upload, mapping, (*table.sheets.read, *unsettled))
    if not len(table.grid):
        raise UnreadableFileError("The file has a header and no patients.")
    return replace(table, options=replace(options, mapping=mapping)) if table.open_date else table
