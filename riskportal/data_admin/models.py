import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from questionnaires.models import Submission


class UsedVersion(models.Model):
    """A model version that has scored someone, noted so that no page has to search for them."""

    model_name = models.CharField(max_length=60)
    version = models.CharField(max_length=60)
    last_result_id = models.BigIntegerField()
    last_used_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["model_name", "version"], name="noted_once")]

    def __str__(self) -> str:
        return f"{self.model_name} {self.version}"


class Release(models.Model):
    """A plan, which is previewed and may then be frozen. Only a frozen one has files."""

    class State(models.TextChoices):
        PREVIEWING = "previewing", "Being previewed"
        PREVIEWED = "previewed", "Previewed"
        FREEZING = "freezing", "Being frozen"
        FROZEN = "frozen", "Frozen"
        FAILED = "failed", "Not made"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    number = models.PositiveIntegerField(null=True, unique=True, help_text="Given when frozen.")
    k = models.PositiveIntegerField()
    columns = models.JSONField(null=True, help_text="Names, or null for the usual ones.")
    is_extract = models.BooleanField(default=False, help_text="Wider, and so not anonymous.")
    answered_by = models.DateTimeField(default=timezone.now, help_text="Later responses wait.")
    state = models.CharField(max_length=12, choices=State)
    percent_done = models.PositiveSmallIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)
    failure = models.TextField(blank=True)
    facts = models.JSONField(null=True)
    true_of_everyone = models.JSONField(default=list, help_text="Labels of the columns left out.")
    frozen_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Release {self.number}" if self.number else "New release"

    def get_absolute_url(self) -> str:
        return reverse("data_admin:release", args=[self.id])

    @property
    def is_under_way(self) -> bool:
        return self.state in (self.State.PREVIEWING, self.State.FREEZING)

    def change(self, **fields: object) -> None:
        fields["changed_at"] = timezone.now()
        Release.objects.filter(id=self.id).update(**fields)
        vars(self).update(fields)


class Workbook(models.Model):
    """How far a release's xlsx has got. It alone is too slow to make during a download."""

    release = models.OneToOneField(Release, primary_key=True, on_delete=models.CASCADE)
    percent_done = models.PositiveSmallIntegerField(default=0)
    is_ready = models.BooleanField(default=False)
    failure = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Workbook of {self.release_id}"


class FilePiece(models.Model):
    """Files are kept here, so that instances share no disk, and in pieces, to keep memory low."""

    release = models.ForeignKey(Release, on_delete=models.CASCADE, db_index=False)
    name = models.CharField(max_length=40)
    position = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["release", "name", "position"], name="piece_once")
        ]

    def __str__(self) -> str:
        return f"{self.name}, piece {self.position}"


class Released(models.Model):
    """Marks a check of someone who is in a release, without saying which release.

    A trigger deletes it with its submission, and hands it on to any that the person still has.
    """

    submission = models.OneToOneField(
        Submission,
        primary_key=True,
        on_delete=models.DO_NOTHING,
        db_constraint=False,
        related_name="+",
    )

    def __str__(self) -> str:
        return f"Released {self.submission_id}"


class Snapshot(models.Model):
    """One section of the dashboard, as it may be shown."""

    NEWCOMERS = 10
    """It stands until this many people have come or gone."""

    section = models.SlugField(primary_key=True)
    figures = models.JSONField(null=True, help_text="Null while there are too few to show.")
    records = models.PositiveIntegerField(help_text="Exact, so never shown.")
    taken_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.section


class Erasure(models.Model):
    """An erasure or a withdrawal from research, kept for a restore to repeat. It names nobody."""

    class Action(models.TextChoices):
        ERASE = "erase"
        WITHDRAW = "withdraw"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=10, choices=Action)
    subjects = models.JSONField(help_text="Lists of random ids, by what they are the ids of.")

    def __str__(self) -> str:
        return f"{self.action} at {self.at}"
