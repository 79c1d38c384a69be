from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_hashed_sessions")]

    operations = [
        migrations.AddField(
            "invitation",
            "delivery",
            models.CharField(
                choices=[
                    ("unknown", "Invited"),
                    ("by_hand", "Link to pass on"),
                    ("waiting", "Not emailed yet"),
                    ("failed", "The email failed"),
                    ("emailed", "Emailed"),
                ],
                default="unknown",
                max_length=10,
            ),
        ),
    ]
