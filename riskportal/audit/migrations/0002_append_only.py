from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("audit", "0001_initial")]

    operations = [
        migrations.RunSQL(
            """
            CREATE FUNCTION refuse_audit_change() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN
                RAISE integrity_constraint_violation USING MESSAGE = 'The audit log is append-only';
            END $$;
            CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entry
                FOR EACH STATEMENT EXECUTE FUNCTION refuse_audit_change();
            -- Otherwise a session could skip it by posing as a replica.
            ALTER TABLE audit_entry ENABLE ALWAYS TRIGGER append_only;
            """,
            reverse_sql="DROP FUNCTION refuse_audit_change() CASCADE",
        ),
    ]
