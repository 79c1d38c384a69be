"""Web workers import this to queue jobs, so whatever needs pandas is imported as a job runs."""

from contextlib import suppress
from uuid import UUID

from riskportal.data_admin import versions
from riskportal.data_admin.models import Release
from riskportal.data_admin.releases import pool
from riskportal.data_admin.rights.erasure import purge
from riskportal.web.jobs import app

# Jobs that share a lock run in turn, which leaves the worker's other places free for alerts.
_RELEASES = "releases"


@app.periodic(cron="*/10 * * * *")
@app.task
def note_model_versions(timestamp: int) -> None:
    """Keeps short the catching up that the page of versions does."""
    versions.note_versions()


@app.periodic(cron="17 * * * *")
@app.task
def purge_expired(timestamp: int) -> None:
    """Hourly, so that a server which is only on by day still keeps to the schedule."""
    purge()


@app.task(lock=_RELEASES)
def build_release(key: str) -> None:
    from riskportal.data_admin.anonymising import Refusal
    from riskportal.data_admin.releases.building import build

    with suppress(Refusal):
        build(UUID(key))


@app.task(lock="workbooks")
def make_workbook(key: str) -> None:
    from riskportal.data_admin.releases import files

    files.make_workbook(Release.objects.get(id=key))


@app.periodic(cron="7 */6 * * *")
@app.task(lock=_RELEASES)
def spread_release_marks(timestamp: int) -> None:
    """A practice's link between two checks goes when either review is purged, so use it now."""
    with pool.one_at_a_time():
        pool.spread_marks()


@app.periodic(cron="*/10 * * * *")
@app.task(lock="dashboard", queueing_lock="dashboard")
def refresh_dashboard(timestamp: int = 0) -> None:
    from riskportal.data_admin.dashboard.snapshots import refresh

    refresh()
