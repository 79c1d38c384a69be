"""The background queue, kept in PostgreSQL. Apps declare tasks in their `tasks.py`.

A job is queued in the caller's transaction. Its arguments are stored as they are, so pass ids,
never an answer, a name or a secret. A job whose worker dies is run again from its start.
"""

from procrastinate.contrib.django import app

__all__ = ["app"]
