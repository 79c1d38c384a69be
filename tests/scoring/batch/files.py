"""Small files in, scored rows out."""

import csv
import io

from openpyxl import Workbook

from scoring.batch import open_table
from scoring.batch.scorer import score_table
from scoring.catalogue import MODELS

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
