"""Who runs this deployment and where: what pages and letters say about the service."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Self
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

SCORE2_REGIONS = ("low", "moderate", "high", "very_high")
DEFAULT_PORT = 8000
LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")
LINK = re.compile(r"https://[^\s/]\S*")
ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[::1\])(:\d{1,5})?")


@dataclass(frozen=True)
class Service:
    name: str = "Diabetes risk check"
    organisation: str = ""
    contact: str = ""
    emergency_number: str = "999"
    urgent_number: str = "111"
    region: str = "low"
    guideline: str = "nice"
    test_moderate_scores: str = "no"
    public_url: str = ""
    local_service_name: str = ""
    local_service_url: str = ""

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
        if (self.local_service_name or self.local_service_url) and not (
            self.local_service_name and LINK.fullmatch(self.local_service_url)
        ):
            raise ImproperlyConfigured(
                "RISKPORTAL_LOCAL_SERVICE_NAME and RISKPORTAL_LOCAL_SERVICE_URL go together, and "
                "the address must start with https://."
            )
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
    def from_environment(cls, environ: Mapping[str, str]) -> Self:
        """Read each field from RISKPORTAL_<FIELD>; an empty variable leaves the default."""
        given = {
            field.name: value
            for field in fields(cls)
            if (value := environ.get(f"RISKPORTAL_{field.name.upper()}", "").strip())
        }
        if "public_url" in given:
            given["public_url"] = given["public_url"].rstrip("/").lower()
        return cls(**given)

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
