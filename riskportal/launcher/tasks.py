"""Housekeeping: the queue, the rate limits' counts and the data folder."""

import logging

from django.conf import settings
from django.utils import timezone
from procrastinate.jobs import Status

from riskportal.launcher.backups import safety_copies
from riskportal.launcher.job_worker import STALLED_AFTER_SECONDS
from riskportal.web.jobs import app
from riskportal.web.models import FormReceipt, RateLimitCounter

logger = logging.getLogger(__name__)

# A job that kills its worker, by using all the memory for instance, must not come back for ever.
MOST_ATTEMPTS = 12
FAILED_JOBS_KEPT_HOURS = 7 * 24


@app.periodic(cron="* * * * *")
@app.task
async def retry_stalled_jobs(timestamp: int) -> None:
    jobs = app.job_manager
    for job in await jobs.get_stalled_jobs(seconds_since_heartbeat=STALLED_AFTER_SECONDS):
        if job.attempts < MOST_ATTEMPTS:
            await jobs.retry_job(job)
        else:
            logger.error("A background job has stalled too often, and is given up")
            await jobs.finish_job(job, Status.FAILED, delete_job=False)


@app.periodic(cron="20 * * * *")
@app.task
async def delete_failed_jobs(timestamp: int) -> None:
    await app.job_manager.delete_old_jobs(
        FAILED_JOBS_KEPT_HOURS, include_failed=True, include_cancelled=True, include_aborted=True
    )


@app.periodic(cron="* * * * *")
@app.task
def forget_addresses(timestamp: int) -> None:
    RateLimitCounter.objects.filter(expires_at__lte=timezone.now()).delete()


@app.periodic(cron="* * * * *")
@app.task
def forget_form_receipts(timestamp: int) -> None:
    FormReceipt.objects.filter(expires_at__lte=timezone.now()).delete()


@app.periodic(cron="40 * * * *")
@app.task
def prune_safety_copies(timestamp: int) -> None:
    safety_copies.prune(settings.DATA_DIR)
