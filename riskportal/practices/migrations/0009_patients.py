import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0008_ods_code_and_erased_reviews"),
        ("results", "0005_word_earlier_results"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("typed", models.JSONField(default=dict, help_text="By the name of each field.")),
                ("saved_at", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            name="Measurement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "column",
                    models.CharField(
                        help_text="As in a file, such as hba1c_mmol_mol.", max_length=40
                    ),
                ),
                ("value", models.FloatField()),
                ("taken_on", models.DateField(help_text="Empty if nobody said.", null=True)),
                ("is_date_rough", models.BooleanField(default=False)),
                (
                    "source",
                    models.CharField(
                        choices=[
                            ("self_reported", "Self-reported"),
                            ("record", "The record"),
                            ("laboratory", "Laboratory"),
                            ("point_of_care", "Point of care"),
                            ("clinician", "Clinician"),
                        ],
                        max_length=20,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("text", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Patient",
            fields=[
                ("given_name", models.CharField(blank=True, max_length=80)),
                ("family_name", models.CharField(max_length=80)),
                ("date_of_birth", models.DateField()),
                ("postcode", models.CharField(max_length=10)),
                ("phone", models.CharField(max_length=25)),
                (
                    "nhs_number",
                    models.CharField(blank=True, max_length=10, verbose_name="NHS number"),
                ),
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "from_record",
                    models.BooleanField(
                        default=False,
                        help_text="The details are the practice's own, and not from a sent result.",
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Recall",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_on", models.DateField()),
                (
                    "in_inbox",
                    models.BooleanField(
                        default=False, help_text="It fell due, and opened a review."
                    ),
                ),
                ("ended_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="SearchTerm",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("term", models.CharField(db_collation="C", max_length=200)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="identity",
            name="identity_family_first",
        ),
        migrations.RemoveIndex(
            model_name="identity",
            name="identity_given_first",
        ),
        migrations.RemoveIndex(
            model_name="identity",
            name="identity_date_of_birth",
        ),
        migrations.RemoveIndex(
            model_name="identity",
            name="identity_postcode",
        ),
        migrations.RemoveIndex(
            model_name="identity",
            name="identity_nhs_number",
        ),
        migrations.RemoveIndex(
            model_name="review",
            name="inbox",
        ),
        migrations.RemoveIndex(
            model_name="review",
            name="recalls",
        ),
        migrations.RemoveIndex(
            model_name="review",
            name="assigned",
        ),
        migrations.RemoveIndex(
            model_name="review",
            name="recalled",
        ),
        migrations.AddField(
            model_name="decision",
            name="filing",
            field=models.UUIDField(
                db_index=True,
                default=uuid.uuid4,
                help_text="Shared by those made, and undone, together.",
            ),
        ),
        migrations.AddField(
            model_name="decision",
            name="review_version",
            field=models.PositiveIntegerField(
                default=0,
                help_text="It can be undone only while the review is still at this version.",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="in_flood",
            field=models.BooleanField(
                default=False, help_text="One of very many from its network."
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="network",
            field=models.UUIDField(
                help_text="A keyed hash of where it came from, which is forgotten after a day.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="reason",
            field=models.TextField(blank=True, help_text="A few words on why it has this level."),
        ),
        migrations.AddField(
            model_name="review",
            name="suggestion",
            field=models.CharField(
                blank=True,
                choices=[
                    ("no_action", "No action needed"),
                    ("blood_test", "Arrange a blood test"),
                    ("appointment", "Offer an appointment"),
                    ("prevention", "Refer to the prevention programme"),
                    ("specialist", "Refer to a specialist"),
                    ("contacted", "Contacted the patient today"),
                    ("not_ours", "Not our patient"),
                    ("set_aside", "Set aside as made up"),
                ],
                help_text="An urgent result has none, so that it cannot be filed by reflex.",
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="decision",
            name="action",
            field=models.CharField(
                choices=[
                    ("no_action", "No action needed"),
                    ("blood_test", "Arrange a blood test"),
                    ("appointment", "Offer an appointment"),
                    ("prevention", "Refer to the prevention programme"),
                    ("specialist", "Refer to a specialist"),
                    ("contacted", "Contacted the patient today"),
                    ("not_ours", "Not our patient"),
                    ("set_aside", "Set aside as made up"),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="decision",
            name="recall_on",
            field=models.DateField(
                blank=True,
                help_text="As it then was. The patient holds the one that stands.",
                null=True,
            ),
        ),
        migrations.AlterField(
            model_name="review",
            name="is_recall",
            field=models.BooleanField(default=False, help_text="A recall last opened it."),
        ),
        migrations.AddField(
            model_name="draft",
            name="author",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="draft",
            name="review",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="drafts",
                to="practices.review",
            ),
        ),
        migrations.AddField(
            model_name="measurement",
            name="recorded_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="measurement",
            name="review",
            field=models.ForeignKey(
                help_text="The result that it came with, and leaves with if that is separated.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.review",
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="recorded_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="review",
            field=models.ForeignKey(
                help_text="The result that it came with, and leaves with if that is separated.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.review",
            ),
        ),
        migrations.AddField(
            model_name="patient",
            name="practice",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="patients",
                to="practices.practice",
            ),
        ),
        migrations.AddField(
            model_name="note",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.patient",
            ),
        ),
        migrations.AddField(
            model_name="measurement",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.patient",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["practice", "in_flood", "-level", "waiting_since", "id"],
                name="inbox",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["assigned_to", "practice", "in_flood", "-level", "waiting_since", "id"],
                name="assigned",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None), ("is_recall", True)),
                fields=["practice", "in_flood", "-level", "waiting_since", "id"],
                name="recalled",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None), ("level__gte", 3)),
                fields=["practice", "in_flood", "-level", "waiting_since", "id"],
                name="urgent",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("network__isnull", False)),
                fields=["network", "sent_at"],
                name="networks",
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="ended_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="practices.decision",
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.patient",
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="practice",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="recalls",
                to="practices.practice",
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="recorded_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="review",
            field=models.ForeignKey(
                help_text="The result that it came with, and leaves with if that is separated.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="practices.review",
            ),
        ),
        migrations.AddField(
            model_name="recall",
            name="set_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="practices.decision",
            ),
        ),
        migrations.AddField(
            model_name="searchterm",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="search_terms",
                to="practices.patient",
            ),
        ),
        migrations.AddField(
            model_name="searchterm",
            name="practice",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="practices.practice",
            ),
        ),
        migrations.AddConstraint(
            model_name="draft",
            constraint=models.UniqueConstraint(fields=("review", "author"), name="one_draft_each"),
        ),
        migrations.AddIndex(
            model_name="recall",
            index=models.Index(
                condition=models.Q(("ended_at", None), ("in_inbox", False)),
                fields=["practice", "due_on", "id"],
                name="recalls_to_come",
            ),
        ),
        migrations.AddIndex(
            model_name="searchterm",
            index=models.Index(fields=["practice", "term"], name="search_terms"),
        ),
    ]
