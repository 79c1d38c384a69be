from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practices", "0003_tokens_use_the_tally"),
    ]

    operations = [
        migrations.AddField(
            model_name="apitoken",
            name="expires_at",
            field=models.DateTimeField(help_text="None lasts until it is revoked.", null=True),
        ),
    ]
