"""The production settings, cut off from the data folder and the settings of any real deployment."""

import os
import tempfile
import uuid
from pathlib import Path

for variable in [name for name in os.environ if name.startswith("RISKPORTAL_")]:
    if variable != "RISKPORTAL_NHANES":
        del os.environ[variable]
# Set in the environment so that commands which tests run as subprocesses inherit them.
os.environ["RISKPORTAL_DATA"] = str(Path(tempfile.gettempdir(), f"riskportal-{uuid.uuid4()}"))
os.environ["RISKPORTAL_SECRET_KEY"] = "only for tests"
os.environ["RISKPORTAL_GUIDELINE"] = os.environ.get("TEST_GUIDELINE", "")

GIVEN_DATABASE_URL = os.environ.get("DATABASE_URL")
# conftest.py points this at a throw-away cluster once a test needs one.
os.environ["DATABASE_URL"] = GIVEN_DATABASE_URL or "postgresql://riskportal@/riskportal"

from riskportal.settings import *  # noqa: E402, F403

del os.environ["DATABASE_URL"]

STATIC_ROOT = None
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
