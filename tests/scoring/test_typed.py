import pytest

from scoring import inputs
from scoring.typed import (
    AmbiguousNumber,
    NotACode,
    NotANumber,
    likely_unit,
    read_code,
    read_number,
    read_term,
)


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "93.5": 93.5,
        "93,5": 93.5,
        " 80 kg ": 80,
        "80KG": 80,
        "\xa080": 80,
        ".5": 0.5,
        "80.": 80,
        "0,125": 0.125,
        "-2": -2,
        "\uff18\uff10\uff0e\uff15": 80.5,
        "\u0668\u0660": 80,
        "\u0669\u0664\u066b\u0665": 94.5,
        "\u06f9\u06f4\u060c\u06f5": 94.5,
        "\u09ef\u09ea.\u09eb": 94.5,
        "\u200f94.5\u200e kg\u202c": 94.5,
        "94\u00b75": 94.5,
        "94.5kgs": 94.5,
        "94.5 Kilos.": 94.5,
    }.items(),
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_number(text, ["kg"]) == value


@pytest.mark.parametrize(
    "text", ["", "kg", "NaN", "inf", "1e3", "1_0", "9 3", "80 lb", "1,234.5", "1.2.3", ">90", "80²"]
)
def test_anything_else_is_not_a_number(text):
    with pytest.raises(NotANumber):
        read_number(text, ["kg"])


@pytest.mark.parametrize("text", ["1,234", "\u0661\u066c\u0662\u0663\u0664"])
def test_a_comma_before_three_digits_is_ambiguous(text):
    with pytest.raises(AmbiguousNumber):
        read_number(text)


@pytest.mark.parametrize(
    ("given", "value", "likely"),
    [
        ("mmol_mol", 6.0, "percent"),
        ("percent", 48, "mmol_mol"),
        ("percent", 6.0, None),
        ("percent", 900, None),
    ],
)
def test_a_value_out_of_range_suggests_the_unit_that_it_fits(given, value, likely):
    unit = likely_unit(inputs.HBA1C, inputs.HBA1C.unit(given), value)
    assert (unit and unit.name) == likely


@pytest.mark.parametrize(
    ("item", "text", "code"),
    [
        *(
            (inputs.THIRST, text, "yes")
            for text in ("Yes", "yes.", "\uff39", " Y ", "1", "1.0", "TRUE")
        ),
        *((inputs.THIRST, text, "no") for text in ("NO", "n", "0", "False")),
        (inputs.SEX, "M", "male"),
        (inputs.SEX, "Female", "female"),
        (inputs.ETHNICITY, "South Asian", "south_asian"),
        (inputs.DIABETES, "Type 2", "type2"),
        (inputs.DIABETES, "No", "none"),
        (inputs.SMOKING, "Ex-smoker", "former"),
    ],
)
def test_words_are_read_in_any_case_and_spacing(item, text, code):
    assert read_code(item, text) == code


@pytest.mark.parametrize(
    ("item", "text"),
    [
        (inputs.SEX, "1"),
        (inputs.THIRST, "-1"),
        (inputs.THIRST, "2"),
        (inputs.DIABETES, "1"),
        (inputs.SMOKING, "no"),
    ],
)
def test_a_word_with_two_meanings_is_not_guessed(item, text):
    with pytest.raises(NotACode):
        read_code(item, text)


RECORD_TERMS = {
    inputs.ETHNICITY: {
        "white": "A|White British|British or mixed British - ethnic category 2001 census|"
        "White: English, Welsh, Scottish, Northern Irish or British|White: Roma|"
        "Any other White background|White - Gypsy or Irish Traveller",
        "south_asian": "J|Indian|Asian or Asian British - Bangladeshi|"
        "Pakistani or British Pakistani - ethnic category 2001 census",
        "east_asian": "R|Asian, Asian British or Asian Welsh: Chinese|Other ethnic groups: Chinese",
        "asian": "Asian or Asian British - Any other Asian background",
        "black_african": "Black or Black British - African|"
        "Black, Black British, Black Welsh, Caribbean or African: African",
        "black_caribbean": "West Indian|Black/African/Caribbean/Black British: Caribbean",
        "black": "Black British|Black, Black British, Caribbean or African: Other Black",
        "other": "Mixed - White and Asian|White and Black Caribbean|Other ethnic group: Arab|"
        "Mixed or Multiple ethnic groups: White and Black African|North African|Mixed British|"
        "Any other ethnic group",
        None: "Not white|American Indian|White South African|Z",
    },
    inputs.SMOKING: {
        "never": "Never smoked tobacco|Non-smoker|Current non-smoker|Not a smoker",
        "former": "Ex-cigarette smoker|Stopped smoking|Ex-heavy smoker (20-39/day)",
        "current": "Cigarette smoker|Light cigarette smoker (1-9 cigs/day)|Rolls own cigarettes",
        None: "Passive smoker|Smoking cessation advice|E-cigarette user",
    },
    inputs.DIABETES: {
        "type1": "Type 1 diabetes mellitus|T1DM|Type I diabetes mellitus",
        "type2": "Type II diabetes mellitus (disorder)|Non-insulin dependent diabetes mellitus",
        "none": "Non-diabetic",
        "unsure": "Yes|Diabetes mellitus",
        None: "?Type 2 diabetes|Diabetes insipidus|Pre-diabetes|FH: Type 2 diabetes|"
        "At risk of diabetes mellitus|Non-diabetic hyperglycaemia|Gestational diabetes",
    },
}


@pytest.mark.parametrize("item", RECORD_TERMS, ids=repr)
def test_a_records_terms_are_read_and_their_lookalikes_are_not(item):
    expected = {t: code for code, texts in RECORD_TERMS[item].items() for t in texts.split("|")}
    assert {text: read_term(item, text) for text in expected} == expected
