"""Staff accounts. The public never have one."""

import uuid
from datetime import datetime, timedelta
from typing import ClassVar

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django_otp.plugins.otp_totp.models import TOTPDevice

from riskportal.accounts import encryption

INVITATION_LIFE = timedelta(days=7)


class Users(BaseUserManager["User"]):
    def create_user(self, email: str, password: str | None = None, name: str = "") -> "User":
        """Without a password, the account cannot sign in until its owner sets one."""
        user = self.model(email=email.strip(), name=name)
        user.set_password(password)
        user.full_clean()
        user.save(using=self._db)
        return user

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email__iexact=username)


class User(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    email = models.EmailField(_("email address"), unique=True)
    name = models.CharField(_("full name"), max_length=200, blank=True)
    is_active = models.BooleanField(default=True)
    is_data_admin = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    address_is_trusted = models.BooleanField(
        default=True,
        help_text="False if a practice manager held the link that made this account.",
    )
    session_epoch = models.PositiveIntegerField(default=0, help_text="Raised to end all sessions.")
    failed_tries = models.PositiveSmallIntegerField(default=0)
    locked_until = models.DateTimeField(null=True, blank=True)

    USERNAME_FIELD = "email"

    objects: ClassVar[Users] = Users()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("email"), name="one_user_per_email")]

    def __str__(self) -> str:
        return self.name or self.email

    def get_session_auth_hash(self) -> str:
        state = f"{self.password}:{self.session_epoch}"
        return salted_hmac("staff session", state, algorithm="sha256").hexdigest()

    def end_sessions(self) -> None:
        User.objects.filter(id=self.id).update(session_epoch=models.F("session_epoch") + 1)
        self.refresh_from_db(fields=["session_epoch"])

    @property
    def is_locked(self) -> bool:
        return self.locked_until is not None and self.locked_until > timezone.now()


class StaffSession(AbstractBaseSession):
    user = models.ForeignKey(User, null=True, on_delete=models.CASCADE, related_name="sessions")


class Authenticator(TOTPDevice):  # type: ignore[misc]
    """An authenticator app, whose `key` column is encrypted."""

    class Meta:
        proxy = True

    @property
    def bin_key(self) -> bytes | None:
        return encryption.decrypt(self.key, self.user_id)


class RecoveryCode(models.Model):
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="recovery_codes")
    code_hash = models.CharField(max_length=64)
    salt = models.CharField(
        max_length=32, blank=True, help_text="With none, the hash is keyed by the secret key."
    )

    def __str__(self) -> str:
        return f"Recovery code {self.pk}"


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFE


class Invitation(models.Model):
    """An offer of one role, deleted when taken up. Its link is a signature and is not stored."""

    class Delivery(models.TextChoices):
        UNKNOWN = "unknown", "Invited"
        BY_HAND = "by_hand", "Link to pass on"
        WAITING = "waiting", "Not emailed yet"
        FAILED = "failed", "The email failed"
        EMAILED = "emailed", "Emailed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    email = models.EmailField()
    practice_id = models.UUIDField(null=True, help_text="None invites a data admin.")
    role = models.CharField(max_length=20, blank=True)
    invited_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, on_delete=models.CASCADE, related_name="+"
    )
    address_is_trusted = models.BooleanField(help_text="Passed on to a new account.")
    expires_at = models.DateTimeField(default=invitation_expiry)
    delivery = models.CharField(max_length=10, choices=Delivery, default=Delivery.UNKNOWN)

    class Meta:
        ordering = ["email"]

    def __str__(self) -> str:
        return self.email

    @property
    def has_expired(self) -> bool:
        return self.expires_at <= timezone.now()

    def is_passed_on_by(self, user: User) -> bool:
        is_by_hand = self.delivery == self.Delivery.BY_HAND
        return is_by_hand and self.invited_by_id == user.id and not self.has_expired
