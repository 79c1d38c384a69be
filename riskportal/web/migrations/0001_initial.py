import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [("questionnaires", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "key",
                    models.UUIDField(
                        help_text="A keyed hash of the limit and the client.",
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("count", models.PositiveIntegerField()),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        # Counting then waits for no disk, and leaves no address in the write-ahead log.
        migrations.RunSQL("ALTER TABLE riskportal_tally SET UNLOGGED", migrations.RunSQL.noop),
        migrations.CreateModel(
            name="EarlierCode",
            fields=[
                ("code_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "submission",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earlier_codes",
                        to="questionnaires.submission",
                    ),
                ),
            ],
        ),
    ]
