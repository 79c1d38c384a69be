import numpy as np
import pandas as pd

from scoring.lab.studies.kokkorakis.selection import select_features
from tests.scoring.lab.studies.made_up import drawn


def test_a_near_copy_of_a_chosen_feature_yields_to_a_weaker_one_that_adds_something():
    strong, weak, blur = np.random.default_rng(0).normal(size=(3, 5000))
    pool = pd.DataFrame({"copy": strong + 0.3 * blur, "strong": strong, "weak": weak})
    pool.loc[:50, "weak"] = np.nan
    assert select_features(pool, drawn(2 * strong + 0.5 * weak)) == ["strong", "weak", "copy"]


def test_no_more_than_ten_features_are_chosen():
    pool = pd.DataFrame(np.random.default_rng(0).normal(size=(2000, 15)))
    assert len(select_features(pool, drawn(pool.sum(axis=1).to_numpy()))) == 10


def test_a_feature_that_is_unrelated_to_the_outcome_is_never_chosen():
    outcome = np.arange(400) < 200
    pool = pd.DataFrame({"related": np.arange(400), "unrelated": np.arange(400) % 2})
    assert select_features(pool, outcome) == ["related"]
