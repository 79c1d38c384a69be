"""Earlier results held a number of months, which counted from the day of the result."""

from django.conf import settings
from django.db import migrations

DATE_EACH_RECHECK = """
    UPDATE results_result SET report = (report - 'recheck_months') || jsonb_build_object(
        'recheck_on',
        (
            (created_at AT TIME ZONE %s)
            + make_interval(months => (report ->> 'recheck_months')::int)
        )::date
    )
    WHERE report ? 'recheck_months'
"""


class Migration(migrations.Migration):
    dependencies = [("results", "0005_word_earlier_results")]

    operations = [
        migrations.RunSQL(
            [
                "ALTER TABLE results_result DISABLE TRIGGER never_updated",
                (DATE_EACH_RECHECK, [settings.TIME_ZONE]),
                "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED",
                "ALTER TABLE results_result ENABLE TRIGGER never_updated",
            ]
        )
    ]
