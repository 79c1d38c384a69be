"""England. Our sentences are written in its English, so it rewords none."""

from pathlib import Path

from scoring.advice.country import Country, EthnicGroup, MadeUp
from scoring.text import gettext_noop as _

COUNTRY = Country(
    language="en-gb",
    time_zone="Europe/London",
    month_first=False,
    paper="A4",
    units=(),
    body_weight_unit="st_lb",
    emergency_number="999",
    urgent_number="111",
    phone_region="GB",
    postcode_pattern=r"(?=.*[0-9])[A-Z0-9]{4,8}",
    postcode_parts=(r"(?<=.)(?=[0-9][A-Z]{2}$)", " "),
    patient_identifier="nhs",
    practice_link="gp",
    practice_code_pattern=r"[A-Z0-9]{3,10}",
    practice_code_system="https://fhir.nhs.uk/Id/ods-organization-code",
    snomed_namespaces=("1000000",),
    ethnic_groups={
        "white": EthnicGroup(_("White"), "white"),
        "south_asian": EthnicGroup(
            _("South Asian"), "south_asian", _("Such as Indian, Pakistani or Bangladeshi")
        ),
        "east_asian": EthnicGroup(_("Chinese or other East Asian"), "east_asian"),
        "asian": EthnicGroup(_("Any other Asian group"), "asian"),
        "black_african": EthnicGroup(_("Black African"), "black_african"),
        "black_caribbean": EthnicGroup(_("Black Caribbean"), "black_caribbean"),
        "black": EthnicGroup(_("Any other Black group"), "black"),
        "hispanic": EthnicGroup(_("Latin American or Hispanic"), "hispanic"),
        "other": EthnicGroup(_("Arab, mixed or any other group"), "other"),
    },
    advice_follows=_("Our advice follows NICE guidance for England."),
    prevention_programme="NHS Diabetes Prevention Programme",
    sample_list=Path(__file__).with_name("sample.csv"),
    # Ofcom keeps these numbers for drama, and no postal area is ZZ.
    made_up=MadeUp(
        practice="Larkfield Surgery",
        address="12 Orchard Row\nLarkfield\nZZ1 1AB",
        practice_phone="01632 960123",
        phone="07700 900###",
        postcode="ZZ##AB",
    ),
)
