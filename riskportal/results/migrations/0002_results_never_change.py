from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("results", "0001_initial")]

    operations = [
        migrations.RunSQL(
            """
            CREATE FUNCTION refuse_result_update() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'A result is never updated';
            END $$;
            CREATE TRIGGER never_updated BEFORE UPDATE ON results_result
                FOR EACH ROW EXECUTE FUNCTION refuse_result_update();
            """,
            reverse_sql="DROP FUNCTION refuse_result_update() CASCADE",
        ),
    ]
