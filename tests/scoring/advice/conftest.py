import pytest

from tests.scoring.advice.personas import EVERY_GUIDELINE


@pytest.fixture(scope="module", params=EVERY_GUIDELINE, ids=lambda each: each.name)
def guideline(request):
    return request.param
