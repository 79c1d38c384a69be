"""How long each kind of record is kept. The privacy page states these, and a job applies them."""

from datetime import timedelta

DRAFTS = timedelta(days=30)
"""From when the draft was last used."""

RESULTS = timedelta(days=730)
"""For a result that no practice holds, from when it was last opened with its code."""

AT_A_PRACTICE = timedelta(days=730)
"""From filing. It belongs in the clinical record by then. Nothing open or recalled is purged."""
