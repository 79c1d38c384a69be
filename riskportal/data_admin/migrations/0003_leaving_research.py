from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("programme", "0002_releases_and_snapshots")]

    operations = [
        migrations.RunSQL(
            """
            CREATE FUNCTION leave_research() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                -- Waits while a release makes its last check and commits: see releases/pool.py.
                PERFORM pg_advisory_xact_lock_shared(hashtext('leaving research'));
                IF TG_OP = 'DELETE' THEN
                    DELETE FROM programme_released WHERE submission_id = OLD.id;
                    IF FOUND THEN
                        INSERT INTO programme_released
                        SELECT id FROM questionnaires_submission WHERE person = OLD.person
                        FOR KEY SHARE
                        ON CONFLICT DO NOTHING;
                    END IF;
                END IF;
                RETURN NULL;
            END $$;
            CREATE TRIGGER erased AFTER DELETE ON questionnaires_submission
                FOR EACH ROW EXECUTE FUNCTION leave_research();
            CREATE TRIGGER withdrawn AFTER UPDATE OF for_research ON questionnaires_submission
                FOR EACH ROW WHEN (OLD.for_research AND NOT NEW.for_research)
                EXECUTE FUNCTION leave_research();
            """,
            reverse_sql="DROP FUNCTION leave_research() CASCADE",
        ),
    ]
