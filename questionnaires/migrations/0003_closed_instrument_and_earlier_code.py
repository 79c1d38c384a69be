import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("questionnaires", "0002_standing"), ("riskportal", "0002_rate_limit_counter")]

    operations = [
        migrations.RenameModel("ClosedCheck", "ClosedInstrument"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="EarlierCode",
                    fields=[
                        (
                            "code_hash",
                            models.CharField(max_length=64, primary_key=True, serialize=False),
                        ),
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
        ),
    ]
