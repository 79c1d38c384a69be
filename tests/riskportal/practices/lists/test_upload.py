import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from openpyxl import Workbook

from riskportal.audit.models import Entry
from riskportal.practices.lists import limits
from riskportal.results.models import Withdrawal
from scoring.batch import open_table
from scoring.batch.scorer import score_table
from scoring.catalogue import MODELS

LIST = """name,age,sex,height_cm,weight_kg,thirst,unplanned_weight_loss
=1+1,25,F,168,60,,
Michał,55,M,175,100,,
"O'Neil, ""Pat""
Jr",70,M,175,125,,
Thirsty,30,F,168,60,yes,yes
"""


def upload(gp, content, name="list.csv", **fields):
    file = SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)
    address = gp.membership.practice.url("practices:lists:upload")
    return gp.client.post(address, {"file": file, **fields})


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def error_in(response):
    return response.context["form"].errors["file"][0]


def test_a_list_comes_back_by_urgency_then_risk_and_is_audited(gp):
    rows = rows_of(upload(gp, LIST).content)
    assert [row["name"] for row in rows] == ["Thirsty", 'O\'Neil, "Pat"\nJr', "Michał", "'=1+1"]
    assert [row["rank"] for row in rows] == ["1", "2", "3", "4"]
    assert Entry.objects.get(action="score_list").actor == gp.membership.user


def test_every_cell_is_what_the_command_gives(gp):
    output = io.BytesIO()
    table = open_table(io.BytesIO(LIST.encode()), "list.csv")
    score_table(table, output, list(MODELS.values()), region="low")
    ranked = rows_of(upload(gp, LIST, every_model="on").content)
    assert [row.pop("rank") for row in ranked] == ["1", "2", "3", "4"]
    assert ranked[::-1] == rows_of(output.getvalue())


def test_the_sample_scores_the_same_as_csv_and_as_a_workbook(gp, practice):
    sample = gp.client.get(practice.url("practices:lists:sample")).content
    book, saved = Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(sample.decode())):
        book.active.append(row)
    book.save(saved)
    ranked = upload(gp, sample).content
    assert ranked == upload(gp, saved.getvalue(), "list.xlsx").content
    assert not open_table(io.BytesIO(sample), "sample.csv").unread[1:]
    assert rows_of(ranked)[-1]["patient_id"] == "A1"


def test_a_withdrawn_model_gives_no_column_and_no_advice(gp):
    def row():
        return rows_of(upload(gp, "age,sex,height_cm,weight_kg\n70,M,175,125\n").content)[0]

    before, model = row(), MODELS["undiagnosed_diabetes"]
    Withdrawal.objects.create(model_name=model.name, version=model.version)
    assert set(before) - set(row()) == {model.name, f"{model.name}_note"}
    assert row()["advice_note"] != before["advice_note"]


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"", "list.csv", "empty"),
        (b"age,sex\n", "list.csv", "no patients"),
        (b"age,name\n50,Ren\xe9\n", "list.csv", "choose its encoding."),
        (b"not a workbook", "list.xlsx", "not an xlsx workbook"),
        (b"age\n50\n", "list.xls", "Save it as xlsx or CSV"),
        (b"age\n" + b"50\n" * 100_001, "list.csv", "more than 100,000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(gp, content, name, cause):
    assert cause in error_in(upload(gp, content, name))


def test_a_wide_list_may_have_fewer_rows(gp, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CELLS", 21)
    assert "more than 3 rows, which is the limit for 7 columns" in error_in(upload(gp, LIST))


def test_every_model_is_for_shorter_lists(gp):
    response = upload(gp, b"age\n" + b"50\n" * 25_001, every_model="on")
    assert "more than 25,000 rows" in error_in(response)


def test_a_windows_csv_is_read_once_its_encoding_is_chosen(gp):
    response = upload(gp, b"age,name\n50,Ren\xe9\n", encoding="cp1252")
    assert rows_of(response.content)[0]["name"] == "René"


def test_a_large_file_is_refused_unread_and_a_strangers_is_never_read(gp, practice):
    def claim(client, size):
        body = io.BytesIO(b"--x--")
        response = client.generic(
            "POST",
            practice.url("practices:lists:upload"),
            CONTENT_TYPE="multipart/form-data; boundary=x",
            CONTENT_LENGTH=str(size),
            **{"wsgi.input": body},
        )
        assert (response.status_code, body.tell()) == (413, 0)
        return response

    assert "over 20 MB" in claim(gp.client, 21_000_000).text
    claim(Client(), 1_000_000)


def test_a_list_never_touches_the_disk(gp, settings, tmp_path):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 10
    settings.FILE_UPLOAD_TEMP_DIR = tmp_path / "missing"
    assert len(rows_of(upload(gp, LIST).content)) == 4


def test_an_upload_needs_a_csrf_token(gp):
    gp.client.handler.enforce_csrf_checks = True
    assert upload(gp, LIST).status_code == 403
