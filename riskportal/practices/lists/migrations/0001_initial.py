import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("practices", "0008_ods_code_and_erased_reviews"),
    ]

    operations = [
        migrations.CreateModel(
            name="HeldList",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("content", models.BinaryField()),
                ("expires_at", models.DateTimeField()),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="practices.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ListMapping",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mapping",
                    models.JSONField(
                        default=dict, help_text="As in the file that --mapping takes."
                    ),
                ),
                (
                    "titles",
                    models.JSONField(
                        default=list, help_text="Of the list that staff last checked."
                    ),
                ),
                (
                    "practice",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="practices.practice",
                    ),
                ),
            ],
        ),
    ]
