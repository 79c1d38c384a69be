"""When to check again, as a date and as a calendar file."""

from datetime import date, timedelta

from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from riskportal.results.models import Result


def recheck_date(result: Result) -> date | None:
    day = result.report["recheck_on"]
    return date.fromisoformat(day) if day else None


def calendar_file(result: Result, day: date, site: str) -> bytes:
    """Calendars are often shared, so the entry says nothing of the result."""
    event = Event()
    event.add("uid", f"{result.reference}-{day:%Y%m%d}@riskportal")
    event.add("dtstamp", result.created_at)
    event.add("dtstart", day)
    event.add("dtend", day + timedelta(days=1))
    event.add("summary", _("Time for your next health check"))
    event.add("url", site)
    event.add("class", "PRIVATE")
    file = Calendar()
    file.add("prodid", "-//riskportal//reminder//EN")
    file.add("version", "2.0")
    file.add_component(event)
    return bytes(file.to_ical())
