import io

import pytest

from tests.staff import make_admin, signed_in

pytestmark = pytest.mark.django_db


def test_only_staff_may_send_a_large_file_and_only_up_to_the_limit(client, settings):
    settings.STAFF_UPLOAD_MAX_SIZE = 200_000
    staff = signed_in(make_admin())

    def status(sender, size):
        return sender.post("/return/", {"file": io.BytesIO(b"x" * size)}).status_code

    assert [status(client, 100_000), status(staff, 100_000), status(staff, 300_000)] == [
        413,
        200,
        413,
    ]
