import runpy

import pytest


@pytest.mark.django_db
def test_responses_forbid_inline_code_framing_and_telling_other_sites_the_address(client):
    headers = client.get("/health/").headers

    assert "default-src 'self';" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "same-origin"


@pytest.mark.django_db
def test_a_form_that_is_too_long_or_has_too_many_fields_is_refused_in_plain_words(client):
    def send(body):
        return client.post("/return/", body, "application/x-www-form-urlencoded")

    too_long, too_many = send("code=" + "9" * 100_000), send("code=1&" * 201)

    assert (too_long.status_code, too_many.status_code) == (413, 400)
    assert "up to 64.0\N{NO-BREAK SPACE}KB" in too_long.text
    assert "too long" in too_many.text


@pytest.mark.django_db
def test_another_host_name_is_refused(client):
    assert client.get("/health/", headers={"Host": "other.example"}).status_code == 400


@pytest.mark.django_db
def test_with_https_no_other_host_can_plant_a_cookie_that_opens_a_check_or_a_session(
    client, settings, monkeypatch
):
    monkeypatch.setenv("RISKPORTAL_PUBLIC_URL", "https://risk.example.org")
    deployed = runpy.run_path(str(settings.BASE_DIR / "riskportal" / "settings.py"))
    for name in ("CHECKS_COOKIE_NAME", "SESSION_COOKIE_SECURE"):
        setattr(settings, name, deployed[name])

    started = client.post("/check/ada/")
    cookie = started.cookies["__Host-checks"]

    assert (cookie["secure"], cookie["path"], cookie["domain"]) == (True, "/", "")
    assert client.get(started.url).status_code == 200
    assert client.post("/finish/").cookies["__Host-checks"]["secure"]
    assert deployed["SESSION_COOKIE_NAME"].startswith("__Host-")
