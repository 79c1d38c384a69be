import numpy as np
import pytest

from scoring import inputs
from scoring.catalogue import MODELS
from scoring.kinds import Date, Number
from scoring.model import Scale, Status
from scoring.people import People

SIZE = 4000
PUBLISHED = [model for model in MODELS.values() if model.status is not Status.FITTED]
POINT_SCORES = [MODELS[name] for name in ("ada", "canrisk", "leicester", "ausdrisk", "findrisc")]
RARELY_KNOWN = (
    inputs.RANDOM_GLUCOSE,
    inputs.DIABETES,
    inputs.PREGNANT,
    inputs.RECENT_TEST,
    inputs.HEART_DISEASE,
    inputs.STROKE,
    inputs.ARTERY_DISEASE,
)


def name(model):
    return model.name


@pytest.fixture(scope="module")
def crowd():
    """Seeded people from every corner of the plausible ranges."""
    random = np.random.default_rng(3)
    columns = {}
    for item in inputs.ALL:
        if isinstance(item, Date) or item is inputs.BMI:
            continue
        if isinstance(item, Number):
            unit = item.units[0]
            values = unit.low + (unit.high - unit.low) * random.random(SIZE) ** 2
        else:
            values = random.integers(len(item.codes), size=SIZE).astype(float)
        if item in RARELY_KNOWN:
            values[random.random(SIZE) < 0.9] = np.nan
        columns[item.columns[0]] = values
    return People(columns, SIZE)


def with_gaps(people, items):
    random = np.random.default_rng(4)
    return people.replace(
        {item: np.where(random.random(SIZE) < 0.1, np.nan, people[item]) for item in items}
    )


@pytest.mark.parametrize("model", PUBLISHED, ids=name)
def test_probabilities_lie_in_0_to_1_and_points_are_whole(model, crowd):
    values = model.score(crowd).value
    values = values[~np.isnan(values)]
    assert len(values) > 20
    if model.scale is Scale.PROBABILITY:
        assert ((values >= 0) & (values <= 1)).all()
    else:
        assert (values == values.round()).all()


@pytest.mark.parametrize("model", PUBLISHED, ids=name)
def test_units_do_not_change_a_result(model, crowd):
    # The diabetes line is drawn separately in each unit, so leave out the sliver between the two.
    crowd = crowd.take(
        (np.abs(crowd[inputs.HBA1C] - 47.75) > 0.3)
        & (np.abs(crowd[inputs.FASTING_GLUCOSE] - 7) > 0.01)
    )
    columns = dict(crowd.columns)
    for item in inputs.ALL:
        if len(item.columns) == 2:
            columns[item.columns[1]] = item.units[1].from_first(columns.pop(item.columns[0]))
    converted = model.score(People(columns, len(crowd)))
    np.testing.assert_allclose(converted.value, model.score(crowd).value, rtol=1e-9)


@pytest.mark.parametrize("model", PUBLISHED, ids=name)
def test_everyone_without_a_figure_is_told_why(model, crowd):
    estimate = model.score(with_gaps(crowd, inputs.ALL))
    told = np.any([note.applies for note in estimate.notes], axis=0)
    assert told[np.isnan(estimate.value)].all()


@pytest.mark.parametrize("model", PUBLISHED, ids=name)
def test_a_figure_rests_only_on_declared_inputs(model, crowd):
    full = model.score(crowd).value
    declared = {column for item in (*model.needs, *model.uses) for column in item.columns}
    bare = People(
        {column: crowd.columns[column] for column in declared & crowd.columns.keys()}, SIZE
    )
    scored = ~np.isnan(full)
    np.testing.assert_array_equal(model.score(bare).value[scored], full[scored])


@pytest.mark.parametrize("model", POINT_SCORES, ids=name)
def test_a_range_holds_the_score_that_the_missing_answers_would_give(model, crowd):
    hidden = (
        inputs.AGE,
        inputs.SEX,
        inputs.WAIST,
        inputs.HEIGHT,
        inputs.VEGETABLES_DAILY,
        inputs.EDUCATION,
    )
    full, partial = model.score(crowd).value, model.score(with_gaps(crowd, hidden))
    assert (partial.low < partial.high).any()
    assert not ((full < partial.low) | (full > partial.high)).any()


@pytest.mark.parametrize("suffix", ["", "_recalibrated"])
@pytest.mark.parametrize("event", ["chd", "stroke"])
def test_fatal_events_never_outnumber_all_events(event, suffix, crowd):
    fatal, every = (
        MODELS[f"ukpds_{kind}{event}{suffix}"].score(crowd).value for kind in ("fatal_", "")
    )
    assert not (fatal > every + 1e-12).any()


def test_patients_see_no_provisional_raw_ukpds_or_type_1_figure():
    assert [model.name for model in PUBLISHED if model.for_patients] == [
        *map(name, POINT_SCORES),
        "aric",
        "framingham",
        "score2_diabetes",
        "ukpds_chd_recalibrated",
        "ukpds_stroke_recalibrated",
    ]


def test_unconfirmed_and_rebuilt_models_are_provisional():
    assert [model.name for model in PUBLISHED if model.status is Status.PROVISIONAL] == [
        "cmds",
        "cmds_stage",
        "type1_three_factor",
        "ukpds_fatal_chd",
        "ukpds_fatal_stroke",
        "ukpds_fatal_chd_recalibrated",
        "ukpds_fatal_stroke_recalibrated",
    ]
