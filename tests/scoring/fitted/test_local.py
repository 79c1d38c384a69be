import json

import pytest

from scoring import inputs
from scoring.fitted.local import LocalModelError, activate
from scoring.fitted.models import (
    UNDIAGNOSED_DIABETES,
    blood_test_threshold,
    parameters_in_force,
    trying,
)
from scoring.fitted.parameters import SHIPPED
from scoring.people import People

PERSON = People.of({"age": 50, "height_cm": 170, "weight_kg": 85})


@pytest.fixture(autouse=True)
def _shipped_models_afterwards():
    with trying(parameters_in_force()):
        yield


def odds():
    risk = UNDIAGNOSED_DIABETES.score(PERSON).value[0]
    return risk / (1 - risk)


def test_activating_changes_the_figure_threshold_and_version_of_models_already_imported(tmp_path):
    local = json.loads(SHIPPED.read_text()) | {"origin": "local", "threshold": 0.05}
    local["models"]["undiagnosed_diabetes"]["intercept"] += 0.693147
    (tmp_path / "local.json").write_text(json.dumps(local))
    before = odds()
    activate(tmp_path / "local.json")
    assert odds() == pytest.approx(2 * before)
    assert blood_test_threshold() == 0.05
    assert UNDIAGNOSED_DIABETES.version.startswith("local-")
    assert "local data" in UNDIAGNOSED_DIABETES.source


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:200],
        lambda text: "[]",
        lambda text: text.replace("age 20 to 35", "age 20 to 30"),
        lambda text: text.replace('"diabetes_10y"', '"other"'),
        lambda text: text.replace('"threshold": 0.', '"threshold": 2.'),
        lambda text: text.replace('"lowest": 0.0', '"lowest": NaN'),
    ],
    ids=["cut short", "not a model", "other knots", "a model missing", "threshold", "NaN"],
)
def test_an_unusable_file_is_refused_with_the_remedy_and_changes_nothing(tmp_path, spoil):
    (tmp_path / "local.json").write_text(spoil(SHIPPED.read_text()))
    before = odds(), UNDIAGNOSED_DIABETES.version
    with pytest.raises(LocalModelError, match="--recalibrate"):
        activate(tmp_path / "local.json")
    assert (odds(), UNDIAGNOSED_DIABETES.version) == before


def test_a_file_from_before_the_updates_keeps_its_figures_and_reads_numbers_too(tmp_path):
    local = json.loads(SHIPPED.read_text()) | {"origin": "local"}
    for model in local["models"].values():
        del model["updates"]
    (tmp_path / "local.json").write_text(json.dumps(local))
    tested = PERSON.replace({inputs.RANDOM_GLUCOSE: 8})
    before = odds(), UNDIAGNOSED_DIABETES.score(tested).value[0]
    activate(tmp_path / "local.json")
    assert (odds(), UNDIAGNOSED_DIABETES.score(tested).value[0]) == before
