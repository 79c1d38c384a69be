from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("riskportal", "0002_rate_limit_counter")]

    operations = [
        migrations.CreateModel(
            name="FormReceipt",
            fields=[
                (
                    "form",
                    models.CharField(
                        help_text="A keyed hash of its address and fields.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "browser",
                    models.CharField(
                        db_index=True, help_text="A keyed hash of the CSRF cookie.", max_length=64
                    ),
                ),
                (
                    "response",
                    models.BinaryField(
                        help_text="Encrypted with a key that needs the form. "
                        "None until it is answered.",
                        null=True,
                    ),
                ),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        # A receipt then waits for no disk, and reaches neither the write-ahead log nor a backup.
        migrations.RunSQL(
            "ALTER TABLE riskportal_formreceipt SET UNLOGGED", migrations.RunSQL.noop
        ),
    ]
