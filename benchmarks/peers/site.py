"""The two peers as one Django project: twelve one-question pages each, with only what they need.

They use the product's PostgreSQL and its pool settings, and keep their sessions in the database.
Their static files are compressed and cached, as the product's are.
"""

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from riskportal.launcher.command_line import PROJECT
from riskportal.web.database import connection_settings

settings.configure(
    SECRET_KEY="only for benchmarks",  # noqa: S106
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF="benchmarks.peers.urls",
    DATABASES={"default": connection_settings(os.environ["PEER_DATABASE_URL"])},
    DEFAULT_AUTO_FIELD="django.db.models.AutoField",
    INSTALLED_APPS=[
        "django.contrib.auth",
        "django.contrib.contenttypes",
        "django.contrib.sessions",
        "django.contrib.staticfiles",
        "crispy_forms",
        "formtools",
        "survey",
    ],
    MIDDLEWARE=[
        "whitenoise.middleware.WhiteNoiseMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "DIRS": [PROJECT / "benchmarks" / "peers", PROJECT / "templates"],
            "APP_DIRS": True,
        }
    ],
    CRISPY_TEMPLATE_PACK="portal",
    CRISPY_ALLOWED_TEMPLATE_PACKS=["portal"],
    STATIC_URL="/static/",
    STATIC_ROOT=os.environ["PEER_STATIC_ROOT"],
    STORAGES={"staticfiles": {"BACKEND": "whitenoise.storage.CompressedStaticFilesStorage"}},
    WHITENOISE_MAX_AGE=3600,
)
application = get_wsgi_application()
