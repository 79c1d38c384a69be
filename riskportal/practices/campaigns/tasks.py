"""A campaign's slow work."""

from uuid import UUID

from riskportal.practices.campaigns import loading, printing, progress, reviews
from riskportal.practices.campaigns.models import Campaign
from riskportal.web.jobs import app


@app.task(lock="campaign letters")
def print_letters(key: str) -> None:
    printing.print_run(UUID(key))


@app.periodic(cron="*/5 * * * *")
@app.task(lock="campaigns")
def follow_campaigns(timestamp: int = 0) -> None:
    """An upload queues this too. The schedule covers one that was cut short."""
    for campaign in Campaign.objects.select_related("practice"):
        reviews.bring_to_inbox(campaign)
        progress.catch_up(campaign)


@app.task(lock="campaigns")
def regroup_campaigns() -> None:
    for campaign in Campaign.objects.all():
        loading.regroup(campaign)
