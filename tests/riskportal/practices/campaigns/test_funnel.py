from datetime import UTC, date, datetime

import pytest

from riskportal.practices.campaigns import actions, funnel
from tests.riskportal.practices.campaigns import running
from tests.staff import make_practice

pytestmark = pytest.mark.django_db

FIGURES = ("listed", "invited", "answered", "tested", "found", "referred", "tests_per_case")


def shown(client, campaign):
    page = client.get(campaign.url("funnel")).context["funnel"]
    tables = {"": [page["everyone"]]} | {each["title"]: each["rows"] for each in page["breakdowns"]}
    return {
        (title, row["label"]): tuple(row[name] for name in FIGURES)
        for title, rows in tables.items()
        for row in rows
        if row["listed"]
    }


def test_each_figure_counts_the_patients_who_took_that_step(practice, gp):
    woman = running.BUILD | {"Sex": "F", "Date of birth": running.born(64), "Ethnicity": "Indian"}
    high, well = woman | {"NHS number": "9990000077"}, woman | {"NHS number": "9990000085"}
    campaign = running.start(practice, running.AT_RISK, high, well, running.UNWEIGHED)
    running.start(make_practice("Hilltop Surgery"), running.AT_RISK)
    assert shown(gp.client, campaign)["", "Everyone"] == (4, 0, 0, 0, 0, 0, None)

    running.invite(campaign, 3)
    man = campaign.participants.get(patient__identifiers__nhs="9990000018")
    running.reply(man)
    results = running.results((running.AT_RISK, 45), (high, 52), (well, 36))
    running.save(gp.client, campaign.url("upload_results"), results)
    actions.refer(campaign, practice.inbox_owner, [man.id])

    him, women = (1, 1, 1, 1, 1, 1, 1.0), (2, 2, 0, 2, 1, 0, 2.0)
    not_invited = (1, 0, 0, 0, 0, 0, None)
    assert shown(gp.client, campaign) == {
        ("", "Everyone"): (4, 3, 1, 3, 2, 1, 1.5),
        ("Age", "Under 40"): not_invited,
        ("Age", "50 to 59"): him,
        ("Age", "60 to 69"): women,
        ("Sex", "Female"): women,
        ("Sex", "Male"): (2, 1, 1, 1, 1, 1, 1.0),
        ("Ethnic group", "South Asian"): women,
        ("Ethnic group", "Black Caribbean"): him,
        ("Ethnic group", "Not known"): not_invited,
    }


def test_a_result_that_was_already_in_the_record_is_not_a_case_found(practice, gp):
    campaign = running.start(practice, running.RAISED)
    assert shown(gp.client, campaign)["", "Everyone"] == (1, 0, 0, 0, 0, 0, None)


@pytest.mark.parametrize(("day", "band"), [(14, "40 to 49"), (15, "50 to 59")])
def test_age_is_on_the_day_of_listing(practice, gp, day, band):
    campaign = running.start(practice, running.AT_RISK | {"Date of birth": date(1970, 3, 15)})
    campaign.participants.update(listed_at=datetime(2020, 3, day, 12, tzinfo=UTC))
    assert ("Age", band) in shown(gp.client, campaign)


def test_it_is_counted_in_one_query_and_then_kept(campaign, django_assert_num_queries):
    with django_assert_num_queries(1):
        funnel.count(campaign.participants.all())
    counted = funnel.of_campaign(campaign)
    campaign.refresh_from_db()
    with django_assert_num_queries(0):
        assert funnel.of_campaign(campaign) == counted
