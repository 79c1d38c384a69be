from django.db import migrations, models


def _by_type(model: str) -> migrations.RunSQL:
    table = f"practices_{model}"
    return migrations.RunSQL(
        f"""
        ALTER TABLE {table} ALTER nhs_number TYPE jsonb
            USING jsonb_strip_nulls(jsonb_build_object('nhs', nullif(nhs_number, '')));
        ALTER TABLE {table} RENAME nhs_number TO identifiers;
        """,
        f"""
        ALTER TABLE {table} RENAME identifiers TO nhs_number;
        ALTER TABLE {table} ALTER nhs_number TYPE varchar(10)
            USING coalesce(nhs_number ->> 'nhs', '');
        """,
        state_operations=[
            migrations.RemoveField(model, "nhs_number"),
            migrations.AddField(
                model,
                "identifiers",
                models.JSONField(default=dict, help_text="Each number, by its type's key."),
            ),
        ],
    )


class Migration(migrations.Migration):
    dependencies = [("practices", "0013_face_to_face")]

    operations = [_by_type("identity"), _by_type("patient")]
