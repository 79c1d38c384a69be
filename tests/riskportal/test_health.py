import pytest
from django.db import OperationalError, connection


@pytest.mark.django_db
def test_the_health_check_passes_while_the_database_answers(client):
    response = client.get("/health/")

    assert (response.status_code, response.json()) == (200, {"status": "ok"})
    assert "no-store" in response["Cache-Control"]


@pytest.mark.django_db
def test_the_health_check_fails_when_the_database_does_not(client):
    def refuse(*query):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        assert client.get("/health/").status_code == 503


def test_a_browser_reaches_the_database_through_the_live_server(page, live_server):
    assert page.goto(f"{live_server.url}/health/").json() == {"status": "ok"}
