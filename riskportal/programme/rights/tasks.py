from riskportal.jobs import app
from riskportal.programme.rights.erasure import purge


@app.periodic(cron="17 * * * *")
@app.task
def purge_expired(timestamp: int) -> None:
    """Hourly, so that a server which is only on by day still keeps to the schedule."""
    purge()
