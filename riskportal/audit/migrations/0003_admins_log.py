from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("audit", "0002_append_only")]

    operations = [
        migrations.AddField(
            "entry",
            "about",
            models.CharField(
                blank=True,
                db_default="",
                help_text="Names a model, check or invitee. Never anything of a patient's.",
                max_length=300,
            ),
        ),
        migrations.AddField("entry", "by_admin", models.BooleanField(db_default=False)),
        migrations.RemoveIndex("entry", "audit_of_no_practice"),
        migrations.AddIndex(
            "entry",
            models.Index(
                condition=models.Q(practice_id=None) | models.Q(by_admin=True),
                fields=["id"],
                name="audit_for_admins",
            ),
        ),
    ]
