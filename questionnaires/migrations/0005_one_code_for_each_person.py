"""Each submission had a code of its own. A person keeps their newest, and the rest still work."""

from typing import Any

from django.contrib.postgres.functions import RandomUUID
from django.db import migrations, models

from questionnaires import return_codes

SHARE_THE_NEWEST_CODE = """
    UPDATE questionnaires_submission SET code_hash = '' WHERE by_clinician;
    UPDATE questionnaires_earliercode AS code SET person = submission.person
    FROM questionnaires_submission AS submission WHERE submission.id = code.submission_id;

    CREATE TEMPORARY TABLE newest AS
    SELECT DISTINCT ON (person) person, id, code_hash FROM questionnaires_submission
    WHERE code_hash <> '' ORDER BY person, coalesce(submitted_at, started_at) DESC;

    INSERT INTO questionnaires_earliercode (code_hash, person, submission_id)
    SELECT submission.code_hash, person, submission.id
    FROM questionnaires_submission AS submission JOIN newest USING (person)
    WHERE submission.code_hash NOT IN ('', newest.code_hash)
    ON CONFLICT DO NOTHING;

    UPDATE questionnaires_submission AS submission
    SET code_seed = newest.id, code_hash = newest.code_hash
    FROM newest WHERE newest.person = submission.person AND submission.code_hash <> '';

    DROP TABLE newest;
    SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED;
"""


def blank_erased_codes(apps: Any, schema_editor: Any) -> None:
    """Erasure left a random hash on what a practice kept, and so does a change of secret key.

    They can be told apart from the first submission whose code was made with today's key.
    """
    submissions = apps.get_model("questionnaires", "Submission").objects
    rows = submissions.filter(earlier_codes=None).order_by("started_at")
    key_is_todays, erased = False, []
    for key, code_hash, kept_for in rows.values_list("id", "code_hash", "kept_for").iterator():
        if code_hash == return_codes.code_hash(return_codes.code_for(key)):
            key_is_todays = True
        elif key_is_todays and kept_for:
            erased.append(key)
    submissions.filter(id__in=erased, holder="").update(code_hash="")


class Migration(migrations.Migration):
    dependencies = [("questionnaires", "0004_withdrawal")]

    operations = [
        migrations.RemoveConstraint("submission", "submission_code"),
        migrations.AddField(
            "submission",
            "code_seed",
            models.UUIDField(
                db_default=RandomUUID(),
                help_text="With the secret key, it gives the person's return code.",
            ),
        ),
        migrations.AlterField(
            "submission",
            "code_hash",
            models.CharField(
                blank=True,
                help_text="Hash of that code. Blank if no code opens this.",
                max_length=64,
            ),
        ),
        migrations.AddField("earliercode", "person", models.UUIDField(null=True)),
        migrations.RunPython(blank_erased_codes),
        migrations.RunSQL([SHARE_THE_NEWEST_CODE]),
        migrations.RemoveField("earliercode", "submission"),
        migrations.AlterField("earliercode", "person", models.UUIDField(db_index=True)),
        migrations.AddIndex(
            "submission", models.Index(fields=["code_hash"], name="submission_code_hash")
        ),
    ]
