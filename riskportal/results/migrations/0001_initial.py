import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("questionnaires", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (0, "self_care"),
                            (1, "blood_test"),
                            (2, "see_gp"),
                            (3, "same_day"),
                            (4, "emergency"),
                        ]
                    ),
                ),
                ("inputs", models.JSONField(help_text="Values by column, as in a file to score.")),
                (
                    "figures",
                    models.JSONField(
                        help_text="By model: figure, range, notes, version and status."
                    ),
                ),
                (
                    "report",
                    models.JSONField(
                        help_text="The page and letter, in the words that the person read."
                    ),
                ),
                ("instrument_version", models.CharField(max_length=32)),
                ("policy_version", models.CharField(max_length=32)),
                (
                    "previous",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        help_text="The result that this one corrects or narrows down.",
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="results.result",
                    ),
                ),
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, to="questionnaires.submission"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Withdrawal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("model_name", models.CharField(max_length=60)),
                ("version", models.CharField(max_length=60)),
                ("reason", models.TextField(help_text="Shown to every practice.", max_length=1000)),
                ("withdrawn_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("model_name", "version"), name="withdrawn_once")
                ],
            },
        ),
    ]
