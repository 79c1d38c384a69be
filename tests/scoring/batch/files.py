"""Small files in, scored rows out."""

import csv
import io
from datetime import date
from math import isnan

from openpyxl import Workbook

from scoring import inputs
from scoring.batch import open_table
from scoring.batch.options import ColumnMapping, ReadOptions
from scoring.batch.reading import readings
from scoring.batch.scorer import score_table
from scoring.catalogue import MODELS
from scoring.kinds import Choice, Date, day_from

HEADER = "age,sex,height_cm,weight_kg,family_diabetes,high_blood_pressure,active"
MAN = "52,male,175,85.8,yes,no,no"
"""The ADA test's worked example, which scores 6."""


def scored_text(content, *models, name="list.csv", adaptive=False, **options):
    source = io.BytesIO(content.encode() if isinstance(content, str) else content)
    output = io.BytesIO()
    chosen = [MODELS[model] for model in models or ["ada"]]
    score_table(
        open_table(source, name, **options), output, chosen, region="low", adaptive=adaptive
    )
    return output.getvalue().decode()


def scored(content, *models, **options):
    return list(csv.DictReader(io.StringIO(scored_text(content, *models, **options), newline="")))


def one_row(*models, **cells):
    """The worked example's man, with other or further cells."""
    row = dict(zip(HEADER.split(","), MAN.split(","), strict=True)) | cells
    text = io.StringIO()
    csv.writer(text).writerows([row.keys(), row.values()])
    return scored(text.getvalue(), *models)[0]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


AS_OF = date(2027, 1, 2)


def options(columns=(), terms=(), dates=None, **others):
    return ReadOptions(
        mapping=ColumnMapping(dict(columns), dict(terms), dates), as_of=AS_OF, **others
    )


def _as_written(name, value):
    item = inputs.BY_COLUMN[name]
    if isinstance(item, Date):
        return day_from(value).isoformat()
    return item.codes[int(value)] if isinstance(item, Choice) else round(value, 2)


def patients(content, name="list.csv", **choices):
    """What is known of each patient, with the faults in their cells if there are any."""
    source = io.BytesIO(content.encode() if isinstance(content, str) else content)
    found = []
    for reading in readings(open_table(source, name, options(**choices))):
        for row in range(len(reading)):
            values = {name: column[row] for name, column in reading.people.columns.items()}
            known = {name: _as_written(name, v) for name, v in values.items() if not isnan(v)}
            faults = [fault.text for fault in reading.faults if fault.rows[row]]
            found.append(known | ({"faults": faults} if faults else {}))
    return found


def advice(content, **choices):
    return [row["advice"] for row in scored(content, options=options(**choices))]
