import csv
import io

import pytest

from tests.riskportal.practices.campaigns import running


@pytest.fixture
def campaign(practice):
    return running.start(practice, running.AT_RISK, running.RAISED, running.UNWEIGHED)


@pytest.fixture
def invited(campaign):
    running.invite(campaign, 1)
    return campaign.participants.get(status="invited")


@pytest.fixture
def listed(gp):
    """The rows of a campaign's list, as downloaded."""

    def download(campaign, view):
        file = gp.client.post(campaign.url("download"), {"view": view})
        return list(csv.DictReader(io.StringIO(file.content.decode("utf-8-sig"))))

    return download
