from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("programme", "0004_erasure")]

    # Earlier releases left health answers as given, so each of them is an extract.
    operations = [
        migrations.AddField(
            model_name="release",
            name="is_extract",
            field=models.BooleanField(default=True),
            preserve_default=False,
        ),
        migrations.AlterField(
            model_name="release",
            name="is_extract",
            field=models.BooleanField(default=False, help_text="Wider, and so not anonymous."),
        ),
    ]
