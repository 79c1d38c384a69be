"""How often one network address, or one member of staff, may do each costly or guessable thing."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from django.core.exceptions import ImproperlyConfigured

from riskportal.web.service import Service

WINDOW = timedelta(minutes=10)
STAFF_WINDOW = timedelta(hours=1)
SHARES = 20
"""One browser gets a twentieth, so that one person cannot use up a whole building's allowance."""


@dataclass(frozen=True)
class RateLimit:
    name: str
    per_address: int
    views: tuple[str, ...]
    methods: tuple[str, ...] = ("POST",)
    guards_a_secret: bool = False
    is_for_staff: bool = False
    """Each account then counts as one address, wherever its requests come from."""
    counts_checks: bool = False
    """However often one check's form is sent, its address is charged once."""
    known_by_cookie: str = ""
    """A browser with a signed cookie whose name starts like this is not limited by its address."""

    @property
    def per_browser(self) -> int:
        return max(self.per_address // SHARES, 1)


DEFAULTS = (
    RateLimit("codes", 600, ("questionnaires:come_back",), guards_a_secret=True),
    RateLimit(
        "sign_ins",
        600,
        ("accounts:sign_in", "accounts:code"),
        guards_a_secret=True,
        known_by_cookie="known_",
    ),
    RateLimit(
        "resets",
        200,
        ("accounts:forgotten_password", "accounts:choose_password"),
        guards_a_secret=True,
    ),
    RateLimit(
        "starts",
        2000,
        (
            "questionnaires:home",
            "questionnaires:start",
            "questionnaires:follow",
            "practices:welcome",
            "practices:invited",
            "practices:personal_link",
        ),
    ),
    RateLimit("letters", 1000, ("results:letter", "results:large_letter"), ("GET", "HEAD")),
    RateLimit("sendings", 400, ("practices:send", "practices:reply"), counts_checks=True),
    RateLimit("data_requests", 400, ("rights:own_data",)),
    # Filing a result takes up to three requests, so this allows one every six seconds.
    RateLimit(
        "records",
        2000,
        (
            "practices:review",
            "practices:patient",
            "practices:decide",
            "practices:note",
            "practices:not_ours",
            "practices:correct",
            "practices:blood_results",
            "practices:patient_letter",
            "practices:referral_letter",
            "practices:campaigns:campaign",
            "practices:campaigns:download",
            "practices:record:bundle",
            "rights:patients_data",
        ),
        ("GET", "HEAD", "POST"),
        is_for_staff=True,
    ),
)


def rate_limits(environ: Mapping[str, str], service: Service) -> dict[str, RateLimit]:
    """The limits in force, by the name of each address that they cover."""
    limits: dict[str, RateLimit] = {}
    for limit in DEFAULTS:
        # Without https only loopback is served, so the only load to shed is the operator's own.
        default = limit.per_address if service.is_https or limit.guards_a_secret else 0
        variable = f"RISKPORTAL_LIMIT_{limit.name.upper()}"
        given = environ.get(variable, "").strip() or str(default)
        if not given.isdecimal():
            raise ImproperlyConfigured(f"{variable} must be a whole number, not {given!r}.")
        if int(given):
            limits |= dict.fromkeys(limit.views, replace(limit, per_address=int(given)))
    return limits
