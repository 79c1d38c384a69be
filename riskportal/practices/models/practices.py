"""A practice, and who works there."""

import uuid
from typing import Self

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from django.urls import reverse


class Role(models.TextChoices):
    CLINICIAN = "clinician", "Clinician"
    MANAGER = "manager", "Practice manager"
    OUTREACH = "outreach", "Outreach worker"


SEE_PATIENTS = (Role.CLINICIAN, Role.MANAGER)
"""An outreach worker sees only the person in front of them."""


class PracticeQuerySet(models.QuerySet["Practice"]):
    def accepting(self) -> Self:
        """Results may be sent only where someone who can still sign in answers for the inbox."""
        return self.filter(paused=False, inbox_owner__user__is_active=True)


class Practice(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=100)
    slug = models.SlugField("link name", unique=True, help_text="The end of the practice's link.")
    address = models.TextField(max_length=300, help_text="For the letterhead.")
    phone = models.CharField(max_length=25)
    ods_code = models.CharField(
        "ODS code",
        max_length=10,
        blank=True,
        validators=[
            RegexValidator(
                r"\A[A-Z0-9]{3,10}\Z", "Enter an ODS code of 3 to 10 letters and numbers"
            )
        ],
        help_text="The NHS's code for the practice, such as A12345. Clinical systems match on it.",
    )
    inbox_owner = models.OneToOneField(
        "Membership",
        null=True,
        blank=True,
        on_delete=models.SET_NULL,
        related_name="owned_inbox",
        help_text="Answers for the inbox, and is alerted to unread urgent results.",
    )
    review_days = models.PositiveSmallIntegerField(
        "days to review a result",
        default=7,
        validators=[MinValueValidator(1), MaxValueValidator(28)],
        help_text="What patients are promised. Urgent results are due sooner.",
    )
    paused = models.BooleanField("pause intake", default=False)

    objects = PracticeQuerySet.as_manager()

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return self.url("practices:inbox")

    def url(self, name: str, *more: object) -> str:
        return reverse(name, args=(self.slug, *more))

    @property
    def is_accepting(self) -> bool:
        return Practice.objects.accepting().filter(id=self.id).exists()


class Membership(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="memberships"
    )
    practice = models.ForeignKey(Practice, on_delete=models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "practice"], name="one_role_each")]

    def __str__(self) -> str:
        return str(self.user)

    @property
    def sees_patients(self) -> bool:
        return self.role in SEE_PATIENTS

    @property
    def home_url(self) -> str:
        name = "practices:inbox" if self.sees_patients else "practices:face_to_face:check"
        return self.practice.url(name)

    @property
    def is_clinician(self) -> bool:
        return self.role == Role.CLINICIAN

    @property
    def is_manager(self) -> bool:
        return self.role == Role.MANAGER
