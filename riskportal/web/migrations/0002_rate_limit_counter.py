from django.db import migrations

# A queued job is found by its function's module. The queue's table is absent in a new database.
RENAME_QUEUED_JOBS = r"""
    DO $$ BEGIN IF to_regclass('procrastinate_jobs') IS NOT NULL THEN
        UPDATE procrastinate_jobs SET task_name = regexp_replace(
            regexp_replace(task_name, '^riskportal\.programme\.', 'riskportal.data_admin.'),
            '^riskportal\.tasks\.', 'riskportal.launcher.tasks.'
        );
    END IF; END $$
"""


class Migration(migrations.Migration):
    dependencies = [("riskportal", "0001_initial")]

    operations = [
        migrations.RenameModel("Tally", "RateLimitCounter"),
        migrations.RunSQL([RENAME_QUEUED_JOBS]),
        # The questionnaires app takes this table over in its next migration.
        migrations.AlterModelTable("EarlierCode", "questionnaires_earliercode"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("EarlierCode")]
        ),
    ]
