import uuid

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("programme", "0003_leaving_research")]

    operations = [
        migrations.CreateModel(
            name="Erasure",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "action",
                    models.CharField(
                        choices=[("erase", "Erase"), ("withdraw", "Withdraw")], max_length=10
                    ),
                ),
                (
                    "subjects",
                    models.JSONField(help_text="Lists of random ids, by what they are the ids of."),
                ),
            ],
        ),
    ]
