from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("riskportal", "0003_form_receipt")]

    operations = [
        migrations.CreateModel(
            name="TaskStatus",
            fields=[
                ("name", models.CharField(max_length=30, primary_key=True, serialize=False)),
                ("succeeded_at", models.DateTimeField(null=True)),
                ("failed_at", models.DateTimeField(null=True)),
                (
                    "problem",
                    models.TextField(
                        blank=True, help_text="For staff to read. Empty after a success."
                    ),
                ),
            ],
            options={"verbose_name_plural": "task statuses"},
        ),
    ]
