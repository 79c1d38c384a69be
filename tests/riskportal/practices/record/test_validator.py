"""Everything that the API serves, against R4's structure definitions and invariants."""

import json
import subprocess
from pathlib import Path

import pytest

from questionnaires.catalogue import SCORED_INSTRUMENTS
from questionnaires.models import Withdrawal
from tests.patients import NHS_NUMBER, send
from tests.riskportal.practices.record.systems import API, BASE, erase, poll
from tests.visitors import UNSURE_ELDER, WITH_RESULTS, suited_to

VALIDATOR = Path(__file__).with_name("validator")


@pytest.fixture(autouse=True, scope="module")
def installed():
    """Does nothing, and needs no network, once the pinned versions are there."""
    command = ["npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(command, cwd=VALIDATOR, check=True)


def errors_in(resources):
    command = ["node", VALIDATOR / "validate.js"]
    given = json.dumps(resources).encode()
    ran = subprocess.run(command, input=given, capture_output=True, check=False)
    assert not ran.returncode, ran.stderr.decode()
    return json.loads(ran.stdout)


def is_a_defect_of_r4(error, resource):
    """Two invariants give no answer where their element is absent, and that counts as false."""
    if "ras-2" in error:
        predictions = resource.get("prediction", [])
        return all(each.get("probabilityDecimal", 0) <= 100 for each in predictions)
    return "vs-1" in error and "effectivePeriod" in resource


@pytest.mark.usefixtures("blank_letters")
def test_everything_served_is_valid_r4(system, practice, gp):
    practice.ods_code = "Y12345"
    practice.save()
    carer = {"carer_name": "Bo Li", "carer_phone": "07700 900456", "carer_relationship": "Son"}
    first, *_ = [send(practice, suited_to(c.slug), c.slug).review for c in SCORED_INSTRUMENTS]
    send(practice, UNSURE_ELDER, "leicester", sender="carer", identifier=NHS_NUMBER, **carer)
    send(practice, WITH_RESULTS | {"months_ago": None}, "blood-results")
    erase(send(practice).review)
    gp.act(first, "correct", "pulse-bpm", pulse_bpm=72, pulse_date="2026-03-09")
    assert first.version == 2
    Withdrawal.objects.create(model_name="ada", version=first.result.figures["ada"]["version"])

    bundles, _ = poll(system)
    pages = (f"{BASE}/metadata", f"{BASE}/Questionnaire", f"{API}?_count=1", f"{BASE}/Patient")
    served = [system.get(address).json() for address in pages] + bundles
    served += [entry["resource"] for each in served for entry in each.get("entry", [])]
    weight = next(each for each in served if each.get("code", {}).get("text") == "Weight")
    spoilt = weight | {"effectiveDateTime": "2026-03"}

    *found, of_spoilt = errors_in([*served, spoilt])

    assert "vs-1" in str(of_spoilt)
    for resource, errors in zip(served, found, strict=True):
        assert [error for error in errors if not is_a_defect_of_r4(error, resource)] == []
