"""Made-up identities that can reach nobody."""

from dataclasses import dataclass
from datetime import date
from random import Random

from riskportal.practices.models import Identity
from riskportal.practices.nhs_numbers import check_digit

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
    "east_asian": ("Mei Linh Yan", "Wei Minh Jun", "Chen Nguyễn Wong Lau"),
    "other": ("Layla Elif Mariam", "Omar Emre Karim", "Haddad Demir Nasser Aziz"),
}


def _nhs_number(chance: Random) -> str:
    """Numbers that start with 999 are kept for testing, and never issued."""
    while True:
        first_nine = f"999{chance.randrange(10**6):06}"
        if (last := check_digit(first_nine)) < 10:
            return f"{first_nine}{last}"


def phone_number(chance: Random) -> str:
    """Ofcom keeps 07700 900000 to 900999 for drama."""
    return f"07700 900{chance.randrange(1000):03}"


def given_name(chance: Random, ethnicity: str, sex: str) -> str:
    return chance.choice(_NAMES[ethnicity][sex == "male"].split())


@dataclass(frozen=True)
class Details:
    given_name: str
    family_name: str
    date_of_birth: date
    postcode: str
    phone: str
    nhs_number: str

    def identity(self) -> Identity:
        return Identity(**vars(self))


def make_details(chance: Random, ethnicity: str, sex: str, born: date) -> Details:
    letters = "".join(chance.choices("ABDEFGHJLNPQRSTUWXYZ", k=2))
    return Details(
        given_name=given_name(chance, ethnicity, sex),
        family_name=chance.choice(_NAMES[ethnicity][2].split()),
        date_of_birth=born,
        postcode=f"ZZ{chance.randint(1, 9)}{chance.randint(1, 9)}{letters}",  # no area is ZZ
        phone=phone_number(chance),
        nhs_number=_nhs_number(chance) if chance.random() < 0.7 else "",
    )
