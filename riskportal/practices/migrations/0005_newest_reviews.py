from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0004_tokens_expire"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="review",
            index=models.Index(fields=["practice", "-sent_at"], name="newest_reviews"),
        ),
    ]
