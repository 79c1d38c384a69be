"""The published cards belong to the shipped parameters, and bear out what the product claims."""

import copy
from pathlib import Path

import numpy as np
import pytest

from scoring.fitted.cards import shipped_cards
from scoring.fitted.models import FITTED, blood_test_threshold
from scoring.fitted.parameters import SHIPPED, Parameters
from scoring.lab.evaluation.markdown import OUTSIDE, document

CARDS = shipped_cards()
DIABETES, RAISED, _ = CARDS.models


def test_the_cards_were_measured_with_exactly_the_shipped_parameters():
    assert [(c.name, c.version) for c in CARDS.models] == [(m.name, m.version) for m in FITTED]
    assert CARDS.screening.threshold == blood_test_threshold()


def test_changing_one_coefficient_changes_the_version():
    shipped = Parameters.read(SHIPPED)
    changed = copy.deepcopy(shipped)
    changed.models["diabetes_10y"].terms["smoking"].stand_in_rises["sex male"] += 0.0001
    assert changed.version("diabetes_10y") != shipped.version("diabetes_10y")


def test_the_docs_page_is_the_one_that_the_cards_give():
    page, _, outside = Path("docs/model-cards.md").read_text("utf-8").partition(f"\n{OUTSIDE}")
    assert page == document(CARDS)
    assert DIABETES.version in outside


@pytest.mark.parametrize("card", [DIABETES, RAISED], ids=lambda card: card.name)
def test_a_screening_model_beats_all_five_point_scores_and_trails_ada_in_no_group(card):
    assert card.auc.value >= 0.835
    assert [rival.lead.low > 0 for rival in card.rivals] == [True] * 5
    assert all(group.auc.value > group.ada_auc or group.p_value > 0.05 for group in card.subgroups)


def test_each_shipped_model_is_the_right_size_in_the_latest_years():
    levels = [card.shipped_level[-1].observed_expected.value for card in CARDS.models]
    assert [0.85 <= level <= 1.15 for level in levels] == [True] * 3


@pytest.mark.parametrize("card", [DIABETES, RAISED], ids=lambda card: card.name)
def test_following_the_trend_would_have_set_a_better_level_than_the_latest_two_cycles(card):
    by_trend, by_latest = np.abs(np.log([(f.by_trend, f.by_latest_two) for f in card.forecasts])).T
    assert by_trend.mean() < by_latest.mean()


@pytest.mark.parametrize("card", [DIABETES, RAISED], ids=lambda card: card.name)
def test_every_common_set_of_numbers_sharpens_the_figure_and_keeps_its_size(card):
    assert len(card.patterns) > 10
    for pattern in card.patterns:
        assert pattern.auc.value > pattern.auc_without
        assert pattern.observed_expected.low < card.observed_expected.value
        assert pattern.observed_expected.high > card.observed_expected.value
        assert 0.8 < pattern.calibration_slope < 1.2


def test_the_threshold_finds_more_than_the_ada_test_with_fewer_tests():
    for everyone in (CARDS.screening.everyone, CARDS.held_out_screening.everyone):
        assert everyone.model.found >= everyone.ada.found
        assert everyone.model.tested < everyone.ada.tested
    assert CARDS.held_out_screening.model_tests_per_ada_test <= 0.75


def test_the_short_questionnaire_loses_little():
    adaptive = CARDS.adaptive
    assert adaptive.mean_questions <= 12
    assert adaptive.same_advice >= 0.99
    assert round(adaptive.full_auc - adaptive.short_auc, 4) <= 0.003
    assert adaptive.full.found - adaptive.short.found <= 0.01


def test_the_docs_page_gives_every_limit_once():
    page = " ".join(document(CARDS).split())
    assert {page.count(limit) for card in CARDS.models for limit in card.wording.limits} == {1}
