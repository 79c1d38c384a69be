from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("questionnaires", "0006_extra_pages")]

    operations = [
        migrations.AddField(
            model_name="submission",
            name="for_extracts",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Also for research that is not anonymous.",
            ),
        ),
    ]
