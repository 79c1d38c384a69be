from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0005_newest_reviews"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None)),
                fields=["assigned_to", "practice", "-level", "waiting_since", "id"],
                name="assigned",
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                condition=models.Q(("closed_at", None), ("is_recall", True)),
                fields=["practice", "-level", "waiting_since", "id"],
                name="recalled",
            ),
        ),
    ]
