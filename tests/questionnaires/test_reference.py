import pytest
from django.conf import settings
from django.core.management import call_command

from questionnaires.reference import PAGES


@pytest.mark.parametrize("name", PAGES)
def test_the_committed_reference_is_what_the_code_declares(tmp_path, name):
    call_command("reference", tmp_path)
    committed = (settings.BASE_DIR / "docs" / "reference" / name).read_text()
    assert committed == (tmp_path / name).read_text(), "Run ./run reference"
