from riskportal.practices.lists import uploads
from riskportal.web.jobs import app


@app.periodic(cron="*/15 * * * *")
@app.task
def delete_expired_lists(timestamp: int) -> None:
    uploads.delete_expired()
