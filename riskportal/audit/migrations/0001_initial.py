import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import riskportal.audit.actions


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "action",
                    models.CharField(
                        choices=riskportal.audit.actions.action_choices, max_length=30
                    ),
                ),
                ("practice_id", models.UUIDField(null=True)),
                ("subject", models.UUIDField(null=True)),
                (
                    "actor",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "indexes": [
                    models.Index(fields=["practice_id", "id"], name="audit_by_practice"),
                    models.Index(
                        condition=models.Q(("practice_id", None)),
                        fields=["id"],
                        name="audit_of_no_practice",
                    ),
                    models.Index(fields=["practice_id", "actor", "id"], name="audit_by_actor"),
                    models.Index(fields=["practice_id", "action", "id"], name="audit_by_action"),
                    models.Index(fields=["subject"], name="audit_by_subject"),
                ],
            },
        ),
    ]
