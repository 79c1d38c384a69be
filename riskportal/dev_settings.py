"""For `./run dev` alone. Pages and logs show what was typed, so it is only for made-up people."""

from riskportal.settings import *  # noqa: F403

DEBUG = True
LOGGING = {}
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
# An edited template or stylesheet shows at the next refresh.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}
STATIC_ROOT = None  # type: ignore[assignment]
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
PROCRASTINATE_ON_APP_READY = "riskportal.launcher.job_worker.add_middleware"
