import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("practices", "0012_review_draft"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Campaign",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "active_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="Of the last upload, invitation or referral.",
                    ),
                ),
                (
                    "invited_at",
                    models.DateTimeField(help_text="Of the last invitations.", null=True),
                ),
                (
                    "referred_at",
                    models.DateTimeField(help_text="Of the last referrals in bulk.", null=True),
                ),
                (
                    "caught_up_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When statuses were last brought into line with the inbox.",
                    ),
                ),
                (
                    "counts",
                    models.JSONField(help_text="Of each list. Emptied by any change.", null=True),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="campaigns",
                        to="practices.practice",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("record_number", models.CharField(default="", max_length=40)),
                ("address", models.CharField(default="", max_length=300)),
                ("email", models.CharField(default="", max_length=254)),
                (
                    "record",
                    models.JSONField(
                        help_text="What uploads say, by column, as in a file to score."
                    ),
                ),
                (
                    "faults",
                    models.TextField(default="", help_text="What could not be read in their row."),
                ),
                (
                    "group",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (1, "Act now"),
                            (2, "Test"),
                            (3, "Ask to fill in the check"),
                            (4, "Too little known"),
                            (5, "No need"),
                            (6, "Excluded"),
                        ]
                    ),
                ),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        help_text="Of the advice that the record calls for."
                    ),
                ),
                ("reason", models.TextField()),
                ("risk", models.FloatField(help_text="Of undiagnosed diabetes.", null=True)),
                ("priority", models.FloatField(help_text="The highest comes first in its group.")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("listed", "Not invited"),
                            ("invited", "Invited"),
                            ("answered", "Answered"),
                            ("tested", "Tested"),
                            ("referred", "Referred"),
                            ("diagnosed", "Diagnosed"),
                            ("declined", "Declined"),
                        ],
                        default="listed",
                        max_length=10,
                    ),
                ),
                ("listed_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("invited_at", models.DateTimeField(null=True)),
                ("answered_at", models.DateTimeField(null=True)),
                (
                    "awaits_test",
                    models.BooleanField(default=False, help_text="Advised one, and has had none."),
                ),
                ("tested_on", models.DateField(null=True)),
                (
                    "finding",
                    models.CharField(
                        choices=[
                            ("not_raised", "Not raised"),
                            ("high_risk", "High-risk band"),
                            ("diabetes_range", "Diabetes range"),
                        ],
                        default="",
                        max_length=20,
                    ),
                ),
                ("is_eligible", models.BooleanField(help_text="For the prevention programme.")),
                ("referred_at", models.DateTimeField(null=True)),
                (
                    "referred_in_bulk",
                    models.BooleanField(default=False, help_text="And not by a decision."),
                ),
                ("diagnosed_at", models.DateTimeField(null=True)),
                ("declined_at", models.DateTimeField(null=True)),
                ("link_secret", models.CharField(default="", max_length=20)),
                ("link_expires_at", models.DateTimeField(null=True)),
                ("wrong_dates", models.PositiveSmallIntegerField(default=0)),
                (
                    "person",
                    models.UUIDField(help_text="Of the checks that their link started.", null=True),
                ),
                (
                    "for_inbox",
                    models.BooleanField(
                        default=False,
                        help_text="An upload brought something that a clinician has yet to get.",
                    ),
                ),
                ("refreshed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to="practices.patient",
                    ),
                ),
                (
                    "referred_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        help_text="The latest.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="practices.review",
                    ),
                ),
                (
                    "uploaded_by",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="practices.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PrintRun",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("invitation", "Invitation letters"),
                            ("test_reminder", "Blood test reminders"),
                            ("referral", "Referral letters"),
                        ],
                        max_length=20,
                    ),
                ),
                ("participants", models.JSONField(help_text="Their ids, in order.")),
                ("site", models.CharField(help_text="What links start with.", max_length=200)),
                ("total", models.PositiveIntegerField()),
                ("printed", models.PositiveIntegerField(default=0)),
                ("has_failed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="print_runs",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at"],
            },
        ),
        migrations.CreateModel(
            name="PrintedFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "start",
                    models.PositiveIntegerField(
                        help_text="How many of the run's letters come before it."
                    ),
                ),
                ("pdf", models.BinaryField()),
                (
                    "run",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="files",
                        to="campaigns.printrun",
                    ),
                ),
            ],
            options={
                "ordering": ["start"],
            },
        ),
        migrations.AddConstraint(
            model_name="campaign",
            constraint=models.UniqueConstraint(fields=("practice", "name"), name="campaign_name"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["campaign", "group", "-priority", "id"], name="participants_ranked"
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                fields=["campaign", "status", "group", "-priority", "id"],
                name="participants_by_status",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("invited_at__isnull", False)),
                fields=["campaign", "invited_at", "group", "-priority", "id"],
                name="participants_invited",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("awaits_test", True)),
                fields=["campaign", "group", "-priority", "id"],
                name="awaits_test",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("is_eligible", True)),
                fields=["campaign", "group", "-priority", "id"],
                name="is_eligible",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("for_inbox", True)),
                fields=["campaign", "group", "-priority", "id"],
                name="for_inbox",
            ),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(fields=["record_number"], name="record_numbers"),
        ),
        migrations.AddIndex(
            model_name="participant",
            index=models.Index(
                condition=models.Q(("person__isnull", False)),
                fields=["person"],
                name="participant_person",
            ),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("patient", "campaign"), name="listed_once"),
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("link_secret", ""), _negated=True),
                fields=("link_secret",),
                name="personal_links",
            ),
        ),
        migrations.AddConstraint(
            model_name="printedfile",
            constraint=models.UniqueConstraint(fields=("run", "start"), name="printed_once"),
        ),
    ]
