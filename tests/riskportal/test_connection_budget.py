import pytest

from riskportal.launcher.connection_budget import RESERVED, VARIABLE, ConnectionBudget
from riskportal.launcher.errors import SetupError

PGBOUNCERS_POOL, POSTGRES_FOR_ORDINARY_ROLES = 20, 97


@pytest.mark.parametrize("cores", [1, 2, 3, 4, 8, 64])
def test_by_default_an_instance_fits_pgbouncers_pool_or_the_embedded_database(monkeypatch, cores):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    for is_embedded, room in ((False, PGBOUNCERS_POOL), (True, POSTGRES_FOR_ORDINARY_ROLES)):
        budget = ConnectionBudget.share({}, None, is_embedded=is_embedded)

        assert budget.workers >= 2
        assert budget.workers * budget.per_worker + RESERVED <= room


def test_more_workers_may_be_asked_for_but_not_more_than_a_stated_budget_allows():
    assert ConnectionBudget.share({}, 8, is_embedded=False) == ConnectionBudget(8, 3)
    assert ConnectionBudget.share({VARIABLE: "48"}, 8, is_embedded=False).per_worker == 5
    for given in ("20", "many"):
        with pytest.raises(SetupError, match="at least 32"):
            ConnectionBudget.share({VARIABLE: given}, 8, is_embedded=False)
