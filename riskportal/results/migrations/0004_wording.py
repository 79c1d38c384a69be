from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("results", "0003_hand_over_withdrawal")]

    operations = [
        migrations.CreateModel(
            name="Wording",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("instrument_slug", models.SlugField(db_index=False)),
                ("version", models.CharField(max_length=32)),
                ("title", models.TextField()),
                (
                    "questions",
                    models.JSONField(
                        help_text="Every question, as `questionnaires.wording` has it."
                    ),
                ),
                (
                    "added",
                    models.JSONField(
                        help_text="Other instruments' questions that a correction answered."
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("instrument_slug", "version"), name="worded_once"
                    )
                ]
            },
        ),
        migrations.AddField(
            "result", "guideline", models.CharField(db_default="nice", max_length=32)
        ),
        migrations.AlterField(
            "result",
            "figures",
            models.JSONField(help_text="By model: the figure, and what the model was."),
        ),
    ]
