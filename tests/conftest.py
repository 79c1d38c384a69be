import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from questionnaires.service_status import SERVICE_STATUS
from riskportal.data_admin.templatetags.service_status import DEMO
from riskportal.languages.offered import OFFERED
from riskportal.launcher.postgres.cluster import PORT, Cluster
from riskportal.web.site import SITE

hypothesis_settings.register_profile(
    "repeatable",
    derandomize=True,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis_settings.load_profile("repeatable")

# Playwright keeps an event loop running in the test's thread, which Django mistakes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"


@pytest.fixture(scope="session")
def django_db_modify_db_settings(tmp_path_factory):
    """Give this run a cluster of its own. pytest-django asks only when a test needs a database."""
    if settings.GIVEN_DATABASE_URL:
        yield
        return
    cluster = Cluster(tmp_path_factory.mktemp("database") / "postgres", durable=False)
    cluster.create()
    cluster.start()
    settings.DATABASES["default"].update(HOST=str(cluster.socket_folder), PORT=PORT)
    yield
    cluster.stop()
    shutil.rmtree(cluster.folder)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.fail("Browser tests need chromium on PATH.", pytrace=False)
    return browser_type_launch_args | {"executable_path": chromium}


@pytest.fixture(scope="session")
def nhanes_dir():
    folder = os.environ.get("RISKPORTAL_NHANES")
    if not folder:
        pytest.skip("needs NHANES: set RISKPORTAL_NHANES to the folder that holds its files")
    return Path(folder).resolve()


@pytest.fixture(autouse=True)
def forget_service_status():
    """What a process remembers of one test's database must not reach the next."""
    SERVICE_STATUS.clear()
    DEMO.clear()
    OFFERED.clear()
    SITE.clear()
    timezone.deactivate()
    cache.clear()
