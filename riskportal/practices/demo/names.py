"""Made-up identities that can reach nobody."""

import re
from dataclasses import dataclass
from datetime import date
from random import Random

from riskportal.practices.models import Identity
from riskportal.web.site import current_site
from scoring.apps import site_country

# For each ethnic group: women's names, men's names and family names.
_NAMES = {
    "white": (
        "Susan Margaret Helen Claire Siobhán Emma Joanne Agnieszka Ruth Megan Fiona Janet",
        "David Peter Graham Owen Michał Stephen Callum Alan Tom Martin Keith Liam",
        (
            "Hartley O'Neill Pritchard Kowal Whitaker Fraser Booth Ainsworth Naylor Doyle Marsh "
            "Firth Holroyd Sutcliffe Bevan Lockwood Gallagher Thorne Pickering Rowe Ashby Kerr "
            "Barlow Cartwright Dunn Eastwood Fenwick Garside Hobbs Ingram Jessop Lamb Mercer "
            "Nowak Ogden Parry Quinn Radcliffe Sykes Tranter Underhill Vickers Webb Yates"
        ),
    ),
    "south_asian": (
        "Priya Nasreen Harpreet Farzana Anjali Shabnam",
        "Imran Rajesh Gurdeep Tariq Sanjay Abdul",
        "Patel Hussain Sandhu Rahman Mistry Akhtar Nair Chowdhury",
    ),
    "black_african": (
        "Ngozi Abena Funmi Hodan",
        "Kwame Chidi Tunde Yusuf",
        "Okoro Mensah Adeyemi Warsame",
    ),
    "black_caribbean": (
        "Marcia Yvonne Simone",
        "Winston Leroy Marlon",
        "Campbell Francis Baptiste Grant",
    ),
    "black": ("Keisha Denise Tanya", "Andre Marcus Darnell", "Jackson Freeman Coleman Banks"),
    "east_asian": ("Mei Linh Yan", "Wei Minh Jun", "Chen Nguyễn Wong Lau"),
    "other": ("Layla Elif Mariam", "Omar Emre Karim", "Haddad Demir Nasser Aziz"),
}


def identifier(serial: int) -> str:
    """Empty if no last digit passes the site's check. The NHS issues none that starts with 999."""
    numbers = (f"999{serial:06}{last}" for last in range(10))
    return next(filter(current_site().identifier.is_valid, numbers), "")


def _identifiers(chance: Random) -> dict[str, str]:
    kind = current_site().identifier
    while kind.is_asked:
        if number := identifier(chance.randrange(10**6)):
            return {kind.key: number}
    return {}


def _filled(chance: Random, pattern: str) -> str:
    return re.sub("#", lambda _: str(chance.randrange(10)), pattern)


def phone_number(chance: Random) -> str:
    return _filled(chance, site_country().made_up.phone)


def given_name(chance: Random, ethnicity: str, sex: str) -> str:
    return chance.choice(_NAMES[ethnicity][sex == "male"].split())


@dataclass(frozen=True)
class Details:
    given_name: str
    family_name: str
    date_of_birth: date
    postcode: str
    phone: str
    identifiers: dict[str, str]

    def identity(self) -> Identity:
        return Identity(**vars(self))


def make_details(chance: Random, ethnicity: str, sex: str, born: date) -> Details:
    return Details(
        given_name=given_name(chance, ethnicity, sex),
        family_name=chance.choice(_NAMES[ethnicity][2].split()),
        date_of_birth=born,
        postcode=_filled(chance, site_country().made_up.postcode),
        phone=phone_number(chance),
        identifiers=_identifiers(chance) if chance.random() < 0.7 else {},
    )
