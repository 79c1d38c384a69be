import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

WHO = """
from django.conf import settings
print(*User.objects.values_list("email", flat=True), settings.SECRET_KEY)
"""


def succeeds(finished):
    assert finished.returncode == 0, finished.stderr
    return finished.stdout.strip()


def refusal(finished):
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr


def rows_in(file):
    """Sorted, and without the random token that pg_dump puts in each script."""
    lines = ZipFile(file).read("database.sql").decode().splitlines()
    return sorted(line for line in lines if "\t" in line or line.startswith(("CREATE", "SELECT")))


def altered(backup, folder, name, change):
    with ZipFile(backup) as original, ZipFile(folder / "altered.zip", "w") as copy:
        for each in original.namelist():
            text = original.read(each).decode()
            copy.writestr(each, change(text) if each == name else text)
    return folder / "altered.zip"


@pytest.fixture(scope="module")
def backup(established_deployment):
    return Path(succeeds(established_deployment.run("backup")))


def test_a_backup_is_private_and_never_replaces_a_file(deployment, backup):
    before = backup.read_bytes()

    assert "exists already" in refusal(deployment.run("backup", backup))
    assert backup.read_bytes() == before
    assert backup.stat().st_mode & 0o777 == 0o600


def test_every_row_and_the_key_come_back_from_a_database_elsewhere(backup, new_deployment, outside):
    site, key = new_deployment, ZipFile(backup).read("secret_key").decode()

    succeeds(site.run("restore", backup, DATABASE_URL=outside.url))
    succeeds(site.run("backup", "second.zip", DATABASE_URL=outside.url))
    shutil.rmtree(site.folder)
    succeeds(site.run("restore", "second.zip"))

    assert rows_in(site.scratch / "second.zip") == rows_in(backup)
    assert site.evaluate(WHO) == f"first@example.org {key}"
    assert (site.folder / "secret_key").stat().st_mode & 0o777 == 0o600


def test_a_site_is_replaced_only_when_asked_and_whole_and_a_copy_is_kept(backup, new_deployment):
    site = new_deployment
    site.evaluate("User.objects.create_user('other@example.org')")
    before = site.evaluate(WHO)
    fails_at_the_end = altered(
        backup, site.scratch, "database.sql", lambda sql: sql + "SELECT 1/0;"
    )

    assert "--replace" in refusal(site.run("restore", backup))
    assert "division by zero" in refusal(site.run("restore", fails_at_the_end, "--replace"))
    assert site.evaluate(WHO) == before

    succeeds(site.run("restore", backup, "--replace"))
    assert site.evaluate(WHO).startswith("first@example.org ")
    copy = ZipFile(max((site.folder / "dumps").iterdir()))
    assert b"other@example.org" in copy.read("database.sql")
    assert before.endswith(copy.read("secret_key").decode())


def test_a_running_site_can_be_backed_up_but_not_restored_over(deployment, backup, tmp_path):
    server = deployment.serve()
    assert server.is_healthy()

    assert Path(succeeds(deployment.run("backup", tmp_path))).parent == tmp_path
    assert "Stop every server" in refusal(deployment.run("restore", backup, "--replace"))


def test_a_damaged_or_newer_backup_is_refused_before_anything_is_made(backup, new_deployment):
    def newer(text):
        manifest = json.loads(text)
        return json.dumps(manifest | {"migrations": [*manifest["migrations"], "results.9999_new"]})

    site, whole = new_deployment, backup.read_bytes()
    middle = len(whole) // 2
    for damaged in (whole[:middle], whole[:middle] + bytes(8) + whole[middle + 8 :]):
        (site.scratch / "damaged.zip").write_bytes(damaged)
        assert "is damaged" in refusal(site.run("restore", "damaged.zip"))
    from_the_future = altered(backup, site.scratch, "manifest.json", newer)

    assert "newer release" in refusal(site.run("restore", from_the_future))
    assert not site.folder.exists()
