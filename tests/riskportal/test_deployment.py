import os
import time
from contextlib import contextmanager
from zipfile import ZipFile

import pytest


@contextmanager
def moved_away(path):
    elsewhere = path.rename(path.with_name("elsewhere"))
    yield
    elsewhere.rename(path)


def refusal(finished):
    assert finished.returncode == 1
    assert "Traceback" not in finished.stderr
    return finished.stderr


def test_a_missing_secret_stops_the_start_and_is_not_replaced(deployment):
    secret = deployment.folder / "secret_key"
    with moved_away(secret):
        message = refusal(deployment.run("serve", "--port=0"))
        replaced = secret.exists()

    assert f"secret key is missing from {secret}. Restore" in message
    assert not replaced
    assert not deployment.cluster.is_alive()


def test_a_missing_database_stops_the_start_rather_than_serving_an_empty_site(deployment):
    with moved_away(deployment.cluster.folder):
        message = refusal(deployment.run("serve", "--port=0"))

    assert "holds no database" in message


def test_a_database_from_another_major_version_names_the_package_to_install(deployment):
    version = deployment.cluster.folder / "PG_VERSION"
    with moved_away(version):
        version.write_text("99\n")
        message = refusal(deployment.run("serve", "--port=0"))

    assert "apt-get install postgresql-99" in message


def test_a_database_that_cannot_start_gives_postgres_s_reason(deployment):
    with moved_away(deployment.cluster.folder / "pg_hba.conf"):
        message = refusal(deployment.run("serve", "--port=0"))

    assert "PostgreSQL did not start" in message
    assert "pg_hba.conf" in message


def test_the_database_is_copied_before_a_migration_and_the_copy_kept_for_14_days(deployment):
    dumps = deployment.folder / "dumps"
    assert deployment.run("migrate", "auth", "0011").returncode == 0
    (before_rollback,) = dumps.iterdir()

    deployment.evaluate("pass")
    deployment.evaluate("pass")

    (before_upgrade,) = set(dumps.iterdir()) - {before_rollback}
    contents = ZipFile(before_upgrade).read("database.sql").decode()
    assert "first@example.org" in contents
    assert "0012_alter_user_first_name_max_length" not in contents

    for file, days in ((before_rollback, 15), (before_upgrade, 13)):
        os.utime(file, (time.time() - days * 24 * 60 * 60,) * 2)
    deployment.evaluate("pass")
    assert list(dumps.iterdir()) == [before_upgrade]


def test_database_url_replaces_the_embedded_database(new_deployment, outside):
    server = new_deployment.serve(DATABASE_URL=outside.url)
    assert server.is_healthy()
    server.stop()

    assert outside.is_alive()
    assert not new_deployment.cluster.exists()
    assert new_deployment.run("migrate", "auth", "0011", DATABASE_URL=outside.url).returncode == 0
    assert len(list((new_deployment.folder / "dumps").iterdir())) == 1


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("sqlite:///site.db", "must start with postgresql://"),
        ("postgresql://me:hunter2@/?host={empty}", "the database's name"),
        ("postgresql://me:hunter2@/site?host={empty}", "Cannot reach the database"),
        ("postgresql://me:hunter2%zz@/site?host={empty}", "percent-encoded"),
    ],
)
def test_a_bad_database_url_is_explained_without_its_password(new_deployment, url, reason):
    message = refusal(new_deployment.run(DATABASE_URL=url.format(empty=new_deployment.scratch)))

    assert reason in message
    assert "hunter2" not in message


def test_a_data_folder_that_cannot_be_made_is_explained(new_deployment):
    message = refusal(new_deployment.run(RISKPORTAL_DATA=f"{os.devnull}/data"))

    assert "Set RISKPORTAL_DATA" in message


def test_a_bad_setting_is_refused_before_anything_is_made(new_deployment):
    message = refusal(new_deployment.run(RISKPORTAL_REGION="europe"))

    assert "low, moderate, high, very_high" in message
    assert not new_deployment.folder.exists()


def test_an_unusable_local_model_stops_the_start_rather_than_falling_back(deployment):
    message = refusal(deployment.run("serve", "--port=0", RISKPORTAL_LOCAL_MODEL="absent.json"))

    assert str(deployment.scratch / "absent.json") in message


def test_scoring_a_file_needs_no_data_folder_or_database(new_deployment):
    (new_deployment.scratch / "people.csv").write_text("age,height_cm,weight_kg\n50,170,80\n")

    finished = new_deployment.run("score", "people.csv", DATABASE_URL="not even an address")

    assert finished.stdout.startswith("age,height_cm,weight_kg,"), finished.stderr
    assert not new_deployment.folder.exists()


@pytest.mark.parametrize("words", [["help", "serve"], ["serve", "--help"], ["no-such-command"]])
def test_asking_for_help_makes_no_data_folder(new_deployment, words):
    finished = new_deployment.run(*words)

    assert "usage" in (finished.stdout + finished.stderr).lower()
    assert not new_deployment.folder.exists()
