"""Times `export` on stored responses, as an anonymous release and then as an extract.

python -m benchmarks.export NHANES_DIR [--rows N]

It fills a throw-away database, which takes about 4 GB for a million responses.
"""

import argparse
import io
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import cast

import django
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks.anonymising import SAMPLE, participants, say
from questionnaires.answers import Answer, Unknown
from riskportal.launcher.deployment import open_deployment
from scoring import inputs
from scoring.advice import Pathway, Purpose, advise
from scoring.guidelines import NICE
from scoring.kinds import Number, Privacy
from scoring.lab.nhanes.participants import in_words, to_people

# Each made-up person has one participant's body and another's health: see `_resampled`.
MULTIPLY = """
    CREATE TEMPORARY TABLE seeds AS
    SELECT row_number() OVER () - 1 AS place, answers, answers - %(quasi)s::text[] AS health,
        inputs, level
    FROM questionnaires_submission JOIN results_result
        ON submission_id = questionnaires_submission.id;
    CREATE INDEX ON seeds (place);
    ANALYZE seeds;
    WITH made AS (
        INSERT INTO questionnaires_submission (id, person, instrument_slug, answers, thorough,
            for_research, for_extracts, by_clinician, holder, code_hash, started_at, active_at,
            submitted_at)
        SELECT gen_random_uuid(), gen_random_uuid(), 'diabetes-risk',
            (SELECT answers FROM seeds WHERE place = n %% %(seeds)s)
                || (SELECT health FROM seeds WHERE place = (n + n / %(seeds)s * 97) %% %(seeds)s),
            false, true, true, false, '', n::text, at, at, at
        FROM generate_series(%(seeds)s, %(rows)s - 1) n,
            LATERAL (SELECT now() - interval '365 days' * (1 - n::float / %(rows)s) AS at) times
        RETURNING id, code_hash::int AS n
    )
    INSERT INTO results_result (submission_id, created_at, level, inputs, figures, report,
        instrument_version, policy_version)
    SELECT id, now(), level, inputs, '{}', '{}', '1', %(policy)s
    FROM made JOIN seeds ON place = (n + n / %(seeds)s * 97) %% %(seeds)s
"""


def _answer(column: str, value: str | float) -> Answer:
    item = inputs.BY_COLUMN[column]
    if not isinstance(item, Number):
        return Answer(value=value)
    unit = item.units[item.columns.index(column)].name
    return Answer(value=value, unit=unit, way=unit, typed={column: f"{value:g}"})


def store(frame: pd.DataFrame) -> None:
    """Save participants as finished checks, with every input that the main check would store."""
    from django.utils import timezone

    from questionnaires.catalogue import DIABETES_RISK
    from questionnaires.models import Submission
    from riskportal.results.models import Result

    unasked = {item.name: Answer(unknown=Unknown.NOT_ASKED) for item in DIABETES_RISK.inputs}
    levels = advise(to_people(frame), Pathway(Purpose.SCREENING), NICE).level
    results = []
    for row, level in zip(in_words(frame).to_dict("records"), levels, strict=True):
        record = {str(c): v for c, v in row.items() if c in inputs.BY_COLUMN and pd.notna(v)}
        given = {inputs.BY_COLUMN[c].name: _answer(c, value) for c, value in record.items()}
        submission = Submission(
            instrument_slug=DIABETES_RISK.slug,
            answers=unasked | given,
            for_research=True,
            for_extracts=True,
            submitted_at=timezone.now(),
        )
        submission.code_hash = submission.id.hex
        results.append(
            Result(
                submission=submission,
                level=int(level),
                inputs=record,
                figures={},
                report={},
                instrument_version="1",
                policy_version=NICE.version,
            )
        )
    Submission.objects.bulk_create([each.submission for each in results], batch_size=1000)
    Result.objects.bulk_create(results, batch_size=1000)


def fill(folder: Path, rows: int) -> None:
    from django.core.management import call_command
    from django.db import connection

    call_command("migrate", verbosity=0)
    frame = participants(folder)[:rows]
    store(frame)
    quasi = [item.name for item in inputs.ALL if item.privacy is Privacy.QUASI_IDENTIFIER]
    values = {"quasi": quasi, "seeds": len(frame), "rows": rows, "policy": NICE.version}
    with connection.cursor() as cursor:
        cursor.execute("SET session_replication_role = replica")  # skips the foreign keys' checks
        cursor.execute(MULTIPLY, values)
        cursor.execute("VACUUM ANALYZE")
        cursor.execute("CHECKPOINT")
        cursor.execute("SELECT avg(length(answers::text))::int FROM seeds")
        say(f"{rows:,} responses, with {cursor.fetchone()[0]:,} bytes of answers each")
    connection.close()
    connection.close_pool()


def measure(out: Path, options: list[str]) -> None:
    """In a process of its own, as an admin would run it. GNU time reports its peak memory."""
    manage = Path(__file__).parents[1] / "manage.py"
    timed = ["time", "--format", "%U s of processor in Python, peak %M kB"]
    command = ["export", out, "--overwrite", *options]
    started = time.perf_counter()
    subprocess.run([*timed, sys.executable, manage, *command], check=True)
    say(f"Exported in {time.perf_counter() - started:.1f} s")


def measure_workbook() -> None:
    from riskportal.data_admin.anonymising.facts import Facts
    from riskportal.data_admin.anonymising.files import write_file
    from riskportal.data_admin.anonymising.releasing import Frozen
    from riskportal.data_admin.models import Release
    from riskportal.data_admin.releases import files

    release, whole, part = Release.objects.get(), io.BytesIO(), io.BytesIO()
    files.write(release, files.PARQUET, whole)
    rows = next(pq.ParquetFile(whole).iter_batches(SAMPLE))
    pq.write_table(pa.table(rows), part)
    started = time.perf_counter()
    write_file(Frozen(part.getvalue(), cast(Facts, release.facts)), files.XLSX, io.BytesIO())
    seconds = time.perf_counter() - started
    say(f"xlsx of {len(rows):,} rows and {rows.num_columns} columns in {seconds:.1f} s")


def forget_releases() -> None:
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute("TRUNCATE programme_released, programme_release CASCADE")
    connection.close()
    connection.close_pool()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nhanes", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(scratch, "data")
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(DJANGO_SETTINGS_MODULE="riskportal.settings", RISKPORTAL_DATA=str(data))
        with open_deployment(data):
            django.setup()
            fill(options.nhanes, options.rows)
            for kind in ([], ["--extract"]):
                measure(Path(scratch, "release"), kind)
                measure_workbook()
                forget_releases()


if __name__ == "__main__":
    main()
