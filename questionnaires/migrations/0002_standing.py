import uuid

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("questionnaires", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Approval",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("policy_version", models.CharField(max_length=32)),
                ("model_version", models.CharField(max_length=60)),
                ("threshold", models.FloatField()),
                ("name", models.CharField(max_length=100)),
                ("role", models.CharField(max_length=100)),
                ("approved_on", models.DateField()),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("revoked_at", models.DateTimeField(null=True)),
            ],
            options={
                "ordering": ["-recorded_at"],
            },
        ),
        migrations.CreateModel(
            name="ClosedCheck",
            fields=[
                ("slug", models.SlugField(primary_key=True, serialize=False)),
            ],
        ),
    ]
