"""An authenticator app (RFC 6238), and recovery codes that stand in for it."""

import base64
import secrets

from django.db import transaction
from django.utils.crypto import get_random_string, salted_hmac
from django_otp.plugins.otp_totp.models import TOTPDevice

from riskportal.accounts import lock_out, mail
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import RecoveryCode, User
from riskportal.audit.log import Action

RECOVERY_CODES = 10
RECOVERY_CODE_LENGTH = 12
UNMISTAKABLE = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
KEY_BYTES = 20  # RFC 4226, section 4


def is_enrolled(user: User) -> bool:
    return bool(TOTPDevice.objects.filter(user=user).exists())


def new_key() -> str:
    return secrets.token_hex(KEY_BYTES)


def proposed_device(user: User, key: str) -> TOTPDevice:
    return TOTPDevice(user=user, key=key, name="Authenticator app")


def typed_key(device: TOTPDevice) -> str:
    return _in_fours(base64.b32encode(device.bin_key).decode(), " ")


@transaction.atomic
def enrol(user: User, device: TOTPDevice, code: str) -> bool:
    """Keep the proposed device if the code shows that the app has its key."""

    def is_right() -> bool:
        if is_enrolled(user):
            return False
        device.save()
        if device.verify_token(_plain(code)):
            return True
        device.delete()
        return False

    if enrolled := lock_out.attempt(user, is_right, Action.WRONG_CODE):
        record_for_account(Action.ENROL_SECOND_FACTOR, user, by=user)
    return enrolled


def try_code(user: User, code: str, *, known: bool) -> bool:
    """Take a code from the app or a recovery code. Either works once."""

    def is_right() -> bool:
        used, _ = user.recovery_codes.filter(code_hash=_hash(code)).delete()
        if used:
            record_for_account(Action.USE_RECOVERY_CODE, user, by=user)
            return True
        devices = TOTPDevice.objects.filter(user=user)
        return any(device.verify_token(_plain(code)) for device in devices)

    return lock_out.attempt(user, is_right, Action.WRONG_CODE, known=known)


def is_recovery_code(code: str) -> bool:
    return len(_plain(code)) == RECOVERY_CODE_LENGTH


@transaction.atomic
def renew_recovery_codes(user: User) -> list[str]:
    codes = [get_random_string(RECOVERY_CODE_LENGTH, UNMISTAKABLE) for _ in range(RECOVERY_CODES)]
    user.recovery_codes.all().delete()
    RecoveryCode.objects.bulk_create(RecoveryCode(user=user, code_hash=_hash(c)) for c in codes)
    record_for_account(Action.RENEW_RECOVERY_CODES, user, by=user)
    return [_in_fours(code, "-") for code in codes]


@transaction.atomic
def reset(user: User, *, by: User | None) -> None:
    """Forget a lost app and its codes. The next sign-in, with the password, sets up another."""
    TOTPDevice.objects.filter(user=user).delete()
    user.recovery_codes.all().delete()
    User.objects.filter(id=user.id).update(failed_tries=0, locked_until=None)
    user.end_sessions()
    record_for_account(Action.RESET_SECOND_FACTOR, user, by=by)
    mail.send_later(user, "accounts/emails/second_factor_reset.txt", {})


def _plain(code: str) -> str:
    return "".join(filter(str.isalnum, code)).upper()


def _hash(code: str) -> str:
    return salted_hmac("recovery code", _plain(code), algorithm="sha256").hexdigest()


def _in_fours(text: str, separator: str) -> str:
    return separator.join(text[start : start + 4] for start in range(0, len(text), 4))
