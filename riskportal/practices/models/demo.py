"""The database's own record that everything in it is made up."""

from django.db import models
from django.utils import timezone


class Demo(models.Model):
    """One row if `./run demo` filled this database, and otherwise none."""

    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Demo since {self.created_at:%Y-%m-%d}"


def is_demo() -> bool:
    return Demo.objects.exists()
