"""Measures what anonymising costs: in accuracy on NHANES, and in time and memory at scale.

python -m benchmarks.anonymising accuracy NHANES_DIR [--tuning] [--extract] [--out DIR]
python -m benchmarks.anonymising speed NHANES_DIR [--rows N] [--every-input]
"""

import argparse
import io
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING

import django
import numpy as np
import pandas as pd
import pyarrow as pa
from django.conf import settings

from scoring import inputs
from scoring.advice import Pathway, Purpose, advise
from scoring.guidelines import NICE
from scoring.kinds import Choice, Floats, Number, Privacy
from scoring.lab.nhanes.participants import in_words, read_participants, to_people

if TYPE_CHECKING:  # the anonymiser can be imported only once Django has its settings
    from riskportal.data_admin.anonymising import Plan
    from riskportal.data_admin.anonymising.releasing import Frozen

SAMPLE = 10_000
PILOT_COLUMNS = ("age", "sex", "bmi", "family_diabetes", "high_blood_pressure", "hba1c_mmol_mol")
BODY = ["age", "sex", "ethnicity", "bmi", "waist_cm"]
LARGE = [*BODY, "education", "family_diabetes", "high_blood_pressure"]
LARGE += ["general_health", "smoking", "active"]
PREDICTORS = {"age, sex, ethnicity, BMI, waist": BODY, "those, education and five answers": LARGE}
FILES = ("responses.csv", "dictionary.csv", "report.html")


def participants(folder: Path, sample: int = 0) -> pd.DataFrame:
    """One of four separate samples. Releases of the first are reported, tested on the second."""
    everyone = read_participants(folder).dropna(subset=["height_cm", "weight_kg", "hba1c_percent"])
    shuffled = everyone.sample(frac=1, random_state=0)
    return shuffled[sample * SAMPLE : (sample + 1) * SAMPLE]


def as_responses(frame: pd.DataFrame) -> pd.DataFrame:
    """Participants as if they had answered over a year, a third of them for one of 20 practices."""
    random, size = np.random.default_rng(0), len(frame)
    return in_words(frame).assign(
        person=np.arange(size),
        submitted_on=np.datetime64("2030-01-01") + random.integers(365, size=size),
        practice=np.where(random.random(size) < 1 / 3, random.integers(20, size=size), np.nan),
        instrument="diabetes-risk",
        instrument_version="1",
        policy_version=NICE.version,
        advice=advise(to_people(frame), Pathway(Purpose.SCREENING), NICE).level,
    )


def release(responses: pd.DataFrame, plan: "Plan") -> "Frozen":
    from riskportal.data_admin.anonymising.releasing import anonymise
    from riskportal.data_admin.anonymising.responses import Responses

    return anonymise(Responses.read([pa.record_batch(responses)]), plan, seed=0).frozen


def _design(frame: pd.DataFrame, predictors: list[str]) -> pd.DataFrame:
    numbers = frame[predictors].select_dtypes("number")
    scaled = ((numbers - numbers.mean()) / numbers.std()).fillna(0)
    codes = frame[predictors].drop(columns=list(numbers)).astype(object).fillna("not_asked")
    return scaled.join(pd.get_dummies(codes))


def refitted_auc(frame: pd.DataFrame, predictors: list[str], outcome: pd.Series) -> float:
    """Logistic regression, by five-fold cross-validation repeated four times."""
    from sklearn.linear_model import LogisticRegression  # kept out of the memory measurement
    from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score

    design = _design(frame, predictors)
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=4, random_state=0)
    model = LogisticRegression(solver="newton-cholesky")
    scores: Floats = cross_val_score(model, design, outcome, cv=folds, scoring="roc_auc")
    return float(scores.mean())


def aucs(before: pd.DataFrame, after: pd.DataFrame) -> Iterator[tuple[str, str, float, float]]:
    """Each outcome and set of predictors, with the AUC before and after anonymising."""
    before = before.assign(
        bmi=before["weight_kg"] / (before["height_cm"] / 100) ** 2,
        high=before["hba1c_percent"] >= 6.5,
    )
    after = after.assign(high=after["hba1c_mmol_mol"] >= 48)
    for name, wanted in PREDICTORS.items():
        # The original keeps every predictor, so a column that was left out counts as a loss.
        frames = [(frame, [p for p in wanted if p in frame]) for frame in (before, after)]
        found = [
            refitted_auc(well, predictors, well["high"])
            for well, predictors in ((f[f["diabetes"] == "none"], p) for f, p in frames)
        ]
        yield "undiagnosed diabetes", name, found[0], found[1]
        told = [
            refitted_auc(known, predictors, known["diabetes"] == "type2")
            for known, predictors in ((f[f["diabetes"] != "suppressed"], p) for f, p in frames)
        ]
        yield "diagnosed diabetes", name, told[0], told[1]


def transferred_aucs(
    before: pd.DataFrame, after: pd.DataFrame, others: pd.DataFrame
) -> Iterator[tuple[str, str, float, float]]:
    """As `aucs`, but tested on other people's exact values, which grouping cannot flatter."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.metrics import roc_auc_score

    def auc(train: pd.DataFrame, predictors: list[str], outcome: str) -> float:
        both = pd.concat([train, others], keys=["train", "test"])
        if outcome == "undiagnosed diabetes":
            both = both[both["diabetes"] == "none"]
            is_case = (both["hba1c_percent"] >= 6.5) | (both["hba1c_mmol_mol"] >= 48)
        else:
            both = both[both["diabetes"] != "suppressed"]
            is_case = both["diabetes"] == "type2"
        design = _design(both, [name for name in predictors if name in train])
        model = LogisticRegression(solver="newton-cholesky")
        model.fit(design.loc["train"], is_case.loc["train"])
        return float(
            roc_auc_score(is_case.loc["test"], model.decision_function(design.loc["test"]))
        )

    before, others = (
        f.assign(bmi=f["weight_kg"] / (f["height_cm"] / 100) ** 2, hba1c_mmol_mol=np.nan)
        for f in (before, others)
    )
    for name, predictors in PREDICTORS.items():
        for outcome in ("undiagnosed diabetes", "diagnosed diabetes"):
            yield outcome, name, auc(before, predictors, outcome), auc(after, predictors, outcome)


def say(line: str) -> None:
    sys.stdout.write(f"{line}\n")


def right_guesses(people: pd.DataFrame, rows: pd.DataFrame) -> float:
    """Of those whose nearest row in age, size, sex and ethnicity has type 2, the share who do."""
    from sklearn.neighbors import KNeighborsClassifier

    known = ["age", "height_cm", "weight_kg", "waist_cm", "sex", "ethnicity"]
    design = _design(pd.concat([rows, people], keys=["rows", "people"]), known)
    design = design.astype(float) * np.where(design.dtypes == "bool", 10, 1)  # codes must match
    nearest = KNeighborsClassifier(1).fit(design.loc["rows"], rows["diabetes"] == "type2")
    return float((people["diabetes"] == "type2")[nearest.predict(design.loc["people"])].mean())


def describe(title: str, frozen: "Frozen") -> None:
    figures = {n: v for n, v in frozen.facts.items() if n not in ("dictionary", "losses")}
    say(f"{title}: {figures}")
    for loss in frozen.facts["losses"]:
        say(
            f"  {loss['column']}: shift {loss['typical_shift']}, {loss['suppressed_percent']}% lost"
        )


def write_files(frozen: "Frozen", folder: Path) -> None:
    from riskportal.data_admin.anonymising.files import write_file

    for name in FILES:
        with (folder / name).open("wb") as output:
            write_file(frozen, name, output)


def accuracy(folder: Path, tuning: bool, out: Path | None, plan: "Plan") -> None:
    responses = as_responses(participants(folder, 2 if tuning else 0))
    frozen = release(responses, plan)
    rows = pd.read_parquet(io.BytesIO(frozen.parquet))
    describe(f"{len(rows)} of {len(responses)} rows", frozen)
    for outcome, predictors, before, after in aucs(responses, rows):
        say(f"{outcome} from {predictors}: {before:.4f} to {after:.4f}, {before - after:.4f} lost")
    others = as_responses(participants(folder, 3 if tuning else 1))
    for outcome, predictors, before, after in transferred_aucs(responses, rows, others):
        say(f"On others, {outcome} from {predictors}: {before:.4f} to {after:.4f}")
    exact = responses.drop(columns=[name for name in LARGE if name not in rows])
    exact["bmi"] = exact["weight_kg"] / (exact["height_cm"] / 100) ** 2
    for outcome, predictors, before, after in transferred_aucs(responses, exact, others):
        say(f"By columns alone, {outcome} from {predictors}: {before:.4f} to {after:.4f}")
    for who, people in (("in it", responses), ("not in it", others)):
        say(f"A guess of type 2 is right for {right_guesses(people, rows):.0%} of people {who}")
    describe(
        "Pilot of 300",
        release(responses[:300], replace(plan, columns=PILOT_COLUMNS, is_extract=False)),
    )
    if out:
        write_files(frozen, out)


def _resampled(responses: pd.DataFrame, rows: int) -> Iterator[pa.RecordBatch]:
    """Each made-up person has one participant's body, jittered, and another's health.

    Whole copies would share their conditions, which stops groups being cut and flatters the time.
    """
    random, source = np.random.default_rng(0), pa.record_batch(responses)
    quasi = {item.name for item in inputs.ALL if item.privacy is Privacy.QUASI_IDENTIFIER}
    for start in range(0, rows, 20_000):
        size = min(20_000, rows - start)
        body, health = random.integers(len(source), size=(2, size))
        columns = {
            name: source[name].take(body if name in quasi else health)
            for name in source.schema.names
        }
        for item in (inputs.AGE, inputs.HEIGHT, inputs.WEIGHT, inputs.WAIST):
            values = columns[item.name].to_numpy(zero_copy_only=False)
            columns[item.name] = values + random.uniform(-2, 2, size)
        yield pa.record_batch(columns | {"person": np.arange(start, start + size)})


def _with_every_input(frame: pd.DataFrame) -> pd.DataFrame:
    """The widest release there can be: what NHANES did not ask a fifth answer at random."""
    random, size = np.random.default_rng(0), len(frame)
    added: dict[str, object] = {}
    for item in inputs.ALL:
        if set(item.columns) & set(frame) or item.privacy is Privacy.UNRELEASED:
            continue
        if isinstance(item, Choice):
            values = np.where(random.random(size) < 0.05, len(item.codes) - 1.0, 0.0)
        else:
            assert isinstance(item, Number)  # noqa: S101  (narrows the type)
            values = random.uniform(item.units[0].low, item.units[0].high, size)
        added[item.columns[0]] = np.where(random.random(size) < 0.2, values, np.nan)
    return frame.join(pd.DataFrame(added, frame.index))


def speed(folder: Path, rows: int, every_input: bool) -> None:
    from riskportal.data_admin.anonymising import Plan
    from riskportal.data_admin.anonymising.releasing import anonymise
    from riskportal.data_admin.anonymising.responses import Responses

    # Reading NHANES takes more memory than what is being measured.
    with ProcessPoolExecutor(1) as elsewhere:
        frame = elsewhere.submit(participants, folder).result()
    batches = _resampled(as_responses(_with_every_input(frame) if every_input else frame), rows)
    marks = [(time.perf_counter(), time.process_time())]

    def mark(stage: str) -> None:
        marks.append((time.perf_counter(), time.process_time()))
        wall, cpu = np.subtract(marks[-1], marks[-2])
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        say(f"{stage}: {wall:.1f} s, {cpu:.1f} s of processor, peak {peak:.0f} MB")

    mark("start")
    responses = Responses.read(batches)
    mark("make up and read")
    frozen = anonymise(responses, Plan(is_extract=True)).frozen
    mark(f"anonymise to {len(frozen.parquet) / 1e6:.0f} MB")
    with tempfile.TemporaryDirectory() as out:
        write_files(frozen, Path(out))
        mark(f"write {len(frozen.facts['dictionary'])} columns")
    describe("Release", frozen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=("accuracy", "speed"))
    parser.add_argument("nhanes", type=Path)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--extract", action="store_true")
    parser.add_argument("--out", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--every-input", action="store_true")
    options = parser.parse_args()
    engine = "django.template.backends.django.DjangoTemplates"
    settings.configure(
        SERVICE=SimpleNamespace(guideline="nice", test_moderate_scores="no"),
        TEMPLATES=[{"BACKEND": engine, "DIRS": [Path(__file__).parents[1] / "templates"]}],
    )
    django.setup()
    from riskportal.data_admin.anonymising import Plan

    if options.measure == "accuracy":
        accuracy(options.nhanes, options.tuning, options.out, Plan(is_extract=options.extract))
    else:
        speed(options.nhanes, options.rows, options.every_input)


if __name__ == "__main__":
    main()
