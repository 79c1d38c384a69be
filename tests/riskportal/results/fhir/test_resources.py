import re
from uuid import uuid4

import pytest
from fhir.resources.R4B import get_fhir_model_class

from questionnaires.catalogue import SCORED_INSTRUMENTS
from riskportal.results.fhir import resources_for
from riskportal.results.fhir.elements import Parties
from riskportal.results.models import Withdrawal
from scoring import inputs
from scoring.kinds import Choice, Number
from tests.visitors import (
    AT_RISK,
    HEALTHY,
    UNSURE_ELDER,
    WITH_RESULTS,
    WITH_TYPE2,
    Visitor,
    suited_to,
)

pytestmark = pytest.mark.django_db

PATIENT = {"reference": "Patient/1"}
PARTIES = Parties(uuid4(), PATIENT, PATIENT, {"reference": "Organization/1"})


def resources(slug, person):
    return resources_for(Visitor().finish(slug, person).result, PARTIES)


def codes_of(concept):
    return [coding["code"] for coding in concept["coding"]]


def coded(found, code):
    (one,) = (
        r for r in found if code in codes_of(r.get("code") or r.get("method") or {"coding": []})
    )
    return one


def answers_in(item):
    answers = {item["linkId"]: item["answer"][0]} if "answer" in item else {}
    for child in item.get("item", []):
        answers |= answers_in(child)
    return answers


@pytest.mark.parametrize("check", SCORED_INSTRUMENTS, ids=lambda check: check.slug)
def test_every_check_gives_valid_resources_with_an_item_for_each_input(check):
    found = resources(check.slug, suited_to(check.slug))
    for each in found:
        get_fhir_model_class(each["resourceType"]).model_validate(each)
    assert set(answers_in(found[0])) == {item.name for item in check.inputs} - {"research_consent"}
    assert len({each["id"] for each in found}) == len(found)


def test_each_kind_of_unknown_is_a_data_absent_reason():
    answers = answers_in(resources("leicester", UNSURE_ELDER)[0])
    answers["unasked"] = answers_in(resources("diabetes-risk", AT_RISK)[0])["pulse_bpm"]
    reasons = {
        name: answers[name]["extension"][0]["valueCode"]
        for name in ("waist_cm", "ethnicity", "rapid_onset", "unasked")
    }
    assert reasons == {
        "waist_cm": "asked-unknown",
        "ethnicity": "asked-declined",
        "rapid_onset": "not-applicable",
        "unasked": "not-asked",
    }
    assert answers["confused"] == {"valueBoolean": False}


@pytest.mark.parametrize(
    ("given", "codes", "ucum"),
    [
        ({"hba1c_mmol_mol": 44}, ["59261-8", "999791000000106"], "mmol/mol"),
        ({"hba1c_percent": 6.2}, ["4548-4", "1019431000000105"], "%"),
        ({"fasting_glucose_mmol_l": 5.9}, ["14771-0", "1003141000000105"], "mmol/L"),
        ({"fasting_glucose_mg_dl": 106}, ["1558-6", "1003141000000105"], "mg/dL"),
        ({"total_cholesterol_mg_dl": 210}, ["2093-3", "1005671000000105"], "mg/dL"),
        ({"hdl_mmol_l": 1.1}, ["14646-4", "1005681000000107"], "mmol/L"),
        ({"triglycerides_mmol_l": 2}, ["14927-8", "1005691000000109"], "mmol/L"),
    ],
)
def test_a_result_keeps_the_unit_that_it_was_given_in(given, codes, ucum):
    ((column, value),) = given.items()
    person = WITH_RESULTS | dict.fromkeys(inputs.BY_COLUMN[column].columns) | given
    observation = coded(resources("blood-results", person), codes[0])
    assert codes_of(observation["code"])[:2] == codes
    assert (observation["valueQuantity"]["value"], observation["valueQuantity"]["code"]) == (
        value,
        ucum,
    )
    assert observation["status"] == "preliminary"
    assert observation["meta"]["security"][0]["code"] == "PATRPT"


def test_stones_become_kilograms_with_a_note():
    person = AT_RISK | {"weight_kg": None, "weight_st": 11, "weight_lb": 0}
    weight = coded(resources("ada", person), "29463-7")
    assert weight["valueQuantity"]["value"] == 69.9
    assert {"text": "Given as 11 st 0 lb."} in weight["note"]


def test_height_and_weight_are_coded_as_self_reported_and_age_has_a_ucum_unit():
    found = resources("ada", AT_RISK)
    assert codes_of(coded(found, "8302-2")["code"])[1] == "1162419008"
    assert codes_of(coded(found, "29463-7")["code"])[1] == "784399000"
    assert answers_in(found[0])["age"]["valueQuantity"]["code"] == "a"


def test_blood_pressure_is_one_panel_coded_as_self_reported():
    panel = coded(resources("heart-risk", WITH_TYPE2), "85354-9")
    parts = [(codes_of(c["code"])[:2], c["valueQuantity"]["value"]) for c in panel["component"]]
    assert parts == [(["8480-6", "1162737008"], 146), (["8462-4", "1162735000"], 88)]
    assert "valueQuantity" not in panel


def test_values_at_diagnosis_are_not_passed_off_as_current():
    found = resources("diabetes-type", suited_to("diabetes-type"))
    assert coded(found, "59261-8")["valueQuantity"]["value"] == 58
    assert coded(found, "29463-7")["valueQuantity"]["value"] == 104


def test_a_risk_is_a_percentage_over_its_horizon_and_a_provisional_one_says_so():
    result = Visitor().finish("heart-risk", WITH_TYPE2).result
    found = resources_for(result, PARTIES)
    risk = coded(found, "score2_diabetes")
    (prediction,) = risk["prediction"]
    fraction = result.figures["score2_diabetes"]["value"]
    assert prediction["probabilityDecimal"] == pytest.approx(100 * fraction, abs=0.005)
    assert int(prediction["whenPeriod"]["end"][:4]) - result.created_at.year in (9, 10)
    assert risk["status"] == "final"
    provisional = coded(found, "ukpds_fatal_chd")
    assert provisional["status"] == "preliminary"
    assert "provisional" in [tag["code"] for tag in provisional["meta"]["tag"]]


def test_a_deadline_is_a_duration():
    advice = coded(resources("blood-results", WITH_RESULTS | {"hba1c_mmol_mol": 130}), "advice")
    (within,) = advice["prediction"][0]["extension"]
    assert "(Today)" in advice["mitigation"]
    assert (within["valueDuration"]["value"], within["valueDuration"]["code"]) == (12, "h")


def test_a_withdrawn_model_gives_no_number():
    result = Visitor().finish("leicester", AT_RISK).result
    assert coded(resources_for(result, PARTIES), "1025601000000108")["valueInteger"] > 24
    for name in ("leicester", "undiagnosed_diabetes"):
        Withdrawal.objects.create(model_name=name, version=result.figures[name]["version"])
        gone = coded(resources_for(result, PARTIES), name)
        assert gone["status"] == "entered-in-error"
        assert not {"prediction", "valueInteger"} & set(gone)
    assert "withdrawn" in coded(resources_for(result, PARTIES), "advice")["note"][0]["text"]


def test_reassurance_from_a_withdrawn_model_is_taken_back():
    result = Visitor().finish("diabetes-risk", HEALTHY).result
    assert "self_care" in str(coded(resources_for(result, PARTIES), "advice"))
    name = "undiagnosed_diabetes"
    Withdrawal.objects.create(model_name=name, version=result.figures[name]["version"])
    assert "self_care" not in str(coded(resources_for(result, PARTIES), "advice"))


def passes_verhoeff(number):
    """SNOMED CT's check digit, in the dihedral group of order 10."""
    check = 0
    for place, digit in enumerate(map(int, reversed(number))):
        moved = digit
        for _ in range(place % 8):
            moved = (1, 5, 7, 6, 2, 8, 3, 0, 9, 4)[moved]
        turn = (check + moved if check < 5 else check - moved) % 5
        check = turn + 5 * ((check < 5) != (moved < 5))
    return check == 0


def test_every_snomed_code_has_a_right_check_digit():
    coded_things = [inputs.BMI_CODES, inputs.BLOOD_PRESSURE_CODES, *inputs.SCORE_CODES.values()]
    coded_things += [u for item in inputs.ALL if isinstance(item, Number) for u in item.units]
    codes = [code for each in coded_things for code in (each.snomed, each.snomed_self_reported)]
    codes += [c for item in inputs.ALL if isinstance(item, Choice) for c in item.snomed.values()]
    assert all(re.fullmatch(r"\d{6,18}", c) and passes_verhoeff(c) for c in filter(None, codes))
    assert not passes_verhoeff("27113010")
