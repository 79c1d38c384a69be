"""Who the person is."""

from scoring.inputs.declaring import QUASI, UNRELEASED, YEARS
from scoring.inputs.terms import ETHNIC_TERMS
from scoring.kinds import Choice, Date, Number

AGE = Number("age", "Age", YEARS, privacy=QUASI, titles="age in years, age now")
DATE_OF_BIRTH = Date(
    "date_of_birth", "Date of birth", privacy=UNRELEASED, titles="dob, birth date, born"
)
SEX = Choice(
    "sex",
    "Sex at birth",
    ("female", "male"),
    privacy=QUASI,
    titles="gender, birth sex, sex assigned at birth, m/f",
)
ETHNICITY = Choice(
    "ethnicity",
    "Ethnic group",
    (
        "white",
        "black_african",
        "black_caribbean",
        "black",
        "south_asian",
        "east_asian",
        "asian",
        "hispanic",
        "other",
    ),
    privacy=QUASI,
    titles="ethnic origin, ethnic category, ethnic background, ethnic, race, race/ethnicity, "
    "race and ethnicity, race or ethnicity",
    terms=ETHNIC_TERMS,
)
BLACK_GROUPS = ("black_african", "black_caribbean", "black")
ASIAN_GROUPS = ("south_asian", "east_asian", "asian")
EDUCATION = Choice(
    "education", "Education", ("below_secondary", "secondary", "college", "degree"), privacy=QUASI
)
PREGNANT = Choice("pregnant", "Pregnant", privacy=QUASI, titles="currently pregnant")

# Ancestry as CANRISK and AUSDRISK group it
_CANRISK_GROUPS = ("white", "aboriginal", "black", "east_asian", "south_asian", "other")
MOTHER_ETHNICITY = Choice("mother_ethnicity", "Mother's group", _CANRISK_GROUPS, privacy=QUASI)
FATHER_ETHNICITY = Choice("father_ethnicity", "Father's group", _CANRISK_GROUPS, privacy=QUASI)
INDIGENOUS_DESCENT = Choice(
    "indigenous_descent",
    "Aboriginal, Torres Strait Islander, Pacific Islander or Māori descent",
    privacy=QUASI,
)
ASIAN_OR_ABORIGINAL_DESCENT = Choice(
    "asian_or_aboriginal_descent",
    "Asian, Aboriginal or Torres Strait Islander descent",
    privacy=QUASI,
)
HIGHER_RISK_BIRTHPLACE = Choice(
    "higher_risk_birthplace",
    "Born in Asia, the Middle East, North Africa or Southern Europe",
    privacy=QUASI,
)
