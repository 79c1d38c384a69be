"""Log lines that cannot hold an answer or a name.

Values reach a log through a message's arguments, an exception's text or a request's address, and
libraries format them into the message itself. So a line says where and what kind, and leaves all
of those out.
"""

import json
import logging
import traceback
from datetime import UTC, datetime
from http import HTTPMethod
from typing import Any

OWN_PACKAGES = ("questionnaires", "riskportal", "scoring")

security_log = logging.getLogger("riskportal.security")
"""For refusals that Django does not log. A warning is routine, and an error is worth an alert."""


class ValueFreeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="seconds"),
            "level": record.levelname,
            "logger": record.name,
            "source": f"{record.pathname}:{record.lineno}",
            "message": safe_message(record),
            "status": getattr(record, "status_code", None),
            "method": method(record),
            "route": route(record),
            "staff": staff_id(record),
            "limit": getattr(record, "rate_limit", None),
            "exceptions": exception_chain(record.exc_info[1] if record.exc_info else None),
        }
        return json.dumps({key: value for key, value in line.items() if value})


class KnownAddresses(logging.Filter):
    """Crawlers ask all day for addresses that the site does not have."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 404 or route(record) is not None


def safe_message(record: logging.LogRecord) -> str | None:
    if (record.name, record.module) == ("gunicorn.error", "arbiter"):
        # The arbiter reports on worker processes and never sees a request.
        return record.getMessage()
    if record.name.partition(".")[0] in OWN_PACKAGES and isinstance(record.msg, str):
        # The template without its arguments; ruff's G rules keep values out of templates.
        return record.msg
    return None


def method(record: logging.LogRecord) -> str | None:
    """A client can send any word as its method."""
    sent = getattr(getattr(record, "request", None), "method", None)
    return sent if sent in HTTPMethod.__members__ else None


def staff_id(record: logging.LogRecord) -> str | None:
    """The id that the audit log uses. Asking for `request.user` could wait on a dead database."""
    loaded = getattr(getattr(record, "request", None), "_cached_user", None)
    key = getattr(getattr(record, "staff", loaded), "pk", None)
    return str(key) if key else None


def route(record: logging.LogRecord) -> str | None:
    """The address pattern that matched, which unlike the address holds no id or query."""
    match = getattr(getattr(record, "request", None), "resolver_match", None)
    return f"/{match.route}" if match else None


def exception_chain(error: BaseException | None) -> list[dict[str, Any]]:
    """The type and stack of an exception and of each that led to it."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return [
        {
            "type": f"{type(link).__module__}.{type(link).__qualname__}",
            "stack": [
                f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
                for frame, line in traceback.walk_tb(link.__traceback__)
            ],
        }
        for link in chain
    ]
