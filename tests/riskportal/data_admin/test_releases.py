import io
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import openpyxl
import pandas as pd
import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.utils import timezone

from benchmarks import anonymising as measured
from benchmarks import export
from questionnaires.models import Submission
from riskportal.data_admin.anonymising import Plan, TooFew
from riskportal.data_admin.models import Release, Released
from riskportal.data_admin.releases import building, files, pool, reading
from riskportal.data_admin.rights.erasure import erase
from riskportal.practices.joining import join
from tests.patients import send
from tests.riskportal.data_admin.stored import store
from tests.staff import (
    PASSWORD,
    logged,
    make_admin,
    make_practice,
    queued_arguments,
    run_jobs,
    signed_in,
)
from tests.visitors import HEALTHY, WITH_RESULTS, Visitor, words_in

pytestmark = pytest.mark.django_db

NEEDS_NO_TEST = HEALTHY | {"research_consent": "yes"}


def waiting(**plan):
    return Release.objects.create(k=5, **plan, state="freezing").id


def frozen_rows(watch=lambda percent: None, **plan):
    output = io.BytesIO()
    files.write(building.build(waiting(**plan), watch), "responses.parquet", output)
    return pd.read_parquet(output)


def preview(client, **fields):
    address = client.post("/manage/releases/new/", {"k": 5, "selection": "usual"} | fields).url
    run_jobs()
    return address


@pytest.fixture
def client():
    return signed_in(make_admin())


def test_real_answers_are_read_with_their_units_and_reasons():
    in_percent = WITH_RESULTS | {"hba1c_mmol_mol": None, "hba1c_percent": 6.1, "waist_cm": None}
    Visitor().finish("blood-results", in_percent)
    Visitor().finish("diabetes-risk", HEALTHY)

    with pool.one_at_a_time():
        size = pool.gather(timezone.now(), is_extract=False)
        items = Plan(is_extract=True).inputs_needed
        (batch,) = reading.batches(size, items, {}, lambda done: None)

    (row,) = batch.to_pylist()
    assert (row["age"], row["sex"], row["hba1c_percent"]) == (58, "male", 6.1)
    assert (row["hba1c_mmol_mol"], row["waist_cm_unknown"]) == (None, "dont_know")
    assert row["pregnant"] == "not_applicable"


def test_family_history_follows_from_the_relatives_that_the_checks_ask_about():
    nobody = dict.fromkeys(("mother_diabetes", "father_diabetes", "sibling_diabetes"), "no")
    store(12, inputs=nobody)
    store(10, inputs=nobody | {"father_diabetes": "yes"})
    rows = frozen_rows(columns=["family_diabetes"])
    assert sorted(rows["family_diabetes"]) == ["no"] * 12 + ["yes"] * 10


def test_a_later_check_by_someone_released_stays_out_even_once_their_first_is_purged():
    first = store(20)[0]
    assert len(frozen_rows()) == 20
    store(1, person=first.person)
    Submission.objects.filter(id=first.id).delete()
    store(21)

    assert len(frozen_rows()) == 21


def test_erasing_someone_erases_their_mark():
    first = store(20)[0]
    frozen_rows()
    store(1, person=first.person)

    erase([first.person])

    assert Released.objects.count() == 19


@pytest.mark.parametrize(("is_joined", "rows"), [(True, 21), (False, 22)])
def test_two_sendings_are_one_person_once_the_practice_joins_them(is_joined, rows):
    practice = make_practice()
    store(20)
    patients = [send(practice, NEEDS_NO_TEST).review.patient_id for _ in range(2)]
    if is_joined:
        join(*patients, practice.inbox_owner)

    release = building.build(Release.objects.create(k=5, columns=["age"], state="freezing").id)

    output = io.BytesIO()
    files.write(release, "responses.parquet", output)
    assert len(pd.read_parquet(output)) == rows


def test_a_released_patient_who_starts_afresh_stays_out_once_joined():
    practice = make_practice()
    store(20)
    send(practice, NEEDS_NO_TEST)
    building.build(Release.objects.create(k=5, columns=["age"], state="freezing").id)
    send(practice, NEEDS_NO_TEST)
    join(*practice.patients.values_list("id", flat=True), practice.inbox_owner)
    store(20)

    assert len(frozen_rows()) == 20


def test_someone_held_back_is_left_for_the_next_release():
    store(100, inputs={"ethnicity": "white"})
    (rare,) = store(1, inputs={"ethnicity": "hispanic"})

    assert len(frozen_rows()) == 100
    assert not Released.objects.filter(submission=rare).exists()


@pytest.mark.parametrize("how", ["withdraws", "is erased"])
def test_someone_who_leaves_during_the_build_is_not_in_it(how):
    leaver = store(25)[0]

    def leave(percent):
        if how == "withdraws":
            Submission.objects.filter(id=leaver.id).update(for_research=False)
        else:
            erase([leaver.person])

    assert len(frozen_rows(leave)) == 24


@pytest.mark.django_db(transaction=True)
def test_a_withdrawal_that_has_yet_to_commit_is_waited_for():
    leaver, has_begun = store(25)[0], threading.Event()

    def withdraw_slowly():
        with transaction.atomic():
            Submission.objects.filter(id=leaver.id).update(for_research=False)
            has_begun.set()
            connection.cursor().execute("SELECT pg_sleep(1)")
        connection.close()

    with ThreadPoolExecutor(1) as elsewhere:

        def leave(percent):
            if not has_begun.is_set():
                elsewhere.submit(withdraw_slowly)
                has_begun.wait()

        assert len(frozen_rows(leave)) == 24


@pytest.mark.django_db(transaction=True)
def test_two_admins_at_once_make_one_release():
    store(30)

    def build(key):
        with suppress(TooFew):
            building.build(key)
        connection.close()

    with ThreadPoolExecutor(2) as admins:
        list(admins.map(build, [waiting(), waiting()]))

    assert sorted(Release.objects.values_list("state", flat=True)) == ["failed", "frozen"]


def test_an_admin_previews_freezes_and_downloads(client):
    store(40)
    address = client.post("/manage/releases/new/", {"k": 5, "selection": "pilot"}).url
    assert client.get(address)["Refresh"] == f"3; url={address}?unattended"
    assert queued_arguments() == f'{{"key": "{Release.objects.get().id}"}}'
    run_jobs()
    assert "to the nearest 5" in words_in(client.get(address))
    assert client.get(f"{address}files/responses.csv").status_code == 404
    assert not Released.objects.exists()

    client.post(f"{address}freeze/"), client.post(f"{address}freeze/")
    assert run_jobs() == 1
    assert client.get(f"{address}files/responses.xlsx").status_code == 404
    client.post(f"{address}workbook/")
    run_jobs()

    csv, xlsx = (
        io.BytesIO(client.get(f"{address}files/responses.{kind}").getvalue())
        for kind in ("csv", "xlsx")
    )
    assert pd.read_csv(csv).shape == (40, 3)
    assert openpyxl.load_workbook(xlsx)["responses"].max_row == 41
    assert logged(action="download_release") == ["download_release"] * 2


def test_previews_stay_the_same_until_twenty_people_are_new(client):
    def people():
        return client.get(preview(client)).context["facts"]["people"]

    store(20)
    first = people()
    store(19)
    second = people()
    store(1)

    assert (first, second, people()) == (20, 20, 40)


def test_too_few_people_get_a_refusal_and_a_crash_is_not_hidden(client, monkeypatch):
    store(19)
    assert "Too few people" in words_in(client.get(preview(client)))

    monkeypatch.setattr(building, "anonymise", lambda *args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        preview(client)
    page = client.get(Release.objects.latest("changed_at").get_absolute_url())
    assert "No release was made. Something went wrong" in words_in(page)


@pytest.mark.parametrize(
    "fields", [{"k": 4, "selection": "usual"}, {"k": 5, "selection": "chosen"}]
)
def test_a_smaller_group_or_no_column_is_refused(client, fields):
    assert client.post("/manage/releases/new/", fields).context["form"].errors
    assert not Release.objects.exists()


def test_the_command_gives_the_same_files_again_until_enough_people_are_new(tmp_path):
    store(30)
    call_command("export", tmp_path / "first")
    store(1)
    call_command("export", tmp_path / "again")

    for name in ("responses.csv", "dictionary.csv", "report.html"):
        assert (tmp_path / "first" / name).read_bytes() == (tmp_path / "again" / name).read_bytes()
    for stricter in ("--new", "--k=6", "--extract", "--columns=age"):
        with pytest.raises(CommandError, match="Too few people"):
            call_command("export", tmp_path / "other", stricter)
    assert Release.objects.count() == 1


def test_the_command_overwrites_only_when_told_and_can_go_back(tmp_path):
    store(20)
    call_command("export", tmp_path, "--also=parquet")
    store(25)
    with pytest.raises(CommandError, match="already holds"):
        call_command("export", tmp_path)
    assert Release.objects.count() == 1

    call_command("export", tmp_path, "--overwrite")
    assert len(pd.read_parquet(tmp_path / "responses.parquet")) == 25
    call_command("export", tmp_path, "--overwrite", "--release=1")
    assert len(pd.read_csv(tmp_path / "responses.csv")) == 20


@pytest.mark.parametrize(
    ("options", "reason"),
    [((), "Too few"), (("--k=2",), "at least 5"), (("--columns=name",), "cannot be released")],
)
def test_a_refused_command_writes_nothing(tmp_path, options, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("export", tmp_path, *options)
    assert not list(tmp_path.iterdir())


def test_an_extract_is_asked_for_and_never_stands_in_for_an_anonymous_release(client, tmp_path):
    store(40, inputs={"thrush": "no"})
    chosen = {"k": 5, "selection": "chosen", "health": ["thrush"]}
    assert "cannot hold thrush" in words_in(client.post("/manage/releases/new/", chosen))
    assert "not anonymous" not in words_in(client.get(preview(client)))
    assert "is not anonymous" in words_in(client.get(preview(client, is_extract="on")))

    call_command("export", tmp_path / "extract", "--extract")
    assert "thrush" in pd.read_csv(tmp_path / "extract" / "responses.csv")
    with pytest.raises(CommandError, match=r"Too few people.*Release 1 is an extract"):
        call_command("export", tmp_path / "usual")


def test_with_few_new_people_the_command_passes_over_an_extract(tmp_path):
    for size, is_extract in ((20, False), (25, True)):
        store(size)
        frozen_rows(is_extract=is_extract)
    call_command("export", tmp_path)
    assert len(pd.read_csv(tmp_path / "responses.csv")) == 20


def test_a_later_release_says_which_it_is_and_offers_everyone_so_far(client, tmp_path):
    for size, plan in ((20, {"columns": ["age"]}), (22, {"is_extract": True})):
        store(size)
        frozen_rows(**plan)
    store(25)
    call_command("export", tmp_path, "--also=everyone")

    report = (tmp_path / "report.html").read_text()
    assert "Release 3" in report
    assert f"Frozen on {timezone.localdate()}. It holds only people who are in no earlier" in report
    everyone = pd.read_csv(tmp_path / "everyone.csv")
    assert everyone.groupby("release")[["age", "sex"]].count().to_dict() == {
        "age": {1: 20, 3: 25},
        "sex": {1: 0, 3: 25},
    }
    address = Release.objects.get(number=3).get_absolute_url()
    assert "Everyone so far" in words_in(client.get(address))
    download = client.get(f"{address}files/everyone.csv").getvalue()
    assert download == (tmp_path / "everyone.csv").read_bytes()


def test_serving_the_public_loads_neither_pandas_nor_pyarrow():
    code = (
        "import sys, django; django.setup(); import riskportal.urls, riskportal.data_admin.tasks;"
        "from django.template.loader import get_template; get_template('parts/banner.html');"
        "sys.exit('pandas' in sys.modules or 'pyarrow' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_stored_nhanes_participants_keep_98_percent_of_rows_and_their_auc(nhanes_dir, tmp_path):
    participants = measured.participants(nhanes_dir)
    export.store(participants)

    call_command("export", tmp_path, "--extract")

    rows = pd.read_csv(tmp_path / "responses.csv")
    assert len(rows) >= 9_800
    for outcome, predictors, before, after in measured.aucs(
        measured.as_responses(participants), rows
    ):
        assert before - after <= 0.01, (outcome, predictors)


def test_a_progress_page_that_reloads_itself_does_not_keep_a_session_alive(client, time_machine):
    address, statuses = client.get(f"/manage/releases/{waiting()}/")["Refresh"].split("=")[1], []
    for _ in range(2):
        time_machine.move_to(timezone.now() + timedelta(minutes=16))
        statuses.append(client.get(address).status_code)

    assert statuses == [200, 302]


def test_freezing_and_downloading_each_wait_for_a_recent_password(client, time_machine):
    store(20)
    address, password = preview(client), {"current_password": PASSWORD}
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    client.post(f"{address}freeze/")
    assert Release.objects.get().state == "previewed"
    client.post(f"{address}freeze/", password)
    run_jobs()

    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    file = f"{address}files/responses.csv"
    assert "Enter your password" in client.get(file).text
    assert client.post(file, password).url == address
    assert client.get(file)["Content-Type"].startswith("text/csv")


def test_results_of_a_retired_instrument_are_released_under_its_name_with_advice():
    store(90, instrument_slug="retired", inputs={"height_cm": 170, "weight_kg": 125})
    rows = frozen_rows(is_extract=True)
    assert set(rows["instrument"]) == {"retired"}
    assert set(rows["advice"]) == {"blood_test"}
