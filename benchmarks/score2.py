"""SCORE2-Diabetes for a list of people, beside the cvd-risk package."""

import argparse
import csv
import io
import sys
import time
from collections.abc import Callable

import numpy as np
import pandas as pd
from cvd_risk import SCORE2DM, PatientData

from scoring import inputs
from scoring.batch import open_table
from scoring.batch.scorer import score_table
from scoring.catalogue import MODELS
from scoring.kinds import Choice
from scoring.people import People

MODEL = MODELS["score2_diabetes"]
PEERS_NAMES = {
    "sbp_mmhg": "systolic_bp",
    "total_cholesterol_mmol_l": "total_cholesterol",
    "hdl_mmol_l": "hdl_cholesterol",
    "hba1c_mmol_mol": "hba1c",
    "age_at_diagnosis": "diabetes_age",
}


def made_up(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(3)
    age = random.integers(40, 70, rows)
    return pd.DataFrame(
        {
            "age": age,
            "sex": random.choice(["female", "male"], rows),
            "smoking": random.choice(["never", "current"], rows),
            "sbp_mmhg": random.integers(105, 175, rows),
            "total_cholesterol_mmol_l": random.uniform(3.5, 7.5, rows).round(1),
            "hdl_mmol_l": random.uniform(0.8, 2, rows).round(2),
            "hba1c_mmol_mol": random.integers(42, 85, rows),
            "egfr": random.integers(60, 110, rows),
            "age_at_diagnosis": age - random.integers(0, 15, rows),
            "region": "low",
        }
    )


def row_by_row(frame: pd.DataFrame) -> np.ndarray:
    rows = frame.rename(columns=PEERS_NAMES).assign(
        smoking=frame.smoking == "current", diabetes=True
    )
    model = SCORE2DM()
    return np.array(
        [model.calculate(PatientData(**row)).risk_score for row in rows.to_dict("records")]
    )


def on_arrays(frame: pd.DataFrame) -> np.ndarray:
    columns = {
        name: pd.Index(item.codes).get_indexer(column).astype(float)
        if isinstance(item := inputs.BY_COLUMN[name], Choice)
        else column.to_numpy(float)
        for name, column in frame.items()
    }
    return 100 * MODEL.score(People(columns, len(frame))).value


def best_of_three(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    frame = made_up(parser.parse_args().rows)
    plain, quoted = (
        frame.to_csv(index=False, quoting=quoting).encode()
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC)
    )

    def peers_file(file: bytes) -> None:
        read = pd.read_csv(io.BytesIO(file))
        read.assign(risk=row_by_row(read)).to_csv(io.BytesIO(), index=False)

    def our_file(file: bytes) -> None:
        score_table(open_table(io.BytesIO(file), "list.csv"), io.BytesIO(), [MODEL], region="low")

    gap = np.abs(on_arrays(frame) - row_by_row(frame)).max()
    sys.stdout.write(f"Largest difference: {gap:.3f} points (cvd-risk rounds to 0.1)\n")
    for name, ours, theirs in (
        ("Table to figures", lambda: on_arrays(frame), lambda: row_by_row(frame)),
        ("CSV to CSV, ours with advice", lambda: our_file(plain), lambda: peers_file(plain)),
        ("The same, with text quoted", lambda: our_file(quoted), lambda: peers_file(quoted)),
    ):
        our_time, their_time = best_of_three(ours), best_of_three(theirs)
        sys.stdout.write(
            f"{name}: {our_time:.3f} s, against {their_time:.2f} s: {their_time / our_time:.0f}x\n"
        )


if __name__ == "__main__":
    main()
