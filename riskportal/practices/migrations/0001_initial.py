import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("results", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "patient",
                    models.UUIDField(
                        db_index=True,
                        default=uuid.uuid4,
                        help_text="Shared by one patient's reviews.",
                    ),
                ),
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
                ("sent_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("waiting_since", models.DateTimeField(default=django.utils.timezone.now)),
                ("due_at", models.DateTimeField()),
                (
                    "read_at",
                    models.DateTimeField(help_text="When a clinician first opened it.", null=True),
                ),
                ("opened_at", models.DateTimeField(null=True)),
                ("alerted_at", models.DateTimeField(null=True)),
                ("closed_at", models.DateTimeField(null=True)),
                ("recall_on", models.DateField(null=True)),
                ("is_recall", models.BooleanField(default=False)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=1, help_text="Counts changes, to catch clashes."
                    ),
                ),
                (
                    "result",
                    models.OneToOneField(
                        help_text="The result that was sent, or a clinician's latest correction of it.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="results.result",
                    ),
                ),
                (
                    "sent_result",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="review",
                        to="results.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[("clinician", "Clinician"), ("manager", "Practice manager")],
                        max_length=20,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Practice",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "slug",
                    models.SlugField(
                        help_text="The end of the practice's link.",
                        unique=True,
                        verbose_name="link name",
                    ),
                ),
                ("address", models.TextField(help_text="For the letterhead.", max_length=300)),
                ("phone", models.CharField(max_length=25)),
                (
                    "review_days",
                    models.PositiveSmallIntegerField(
                        default=7,
                        help_text="What patients are promised. Urgent results are due sooner.",
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(28),
                        ],
                        verbose_name="days to review a result",
                    ),
                ),
                ("paused", models.BooleanField(default=False, verbose_name="pause intake")),
                (
                    "inbox_owner",
                    models.OneToOneField(
                        blank=True,
                        help_text="Answers for the inbox, and is alerted to unread urgent results.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="owned_inbox",
                        to="practices.membership",
                    ),
                ),
            ],
            options={
                "ordering": ["name"],
            },
        ),
        migrations.CreateModel(
            name="Identity",
            fields=[
                (
                    "review",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="practices.review",
                    ),
                ),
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
                    "matched_at",
                    models.DateTimeField(help_text="When staff confirmed who this is.", null=True),
                ),
                (
                    "family_first",
                    models.CharField(db_collation="C", editable=False, max_length=200),
                ),
                ("given_first", models.CharField(db_collation="C", editable=False, max_length=200)),
                (
                    "matched_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "practice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="practices.practice",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "identities",
            },
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("no_action", "No action needed"),
                            ("blood_test", "Arrange a blood test"),
                            ("appointment", "Offer an appointment"),
                            ("prevention", "Refer to the prevention programme"),
                            ("specialist", "Refer to a specialist"),
                            ("contacted", "Contacted the patient today"),
                            ("not_ours", "Not our patient"),
                        ],
                        max_length=20,
                    ),
                ),
                ("note", models.TextField(blank=True, help_text="For the practice only.")),
                ("message", models.TextField(blank=True, help_text="Shown to the patient.")),
                ("recall_on", models.DateField(blank=True, null=True)),
                ("decided_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "decided_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="decisions",
                        to="practices.review",
                    ),
                ),
            ],
            options={
                "ordering": ["-decided_at"],
            },
        ),
        migrations.AddField(
            model_name="review",
            name="assigned_to",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="practices.membership",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="opened_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="practices.membership",
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="practice",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reviews",
                to="practices.practice",
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="practice",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="memberships",
                to="practices.practice",
            ),
        ),
        migrations.CreateModel(
            name="CheckInvitation",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("instrument_slug", models.SlugField(db_index=False)),
                ("secret_hash", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="practices.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ApiToken",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(help_text="The system that will use it.", max_length=60)),
                ("secret_hash", models.CharField(max_length=64, unique=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("last_used_at", models.DateTimeField(null=True)),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "practice",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to="practices.practice",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Carer",
            fields=[
                (
                    "identity",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="practices.identity",
                    ),
                ),
                ("name", models.CharField(max_length=160)),
                ("phone", models.CharField(max_length=25)),
                ("relationship", models.CharField(max_length=60)),
            ],
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["practice", "-level", "waiting_since", "id"],
                name="inbox",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None), _negated=True),
                fields=["practice", "-closed_at"],
                name="filed",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(fields=["practice", "changed_at", "id"], name="review_changes"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("recall_on__isnull", False)),
                fields=["practice", "recall_on"],
                name="recalls",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None), ("level__gte", 2), ("read_at", None)),
                fields=["waiting_since"],
                name="unread_reviews",
            ),
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("user", "practice"), name="one_role_each"),
        ),
        migrations.AddIndex(
            model_name="identity",
            index=models.Index(fields=["practice", "family_first"], name="identity_family_first"),
        ),
        migrations.AddIndex(
            model_name="identity",
            index=models.Index(fields=["practice", "given_first"], name="identity_given_first"),
        ),
        migrations.AddIndex(
            model_name="identity",
            index=models.Index(fields=["practice", "date_of_birth"], name="identity_date_of_birth"),
        ),
        migrations.AddIndex(
            model_name="identity",
            index=models.Index(fields=["practice", "postcode"], name="identity_postcode"),
        ),
        migrations.AddIndex(
            model_name="identity",
            index=models.Index(fields=["practice", "nhs_number"], name="identity_nhs_number"),
        ),
    ]
