"""The United States."""

from pathlib import Path

from scoring.advice.country import Country, EthnicGroup, MadeUp, read_wording
from scoring.text import gettext_noop as _

WORDING = read_wording(Path(__file__).with_name("wording.po"))

COUNTRY = Country(
    language="en-us",
    time_zone="America/New_York",
    month_first=True,
    paper="letter",
    units=("ft_in", "in", "lb", "percent", "mg_dl"),
    body_weight_unit="lb",
    emergency_number="911",
    urgent_number="",
    phone_region="US",
    postcode_pattern=r"[0-9]{5}([0-9]{4})?",
    postcode_parts=(r"(?<=^[0-9]{5})(?=[0-9])", "-"),
    patient_identifier="record",
    practice_link="doctor",
    practice_code_pattern=r"[0-9]{10}",
    practice_code_system="http://hl7.org/fhir/sid/us-npi",
    snomed_namespaces=(),
    # The seven categories of OMB's 2024 standard. Asian is in three parts, as the models read it.
    ethnic_groups={
        "american_indian": EthnicGroup(_("American Indian or Alaska Native"), "other"),
        "south_asian": EthnicGroup(
            _("Asian: South Asian"), "south_asian", _("Such as Indian, Pakistani or Bangladeshi")
        ),
        "east_asian": EthnicGroup(
            _("Asian: East Asian"), "east_asian", _("Such as Chinese, Korean or Japanese")
        ),
        "asian": EthnicGroup(
            _("Asian: any other group"), "asian", _("Such as Filipino or Vietnamese")
        ),
        "black": EthnicGroup(_("Black or African American"), "black"),
        "hispanic": EthnicGroup(_("Hispanic or Latino"), "hispanic"),
        "middle_eastern": EthnicGroup(_("Middle Eastern or North African"), "other"),
        "pacific_islander": EthnicGroup(_("Native Hawaiian or Pacific Islander"), "other"),
        "white": EthnicGroup(_("White"), "white"),
    },
    # Asian comes first, so that the lower BMI line reaches everyone who chooses it. Hispanic comes
    # before Black, as in the survey behind our models.
    ethnic_precedence=(
        *("south_asian", "east_asian", "asian", "hispanic"),
        *("black_african", "black_caribbean", "black", "other", "white"),
    ),
    advice_follows=_(
        "Our advice mainly follows guidance from the American Diabetes Association and the CDC."
    ),
    prevention_programme="National Diabetes Prevention Program",
    staff_terms={
        ": assess with QRISK3": "",
        " (NG12)": "",
        "direct-access ": "",
        "ketones over 2+": "ketones 2+ or more",
        "Wound, ulcer or infection": "Wound, infection, swelling, redness or warmth",
        "HbA1c": "A1C",
        "high-risk band": "prediabetes range",
        "programme": "program",
        "thrush": "yeast infections",
        "antenatal": "prenatal",
        "aemia": "emia",
        "Modelled": "Modeled",
        "modelled": "modeled",
        "Finger-prick": "Fingerstick",
        "Ethnic group": "Race or ethnicity",
        "Surname": "Last name",
        "Mobile number": "Cell phone number",
        "Postcode": "ZIP code",
    },
    sample_list=Path(__file__).with_name("sample.csv"),
    # 555-0100 to 555-0199 are kept for fiction, and no ZIP code starts with 000.
    made_up=MadeUp(
        practice="Larkfield Family Medicine",
        address="12 Orchard Street\nLarkfield, NY 00012",
        practice_phone="202-555-0100",
        phone="202-555-01##",
        postcode="000##",
    ),
)
