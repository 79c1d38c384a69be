import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0007_every_token_has_an_end"),
    ]

    operations = [
        migrations.AddField(
            model_name="practice",
            name="ods_code",
            field=models.CharField(
                blank=True,
                help_text="The NHS's code for the practice, such as A12345. Clinical systems match on it.",
                max_length=10,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A[A-Z0-9]{3,10}\\Z", "Enter an ODS code of 3 to 10 letters and numbers"
                    )
                ],
                verbose_name="ODS code",
            ),
        ),
        migrations.CreateModel(
            name="ErasedReview",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        editable=False, help_text="The review's.", primary_key=True, serialize=False
                    ),
                ),
                (
                    "changed_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When it was erased."
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                (
                    "practice",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="erased_reviews",
                        to="practices.practice",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["practice", "changed_at", "id"], name="review_erasures")
                ],
            },
        ),
    ]
