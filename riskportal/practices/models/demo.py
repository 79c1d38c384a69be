"""The database's own record that everything in it is made up."""

from django.core.cache import cache
from django.db import models
from django.utils import timezone

_REMEMBER_SECONDS = 60


class Demo(models.Model):
    """One row if `./run demo` filled this database, and otherwise none."""

    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Demo since {self.created_at:%Y-%m-%d}"


def is_demo() -> bool:
    """Each process remembers the answer for a minute, so that a page costs no query."""
    return bool(cache.get_or_set("is_demo", Demo.objects.exists, _REMEMBER_SECONDS))
