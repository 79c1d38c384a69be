"""How long each kind of record is kept. The privacy page states these, and a job applies them."""

from collections.abc import Mapping
from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured

DRAFTS = timedelta(days=30)
"""From when the draft was last used."""

RESULTS = timedelta(days=730)
"""For a result that no practice holds, from when it was last opened with its code."""

AT_A_PRACTICE = timedelta(days=730)
"""From filing. It belongs in the clinical record by then. Nothing open or recalled is purged."""

CAMPAIGNS = timedelta(days=365)
"""For a campaign's list, from its last upload, invitation or referral."""

PRINTED_LETTERS = timedelta(days=1)
"""For a campaign's letters, from when they were asked for."""


def backups_kept(environ: Mapping[str, str]) -> int:
    given = environ.get("RISKPORTAL_BACKUPS_KEPT", "").strip() or "7"
    if not given.isdecimal():
        raise ImproperlyConfigured(f"RISKPORTAL_BACKUPS_KEPT must be a number, not {given!r}.")
    return int(given)
