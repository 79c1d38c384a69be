"""Blood sugar results that practices entered for people in the pool, and who still awaits one."""

from datetime import datetime
from typing import Any

from django.db import connection
from django.utils import timezone

from riskportal.data_admin.anonymising.columns import OUTCOME_DAYS, OUTCOMES
from riskportal.practices.measurements import BY_COLUMN
from riskportal.practices.models import Decision
from scoring.advice import Level

Results = dict[str, dict[int, float]]
"""By column, then by person, in the column's unit."""

# The first wording of the consent question named only the person's own answers.
_COVERED = """
    WITH covered AS (
        SELECT pool.person, submitted_on, advice, kept_for, patient_id
        FROM questionnaires_submission submission
        JOIN practices_review review ON review.id = kept_for
        JOIN scratch_pool pool ON pool.id = submission.id
        WHERE (answers->'research_consent'->>'revision')::int >= 2
    )
"""
_FIRST_RESULTS = """
    SELECT DISTINCT ON (person) person, "column", value
    FROM covered JOIN practices_measurement measurement USING (patient_id)
    WHERE "column" = ANY(%(columns)s) AND recorded_by_id IS NOT NULL AND recorded_at <= %(by)s
        AND taken_on BETWEEN submitted_on AND submitted_on + %(days)s
    ORDER BY person, taken_on, measurement.id
"""
# A test is due if one was arranged, or if one may be since the practice has yet to decide.
_TEST_DUE = """
    SELECT DISTINCT person FROM covered
    WHERE submitted_on + %(days)s >= %(day)s AND coalesce(
        (
            SELECT bool_or(action = %(arranged)s) FROM practices_decision
            WHERE review_id = kept_for AND decided_at <= %(by)s
        ),
        advice >= %(level)s
    )
"""


def first_results(answered_by: datetime) -> Results:
    """Each person's first result of each test after a check that they sent."""
    results: Results = {}
    with connection.cursor() as cursor:
        for outcome, item in OUTCOMES.items():
            values: dict[str, Any] = {
                "columns": list(item.columns),
                "by": answered_by,
                "days": OUTCOME_DAYS,
            }
            cursor.execute(_COVERED + _FIRST_RESULTS, values)
            results[outcome.name] = {
                person: BY_COLUMN[column][1].to_first(value) for person, column, value in cursor
            }
    return results


def hold_back_awaiting(answered_by: datetime, results: Results) -> int:
    """Remove and count those whose result may yet come, since nobody is released twice."""
    values: dict[str, Any] = {
        "by": answered_by,
        "day": timezone.localdate(answered_by),
        "days": OUTCOME_DAYS,
        "arranged": Decision.Action.BLOOD_TEST.value,
        "level": int(Level.BLOOD_TEST),
    }
    with connection.cursor() as cursor:
        cursor.execute(_COVERED + _TEST_DUE, values)
        awaiting = {person for (person,) in cursor}.difference(*results.values())
        cursor.execute(
            "DELETE FROM scratch_pool WHERE person IN (SELECT unnest(%s::bigint[]))",
            [list(awaiting)],
        )
    return len(awaiting)
