"""Writes this version's database for test_upgrading.py. Run it once, when releasing:

./run test tests/riskportal/releases/write.py
"""

import json
import re
import subprocess
import tomllib
from pathlib import Path

from django.core.management import call_command
from django.db import connection
from django.utils import timezone
from psycopg.conninfo import make_conninfo

from riskportal.accounts import second_factor
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases.building import NEWCOMERS
from riskportal.languages.sentences import Sentence
from riskportal.launcher.backups import programs
from riskportal.launcher.backups.archive import DUMP_OPTIONS, major_version
from riskportal.launcher.command_line import PROJECT
from riskportal.practices.record import tokens
from riskportal.web.models import Site
from tests import languages
from tests.patients import send
from tests.riskportal.practices.campaigns import running
from tests.staff import make_admin, make_practice, signed_in
from tests.visitors import AT_RISK, HEALTHY, Visitor, suited_to

SCORED_INSTRUMENTS = ("blood-results", "heart-risk", "diabetes-type", "findrisc")


def test_write_this_versions_database(transactional_db, tmp_path):
    draft = Visitor().start().answer_as(AT_RISK, until="height-cm")
    results = [Visitor().finish(slug, suited_to(slug)) for slug in SCORED_INSTRUMENTS]
    results.append(Visitor().finish("diabetes-risk", HEALTHY))
    practice = make_practice()
    patient = send(practice)
    gp, review = Visitor(signed_in(practice.inbox_owner.user)), patient.review
    address = review.url("practices:correct", "height-cm")
    gp.post(address, version=review.version, height_cm=175, weight_kg=98)
    review.refresh_from_db()
    gp.post(
        review.url("practices:decide"), version=review.version, action="blood_test", note="Rang"
    )
    make_admin()
    freeze_a_release(tmp_path)
    campaign = running.half_way(make_practice("Hillside Surgery"), "Invited")
    invited = campaign.participants.get(status="invited")
    Site.objects.create(chosen_name="Leeds diabetes check", colour="#006747")
    languages.upload({Sentence("Continue"): ("Siga",)}, "es")
    languages.record_check("es")

    notes = {
        "written_at": timezone.now().isoformat(),
        "app_key": second_factor.working_device(practice.inbox_owner.user).bin_key.hex(),
        "recovery_code": second_factor.renew_recovery_codes(practice.inbox_owner.user)[0],
        "token": tokens.create(practice.inbox_owner, "System"),
        "token_days": 364,
        "personal_link": [running.link_of(invited), running.BORN],
        "draft": draft.submission.return_code,
        "results": {
            visitor.submission.return_code: str(visitor.result.report["advice"][0]["action"])
            for visitor in (*results, patient)
        },
    }
    version = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["version"]
    Path(__file__).with_name(f"{version}.sql").write_text(f"-- {json.dumps(notes)}\n{dump()}")


def freeze_a_release(folder):
    extras = [Visitor().finish("ada", AT_RISK | {"age": 50 + n % 9}) for n in range(2 * NEWCOMERS)]
    call_command("export", folder)
    assert Release.objects.get().number == 1
    # Erasing most of its people keeps the file small.
    for visitor in extras[1:]:
        visitor.submission.delete()


def dump():
    given = connection.get_connection_params()
    url = make_conninfo(**{k: given.get(k) for k in ("dbname", "user", "password", "host", "port")})
    options = (*DUMP_OPTIONS, "--rows-per-insert=100", "--exclude-table-data=*session")
    major = major_version(connection.connection)
    with programs.running("pg_dump", url, major, *options, stdout=subprocess.PIPE) as process:
        sql = process.stdout.read().decode()
    # Comments, blank lines and psql's own commands go.
    return re.sub(r"^(--.*|\\\w+ .*|)\n", "", sql, flags=re.MULTILINE)
