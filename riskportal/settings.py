"""Settings come from the environment alone; docs/deploying.md lists the variables.

Importing this module touches neither disk nor database. For commands that need them,
riskportal.launcher.cli first supplies DATABASE_URL and RISKPORTAL_SECRET_KEY from the data folder.
"""

import os
from pathlib import Path
from typing import Any

from riskportal.web.data_folder import data_folder
from riskportal.web.proxies import trusted_proxies
from riskportal.web.rate_limits import rate_limits
from riskportal.web.retention import backups_kept
from riskportal.web.service import Service
from riskportal.web.smtp import Smtp
from scoring.apps import country_chosen_in

# A wheel carries templates/ and static/ inside the package, and a checkout beside it.
_package = Path(__file__).resolve().parent
BASE_DIR = _package if (_package / "templates").is_dir() else _package.parent
DATA_DIR = data_folder()
BACKUPS_KEPT = backups_kept(os.environ)
_country = country_chosen_in(os.environ)
SERVICE = Service.from_environment(
    os.environ,
    emergency_number=_country.emergency_number,
    urgent_number=_country.urgent_number,
    time_zone=_country.time_zone,
    identifier=_country.patient_identifier,
)

_local_model = os.environ.get("RISKPORTAL_LOCAL_MODEL")
LOCAL_MODEL = Path(_local_model).expanduser().resolve() if _local_model else None

DEBUG = False
SECRET_KEY = os.environ.get("RISKPORTAL_SECRET_KEY", "")

TIME_ZONE = SERVICE.time_zone
LANGUAGE_CODE = _country.language
FORMAT_MODULE_PATH = "riskportal.web.formats"
# For a language whose formats Django does not know.
DATE_FORMAT, MONTH_DAY_FORMAT, DATETIME_FORMAT = "j F Y", "j F", "j F Y, H:i"

INSTALLED_APPS = [
    "scoring",
    "questionnaires",
    "riskportal.web",
    "riskportal.audit",
    "riskportal.accounts",
    "riskportal.languages",
    "riskportal.results",
    "riskportal.practices",
    "riskportal.practices.lists",
    "riskportal.practices.campaigns",
    "riskportal.data_admin",
    "riskportal.launcher",
    "crispy_forms",
    "django_otp",
    "django_otp.plugins.otp_totp",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "riskportal.web.headers.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "riskportal.web.redirects.follow_redirects",
    "riskportal.web.repeats.keep_receipts",
    "riskportal.practices.record.http.operation_outcomes",
    "riskportal.web.outages.limit_database_waits",
    "riskportal.web.site.site_middleware",
    "questionnaires.middleware.adjust_requests",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "riskportal.web.uploads.limit_uploads",
    "riskportal.web.repeats.AnswerRepeats",
    "riskportal.web.throttling.Throttle",
    "riskportal.languages.middleware.translate_pages",
]
ROOT_URLCONF = "riskportal.urls"
WSGI_APPLICATION = "riskportal.wsgi.application"

# Database

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES: dict[str, dict[str, Any]] = {}
if _database_url := os.environ.get("DATABASE_URL"):
    # Imported here so that commands which work on files do not wait for the database driver.
    from riskportal.web.database import connection_settings

    DATABASES["default"] = connection_settings(_database_url)
    INSTALLED_APPS.append("procrastinate.contrib.django")
    # Tasks outside an app's tasks.py.
    PROCRASTINATE_IMPORT_PATHS = ["riskportal.practices.administration.invitations"]

# Staff


def OTP_TOTP_ISSUER(device: object) -> str:  # noqa: N802
    from riskportal.web.site import current_site

    return current_site().name


AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator", "OPTIONS": options}
    for name, options in {
        "MinimumLength": {"min_length": 12},
        "UserAttributeSimilarity": {"user_attributes": ["email", "name"]},
        "CommonPassword": {},
        "NumericPassword": {},
    }.items()
]
PASSWORD_RESET_TIMEOUT = 60 * 60
LOGIN_URL = "accounts:sign_in"
SESSION_ENGINE = "riskportal.accounts.session_store"
SESSION_COOKIE_AGE = 12 * 60 * 60
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
# Wrong codes count towards the account's lock-out instead.
OTP_TOTP_THROTTLE_FACTOR = 0
# Phones keep good time, and following a drift would let it creep.
OTP_TOTP_SYNC = False

_smtp = Smtp.from_environment(os.environ, SERVICE)
EMAIL_HOST, EMAIL_PORT = _smtp.host, _smtp.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _smtp.user, _smtp.password
EMAIL_USE_SSL, EMAIL_USE_TLS = _smtp.starts_encrypted, _smtp.needs_starttls
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = _smtp.sender

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.messages.context_processors.messages",
                "riskportal.web.context_processors.service",
            ],
        },
    },
]
CRISPY_TEMPLATE_PACK = "portal"
CRISPY_ALLOWED_TEMPLATE_PACKS = ["portal"]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}

# Security

ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *filter(None, [SERVICE.host])]
CSRF_TRUSTED_ORIGINS = [SERVICE.public_url] if SERVICE.public_url else []
CSRF_COOKIE_AGE = None
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "questionnaires.views.access.csrf_failure"
SECURE_REFERRER_POLICY = "same-origin"
X_FRAME_OPTIONS = "DENY"

# The largest form is a page of tick boxes. Only staff may send more, as one file.
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 200
DATA_UPLOAD_MAX_NUMBER_FILES = 1
STAFF_UPLOAD_MAX_SIZE = 32 * 1024 * 1024

PROXIES = trusted_proxies(os.environ)
RATE_LIMITS = rate_limits(os.environ, SERVICE)

# The last page of questions hands over to this view, since results sit above questionnaires.
SUBMIT_VIEW = "riskportal.results.views.submit_opened"
# The demo offers languages that nobody has checked, and its record sits above them.
IS_DEMO = "riskportal.practices.models.demo.is_demo"

CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = SERVICE.is_https
# The prefix stops a neighbouring host from planting a cookie whose secret it knows.
_cookie_prefix = "__Host-" if SERVICE.is_https else ""
CHECKS_COOKIE_NAME = f"{_cookie_prefix}checks"
LANGUAGE_COOKIE_NAME = f"{_cookie_prefix}language"
SESSION_COOKIE_NAME = f"{_cookie_prefix}sessionid"
if SERVICE.is_https:
    SECURE_SSL_HOST = SERVICE.public_url.removeprefix("https://")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    # A load balancer probes each instance directly, without TLS.
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"value_free": {"()": "riskportal.web.logs.ValueFreeFormatter"}},
    "filters": {"known_addresses": {"()": "riskportal.web.logs.KnownAddresses"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "value_free"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        # Replaces Django's default handlers, one of which emails whole requests to ADMINS.
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"filters": ["known_addresses"]},
    },
}
