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
