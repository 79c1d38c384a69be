import pytest
from django.core.exceptions import RequestDataTooBig


@pytest.mark.django_db
def test_responses_forbid_inline_code_framing_and_telling_other_sites_the_address(client):
    headers = client.get("/health/").headers

    assert "default-src 'self';" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "same-origin"


def test_a_form_of_100_kb_is_refused(rf):
    request = rf.post("/", {"weight_kg": "9" * 100_000})

    with pytest.raises(RequestDataTooBig):
        request.POST.get("weight_kg")


def test_another_host_name_is_refused(client):
    assert client.get("/health/", headers={"Host": "other.example"}).status_code == 400
