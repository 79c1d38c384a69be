import hashlib
from typing import Any

from django.db import migrations, models

from riskportal.accounts import encryption


def hide_secrets(apps: Any, schema_editor: Any) -> None:
    participants = apps.get_model("campaigns", "Participant").objects
    for key, secret in participants.exclude(link_hash="").values_list("id", "link_hash"):
        participants.filter(id=key).update(
            link_hash=hashlib.sha256(secret.encode()).hexdigest(),
            link_encrypted=encryption.encrypt(secret.encode(), key),
        )


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_participant_has_left")]

    operations = [
        migrations.RemoveConstraint("participant", "personal_links"),
        migrations.RenameField("participant", "link_secret", "link_hash"),
        migrations.AlterField(
            "participant",
            "link_hash",
            models.CharField(default="", help_text="Finds the link's owner.", max_length=64),
        ),
        migrations.AddField(
            "participant",
            "link_encrypted",
            models.CharField(default="", help_text="For reminders.", max_length=80),
        ),
        migrations.AddConstraint(
            "participant",
            models.UniqueConstraint(
                condition=~models.Q(link_hash=""), fields=["link_hash"], name="personal_links"
            ),
        ),
        migrations.RunPython(hide_secrets, migrations.RunPython.noop),
    ]
