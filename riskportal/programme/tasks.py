from riskportal.jobs import app
from riskportal.programme import versions
from riskportal.programme.rights import tasks as _rights_tasks  # noqa: F401  (registers the purge)


@app.periodic(cron="*/10 * * * *")
@app.task
def note_model_versions(timestamp: int) -> None:
    """Keeps short the catching up that the page of versions does."""
    versions.note_versions()
