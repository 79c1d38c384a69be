import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Submission",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("instrument_slug", models.SlugField(db_index=False)),
                ("answers", models.JSONField(default=dict)),
                (
                    "thorough",
                    models.BooleanField(
                        default=False, help_text="Ask every question that could help."
                    ),
                ),
                (
                    "person",
                    models.UUIDField(
                        db_index=True,
                        default=uuid.uuid4,
                        help_text="Shared by checks that follow each other.",
                    ),
                ),
                (
                    "invited_by",
                    models.UUIDField(help_text="The practice whose link started it.", null=True),
                ),
                (
                    "kept_for",
                    models.UUIDField(help_text="The practice's review that holds it.", null=True),
                ),
                ("for_research", models.BooleanField(default=False)),
                (
                    "by_clinician",
                    models.BooleanField(default=False, help_text="A correction, and not a visit."),
                ),
                (
                    "holder",
                    models.CharField(
                        blank=True,
                        help_text="Hash of the cookie of the browser that has it open.",
                        max_length=64,
                    ),
                ),
                ("code_hash", models.CharField(max_length=64)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("active_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("submitted_at", models.DateTimeField(null=True)),
                (
                    "follows",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="followers",
                        to="questionnaires.submission",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["holder"], name="submission_holder"),
                    models.Index(
                        condition=models.Q(("kept_for__isnull", False)),
                        fields=["kept_for"],
                        name="kept",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("code_hash",), name="submission_code")
                ],
            },
        ),
    ]
