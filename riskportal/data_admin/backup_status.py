"""What admins are told about the daily backup, which the launcher makes."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone

from riskportal.web.models import TaskStatus

BACKUP, TEST_RESTORE = "backup", "test restore"
LATE_AFTER = timedelta(hours=26)


def summary() -> dict[str, Any]:
    statuses = TaskStatus.objects.in_bulk([BACKUP, TEST_RESTORE])
    made, tested = (statuses.get(name, TaskStatus()) for name in (BACKUP, TEST_RESTORE))
    is_late = not made.succeeded_at or made.succeeded_at < timezone.now() - LATE_AFTER
    return {
        "kept": settings.BACKUPS_KEPT,
        "made": made,
        "tested": tested,
        "is_tested": made.succeeded_at and tested.succeeded_at and not tested.problem,
        "needs_attention": is_late or made.problem or tested.problem,
    }
