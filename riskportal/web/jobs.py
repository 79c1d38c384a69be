"""The background queue, kept in PostgreSQL. Apps declare tasks in their `tasks.py`.

A view queues a job in its own transaction; a job queues another at once. Arguments are stored as
they are, so pass ids, never an answer, a name or a secret. A job whose worker dies is run again
from its start.
"""

from procrastinate.contrib.django import app

__all__ = ["app"]
