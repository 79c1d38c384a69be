import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("programme", "0001_initial"),
        ("questionnaires", "0002_standing"),
    ]

    operations = [
        migrations.CreateModel(
            name="Release",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(
                        help_text="Given when frozen.", null=True, unique=True
                    ),
                ),
                ("k", models.PositiveIntegerField()),
                (
                    "columns",
                    models.JSONField(help_text="Names, or null for the usual ones.", null=True),
                ),
                (
                    "answered_by",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Later responses wait."
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("previewing", "Being previewed"),
                            ("previewed", "Previewed"),
                            ("freezing", "Being frozen"),
                            ("frozen", "Frozen"),
                            ("failed", "Not made"),
                        ],
                        max_length=12,
                    ),
                ),
                ("percent_done", models.PositiveSmallIntegerField(default=0)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failure", models.TextField(blank=True)),
                ("facts", models.JSONField(null=True)),
                (
                    "true_of_everyone",
                    models.JSONField(default=list, help_text="Labels of the columns left out."),
                ),
                ("frozen_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Released",
            fields=[
                (
                    "submission",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="questionnaires.submission",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("section", models.SlugField(primary_key=True, serialize=False)),
                (
                    "figures",
                    models.JSONField(help_text="Null while there are too few to show.", null=True),
                ),
                ("records", models.PositiveIntegerField(help_text="Exact, so never shown.")),
                ("taken_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Workbook",
            fields=[
                (
                    "release",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="programme.release",
                    ),
                ),
                ("percent_done", models.PositiveSmallIntegerField(default=0)),
                ("is_ready", models.BooleanField(default=False)),
                ("failure", models.TextField(blank=True)),
            ],
        ),
        migrations.CreateModel(
            name="FilePiece",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("position", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
                (
                    "release",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="programme.release",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("release", "name", "position"), name="piece_once"
                    )
                ],
            },
        ),
    ]
