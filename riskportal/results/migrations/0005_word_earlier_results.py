"""Gives earlier results the wording, horizons and deadlines that 0.2.0 looked up in its code."""

import json
from pathlib import Path

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

HOURS = {
    "Now": 0,
    "Today": 12,
    "Within 24 hours": 24,
    "Within 2 days": 48,
    "Within a week": 7 * 24,
    "Within a week, if you are worried": 7 * 24,
    "Within 2 weeks": 14 * 24,
    "Within a month": 30 * 24,
    "Within a month, unless you have had a review this year": 30 * 24,
}
ACTIONS_BY_RULE_OR_LEVEL = {
    "result_in_high_risk_band": "prevention",
    "emergency": "phone_now",
    "same_day": "contact_today",
    "see_gp": "appointment",
    "blood_test": "blood_test",
    "self_care": "no_action",
}
COMPLETE_RESULTS = """
    UPDATE results_result SET
        figures = (
            SELECT coalesce(jsonb_object_agg(key, value || coalesce(
                %(models)s::jsonb -> key,
                jsonb_build_object('title', key, 'outcome', key, 'horizon_years', NULL)
            )), '{}')
            FROM jsonb_each(figures)
        ),
        report = jsonb_set(report, '{advice}', (
            SELECT coalesce(jsonb_agg(
                (value - 'source') || jsonb_build_object(
                    'within_hours', %(hours)s::jsonb -> (value ->> 'deadline'),
                    'finding', upper(left(value ->> 'note', 1)) || substr(value ->> 'note', 2),
                    'practice_action', coalesce(
                        %(actions)s::jsonb -> (value ->> 'rule'),
                        %(actions)s::jsonb -> (value ->> 'level')
                    )
                )
                ORDER BY ordinality
            ), '[]')
            FROM jsonb_array_elements(report -> 'advice') WITH ORDINALITY
        ))
"""


def word_earlier_results(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    released = json.loads(Path(__file__).with_name("wording_0_2_0.json").read_text("utf-8"))
    questions = released["questions"]
    results = apps.get_model("results", "Result").objects
    used = results.values_list("submission__instrument_slug", "instrument_version").distinct()
    for slug, version in used:
        instrument = released["instruments"].get(slug, {"title": slug, "keys": []})
        apps.get_model("results", "Wording").objects.create(
            instrument_slug=slug,
            version=version,
            title=instrument["title"],
            questions=[questions[key] for key in instrument["keys"]],
            added=[each for key, each in questions.items() if key not in instrument["keys"]],
        )
    values = {
        "models": json.dumps(released["models"]),
        "hours": json.dumps(HOURS),
        "actions": json.dumps(ACTIONS_BY_RULE_OR_LEVEL),
    }
    with schema_editor.connection.cursor() as cursor:
        cursor.execute("ALTER TABLE results_result DISABLE TRIGGER never_updated")
        cursor.execute(COMPLETE_RESULTS, values)
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")
        cursor.execute("ALTER TABLE results_result ENABLE TRIGGER never_updated")


class Migration(migrations.Migration):
    dependencies = [("results", "0004_wording")]

    operations = [migrations.RunPython(word_earlier_results)]
