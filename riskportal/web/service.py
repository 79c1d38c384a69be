"""Who runs this deployment and where: what pages and letters say about the service."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Self
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from django.core.exceptions import ImproperlyConfigured

from riskportal.web.identifiers import BUILT_IN

SCORE2_REGIONS = ("low", "moderate", "high", "very_high")
DEFAULT_PORT = 8000
LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")
ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[::1\])(:\d{1,5})?")


@dataclass(frozen=True)
class Service:
    """Read `name`, `time_zone` and `identifier` from `current_site()`, as admins change them."""

    name: str = "Diabetes risk check"
    organisation: str = ""
    contact: str = ""
    emergency_number: str = "999"
    urgent_number: str = "111"
    region: str = "low"
    guideline: str = "nice"
    test_moderate_scores: str = "no"
    public_url: str = ""
    time_zone: str = "Europe/London"
    identifier: str = "nhs"

    def __post_init__(self) -> None:
        if self.test_moderate_scores not in ("yes", "no"):
            raise ImproperlyConfigured(
                "RISKPORTAL_TEST_MODERATE_SCORES must be yes or no, "
                f"not {self.test_moderate_scores!r}."
            )
        if self.region not in SCORE2_REGIONS:
            raise ImproperlyConfigured(
                f"RISKPORTAL_REGION must be one of {', '.join(SCORE2_REGIONS)}, "
                f"not {self.region!r}."
            )
        if self.identifier not in BUILT_IN:
            raise ImproperlyConfigured(
                f"RISKPORTAL_IDENTIFIER must be one of {', '.join(BUILT_IN)}, "
                f"not {self.identifier!r}."
            )
        try:
            ZoneInfo(self.time_zone)
        except (KeyError, ValueError, OSError):
            raise ImproperlyConfigured(
                "RISKPORTAL_TIME_ZONE must be a name such as America/Chicago, "
                f"not {self.time_zone!r}."
            ) from None
        if self.public_url and not ORIGIN.fullmatch(self.public_url):
            raise ImproperlyConfigured(
                "RISKPORTAL_PUBLIC_URL must be an address with no path, such as "
                f"https://risk.example.org, not {self.public_url!r}."
            )
        if self.public_url and not self.is_https and self.host not in LOOPBACK_HOSTS:
            raise ImproperlyConfigured(
                "RISKPORTAL_PUBLIC_URL must start with https://, because answers would otherwise "
                "cross the network unencrypted. Only a loopback address may use http://."
            )

    @classmethod
    def from_environment(cls, environ: Mapping[str, str], **defaults: str) -> Self:
        """Read each field from RISKPORTAL_<FIELD>; an empty variable leaves the default."""
        given = {
            field.name: value
            for field in fields(cls)
            if (value := environ.get(f"RISKPORTAL_{field.name.upper()}", "").strip())
        }
        if "public_url" in given:
            given["public_url"] = given["public_url"].rstrip("/").lower()
        return cls(**defaults | given)

    @property
    def host(self) -> str:
        return urlsplit(self.public_url).hostname or ""

    @property
    def address(self) -> str:
        """What a link starts with when there is no request to take it from."""
        return self.public_url or f"http://127.0.0.1:{DEFAULT_PORT}"

    @property
    def is_https(self) -> bool:
        return self.public_url.startswith("https://")
