from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practices", "0006_inbox_filters")]

    operations = [
        # These were promised to last until they are revoked.
        migrations.RunSQL(
            "UPDATE practices_apitoken SET expires_at = '9999-01-01' WHERE expires_at IS NULL;"
            "SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED",
            migrations.RunSQL.noop,
        ),
        migrations.AlterField("apitoken", "expires_at", models.DateTimeField()),
    ]
