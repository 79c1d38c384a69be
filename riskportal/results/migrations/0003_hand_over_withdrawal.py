from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("results", "0002_results_never_change")]

    operations = [
        migrations.AlterModelTable("Withdrawal", "questionnaires_withdrawal"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("Withdrawal")]
        ),
    ]
