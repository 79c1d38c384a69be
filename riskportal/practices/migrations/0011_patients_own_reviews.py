import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practices", "0010_split_wrong_links")]

    operations = [
        migrations.RemoveField(
            model_name="identity",
            name="family_first",
        ),
        migrations.RemoveField(
            model_name="identity",
            name="given_first",
        ),
        migrations.RemoveField(
            model_name="identity",
            name="practice",
        ),
        migrations.RemoveField(
            model_name="review",
            name="recall_on",
        ),
        migrations.AlterField(
            model_name="review",
            name="patient",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reviews",
                to="practices.patient",
            ),
        ),
    ]
