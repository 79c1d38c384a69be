"""The mail server that staff email leaves by, if there is one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from django.core.exceptions import ImproperlyConfigured

from riskportal.web.service import LOOPBACK_HOSTS, Service

SUBMISSION_PORT = 587
IMPLICIT_TLS_PORT = 465


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    sender: str

    @classmethod
    def from_environment(cls, environ: Mapping[str, str], service: Service) -> Self:
        host, port, user, password, sender = (
            environ.get(f"RISKPORTAL_SMTP_{name}", "")
            for name in ("HOST", "PORT", "USER", "PASSWORD", "FROM")
        )
        if port and not port.isdecimal():
            raise ImproperlyConfigured(f"RISKPORTAL_SMTP_PORT must be a number, not {port!r}.")
        if host and not (sender and service.public_url):
            raise ImproperlyConfigured(
                "RISKPORTAL_SMTP_HOST also needs RISKPORTAL_SMTP_FROM, the sender's address, and "
                "RISKPORTAL_PUBLIC_URL, for the links in emails."
            )
        return cls(host, int(port or SUBMISSION_PORT), user, password, sender)

    @property
    def starts_encrypted(self) -> bool:
        return self.port == IMPLICIT_TLS_PORT

    @property
    def needs_starttls(self) -> bool:
        """Emails hold links that open accounts, so only a relay on this machine goes without."""
        return not self.starts_encrypted and self.host not in LOOPBACK_HOSTS
