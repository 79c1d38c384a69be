import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    """Takes over the table that the results app has renamed."""

    dependencies = [
        ("questionnaires", "0003_closed_instrument_and_earlier_code"),
        ("results", "0003_hand_over_withdrawal"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Withdrawal",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("model_name", models.CharField(max_length=60)),
                        ("version", models.CharField(max_length=60)),
                        (
                            "reason",
                            models.TextField(help_text="Shown to every practice.", max_length=1000),
                        ),
                        ("withdrawn_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ],
                    options={
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("model_name", "version"), name="withdrawn_once"
                            )
                        ]
                    },
                )
            ]
        )
    ]
