import os
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import psycopg
import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from psycopg.conninfo import make_conninfo

from riskportal.launcher.backups import archive, daily
from riskportal.launcher.errors import SetupError
from tests.staff import make_admin, signed_in
from tests.visitors import words_in


@pytest.fixture
def url(db, settings, tmp_path):
    settings.DATA_DIR, settings.BACKUPS_KEPT = tmp_path, 2
    given = connection.settings_dict
    names = {
        "dbname": "NAME",
        "user": "USER",
        "password": "PASSWORD",
        "host": "HOST",
        "port": "PORT",
    }
    return make_conninfo(**{option: given[name] for option, name in names.items()})


def earlier_backups(*names):
    daily.folder().mkdir(parents=True)
    for name in names:
        (file := daily.folder() / f"riskportal-{name}.zip").touch()
        os.utime(file, (0, 0))


def kept():
    return sorted(daily.folder().iterdir())


def admins_page():
    return words_in(signed_in(make_admin()).get("/manage/"))


def test_one_backup_a_day_is_made_and_test_restored_and_admins_see_its_age(url, tmp_path):
    earlier_backups("2001.tested", "2002.tested")
    assert "No daily backup has been made" in admins_page()

    made = daily.make_if_due(url)

    assert daily.make_if_due(url) is None
    assert kept() == [daily.folder() / "riskportal-2002.tested.zip", made]
    assert not any((tmp_path / "scratch").iterdir())
    with time_machine.travel(timezone.now() + timedelta(days=3, minutes=5)):
        assert "3 days ago, and passed a test restore" in admins_page().replace("\xa0", " ")
        assert daily.is_due()


def test_a_backup_that_will_not_restore_is_reported_and_never_displaces_the_last_good_one(
    url, monkeypatch
):
    earlier_backups("2001.tested", "2002", "2003")
    monkeypatch.setattr(archive, "_add_database", lambda file, *_: file.writestr(archive.SQL, "?;"))

    made = daily.make_if_due(url)

    assert [file.name for file in kept()] == [
        "riskportal-2001.tested.zip",
        "riskportal-2003.zip",
        made.name,
    ]
    assert "It failed its test restore" in admins_page()
    assert "passed" not in admins_page()


def test_a_backup_that_would_fill_the_disk_is_not_begun_and_admins_are_told(url, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda path: SimpleNamespace(free=10**6))

    with pytest.raises(SetupError):
        daily.make_if_due(url)

    assert kept() == []
    assert "failed. The data folder's disk needs" in admins_page()


def test_a_backup_through_pgbouncer_is_whole_and_restores_through_it_for_a_guest_role(
    new_deployment, outside, pgbouncer
):
    with psycopg.connect(outside.url, autocommit=True) as owner:
        owner.execute("CREATE ROLE guest LOGIN; GRANT CREATE ON SCHEMA public TO guest")
    site, pooled = new_deployment, pgbouncer("transaction").replace("//riskportal@", "//guest@")

    def run(*words, url=pooled):
        finished = site.run(*words, DATABASE_URL=url)
        assert finished.returncode == 0, finished.stderr
        return Path(finished.stdout.strip())

    def rows_in(file):
        lines = ZipFile(file).read(archive.SQL).decode().splitlines()
        return sorted(
            line for line in lines if "\t" in line or line.startswith(("CREATE", "SELECT"))
        )

    site.evaluate("User.objects.create_user('first@example.org')", DATABASE_URL=pooled)
    direct = run("backup", url=outside.url)
    made = run("backup", "--daily")

    assert made.name.endswith(daily.TESTED)
    assert rows_in(made) == rows_in(direct)
    run("restore", made, "--replace")
    assert (
        site.evaluate("print(User.objects.get().email)", DATABASE_URL=pooled) == "first@example.org"
    )
