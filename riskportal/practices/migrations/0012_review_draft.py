from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("practices", "0011_patients_own_reviews")]

    operations = [migrations.RenameModel("Draft", "ReviewDraft")]
