from typing import Any

from django.db import migrations, models

from riskportal.accounts.sealing import seal


def seal_keys(apps: Any, schema_editor: Any) -> None:
    for device in apps.get_model("otp_totp", "TOTPDevice").objects.all():
        device.key = seal(bytes.fromhex(device.key), device.user_id)
        device.save(update_fields=["key"])


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial"), ("otp_totp", "0003_add_timestamps")]

    operations = [
        migrations.CreateModel(
            name="Authenticator",
            fields=[],
            options={"proxy": True, "indexes": [], "constraints": []},
            bases=("otp_totp.totpdevice",),
        ),
        migrations.AddField(
            model_name="recoverycode",
            name="salt",
            field=models.CharField(
                blank=True,
                help_text="With none, the hash is keyed by the secret key.",
                max_length=32,
            ),
        ),
        migrations.RunPython(seal_keys),
    ]
