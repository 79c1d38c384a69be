"""Times `score` on a made-up practice list, beside pandas reading and writing the same files.

python benchmarks/batch.py [--rows N] [options for score]
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
CHUNK = 50_000


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0

    @contextmanager
    def timing(self) -> Iterator[None]:
        wall, cpu = time.perf_counter(), time.process_time()
        yield
        self.wall += time.perf_counter() - wall
        self.cpu += time.process_time() - cpu


def practice_list(random: np.random.Generator, first: int, size: int) -> pd.DataFrame:
    """Adults of whom a fifth have type 2 diabetes, with a tenth of optional cells empty."""

    def normal(mean: float, spread: float, decimals: int) -> np.ndarray:
        values: np.ndarray = (mean + spread * random.normal(size=size).clip(-2.4, 3)).round(
            decimals
        )
        return values if decimals else values.astype(int)

    def sometimes(share: float) -> np.ndarray:
        return np.where(random.random(size) < share, "yes", "no")

    age, height = random.integers(25, 85, size), normal(169, 9, 0)
    type2, family = random.random(size) < 0.2, sometimes(0.3)
    known = {
        "id": [f"P{number:08}" for number in range(first, first + size)],
        "age": age,
        "sex": random.choice(["female", "male"], size),
        "height_cm": height,
        "weight_kg": (normal(28, 4.5, 3) * (height / 100) ** 2).round(1),
        "diabetes": np.where(type2, "type2", "none"),
        "age_at_diagnosis": pd.Series(age - random.integers(0, 8, size), dtype="Int64").where(
            type2
        ),
    }
    optional = {
        "ethnicity": random.choice(["white", "south_asian", "black_african", "east_asian"], size),
        "waist_cm": normal(96, 13, 0),
        "family_diabetes": family,
        "parent_diabetes": np.where(family == "yes", sometimes(0.7), "no"),
        "high_blood_pressure": sometimes(0.3),
        "bp_medicine": sometimes(0.2),
        "high_glucose_ever": sometimes(0.05),
        "atrial_fibrillation": sometimes(0.03),
        "active": sometimes(0.5),
        "smoking": random.choice(["never", "former", "current"], size),
        "sbp_mmhg": normal(135, 14, 0),
        "dbp_mmhg": normal(76, 8, 0),
        "hba1c_mmol_mol": normal(38, 4, 0) + 20 * type2,
        "fasting_glucose_mmol_l": normal(5.2, 0.5, 1),
        "total_cholesterol_mmol_l": normal(5.2, 1, 1),
        "hdl_mmol_l": normal(1.4, 0.3, 2),
        "triglycerides_mmol_l": normal(1.6, 0.5, 2),
        "egfr": normal(85, 17, 0),
    }
    gaps = random.random((size, len(optional))) < 0.1
    return pd.DataFrame(known).join(pd.DataFrame(optional).convert_dtypes().mask(gaps))


def write_list(path: Path, rows: int) -> None:
    random = np.random.default_rng(0)
    for first in range(0, rows, CHUNK):
        part = practice_list(random, first, min(CHUNK, rows - first))
        part.to_csv(path, mode="a", header=not first, index=False)


def run_score(source: Path, scored: Path, options: list[str]) -> tuple[Cost, float]:
    """The whole process, start-up included, and its peak memory in MB."""
    command = [sys.executable, str(MANAGE), "score", str(source), *options]
    start = time.perf_counter()
    with scored.open("wb") as output:
        redirect = [(os.POSIX_SPAWN_DUP2, output.fileno(), 1)]
        process = os.posix_spawn(sys.executable, command, os.environ, file_actions=redirect)
        _, status, usage = os.wait4(process, 0)
    if status:
        sys.exit("score failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime), peak


def run_pandas(source: Path, scored: Path, copy: Path) -> Cost:
    """Only `read_csv` of the input and `to_csv` of the output are timed."""
    cost = Cost()
    with cost.timing():
        pd.read_csv(source)
    with copy.open("w") as output:
        for part in pd.read_csv(scored, chunksize=CHUNK, low_memory=False):
            with cost.timing():
                part.to_csv(output, index=False, header=False)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--workbook", action="store_true", help="also score the list as xlsx")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        source, scored, copy = (Path(folder, f"{name}.csv") for name in ("list", "scored", "copy"))
        write_list(source, arguments.rows)
        ours, peak = run_score(source, scored, options)
        theirs = run_pandas(source, scored, copy)
        sys.stdout.write(
            f"{arguments.rows:,} rows: {source.stat().st_size / 1e6:.0f} MB in, "
            f"{scored.stat().st_size / 1e6:.0f} MB out\n"
            f"score   {ours.wall:6.1f} s wall {ours.cpu:6.1f} s CPU, peak {peak:.0f} MB\n"
            f"pandas  {theirs.wall:6.1f} s wall {theirs.cpu:6.1f} s CPU\n"
            f"ratio   {ours.wall / theirs.wall:6.2f}   wall {ours.cpu / theirs.cpu:6.2f}   CPU\n"
        )
        if arguments.workbook:
            book = source.with_suffix(".xlsx")
            pd.read_csv(source).to_excel(book, index=False)
            cost, _ = run_score(book, copy, options)
            sys.stdout.write(
                f"xlsx    {cost.wall:6.1f} s wall {cost.cpu:6.1f} s CPU, "
                f"{cost.cpu / ours.cpu:.2f} times the CSV's CPU\n"
            )


if __name__ == "__main__":
    main()
