from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("practices", "0002_demo_and_rate_limit")]

    operations = [
        migrations.RemoveField(model_name="apitoken", name="minute_began_at"),
        migrations.RemoveField(model_name="apitoken", name="requests_this_minute"),
    ]
