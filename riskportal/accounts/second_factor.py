"""An authenticator app (RFC 6238), and recovery codes that stand in for it."""

import base64
import secrets

from django.db import transaction
from django.utils.crypto import constant_time_compare, get_random_string, pbkdf2, salted_hmac
from django_otp.oath import TOTP

from riskportal.accounts import encryption, lock_out, mail
from riskportal.accounts.events import record_for_account
from riskportal.accounts.models import Authenticator, User
from riskportal.audit.log import Action

RECOVERY_CODES = 10
RECOVERY_CODE_LENGTH = 12
UNMISTAKABLE = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
KEY_BYTES = 20  # RFC 4226, section 4
# A code has 59 random bits, so it needs far less stretching than a password, and ten are tried.
HASH_ROUNDS = 10_000


def is_enrolled(user: User) -> bool:
    return bool(Authenticator.objects.filter(user=user).exists())


def working_device(user: User) -> Authenticator | None:
    """A new secret key leaves a person enrolled, but with an app that cannot be checked."""
    return next((each for each in Authenticator.objects.filter(user=user) if each.bin_key), None)


def new_encrypted_key(user: User) -> str:
    return encryption.encrypt(secrets.token_bytes(KEY_BYTES), user.id)


def proposed_device(user: User, encrypted_key: str) -> Authenticator:
    return Authenticator(user=user, key=encrypted_key, name="Authenticator app")


def typed_key(device: Authenticator) -> str:
    return _in_fours(base64.b32encode(device.bin_key or b"").decode(), " ")


@transaction.atomic
def enrol(user: User, device: Authenticator, code: str) -> bool:
    """Keep the proposed device if the code shows that the app has its key."""

    def is_right() -> bool:
        return not working_device(user) and _adopt(device, code)

    if enrolled := lock_out.attempt(user, is_right, Action.WRONG_CODE):
        record_for_account(Action.ENROL_SECOND_FACTOR, user, by=user)
    return enrolled


@transaction.atomic
def move(user: User, device: Authenticator, code: str) -> bool:
    """Replace a signed-in person's app. Its key is on their screen, so a wrong code is no guess."""
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if moved := _adopt(device, code):
        lock_out.unlock(user)
        record_for_account(Action.ENROL_SECOND_FACTOR, user, by=user)
        mail.send_later(user, "accounts/emails/new_phone.txt", {})
    return moved


def _adopt(device: Authenticator, code: str) -> bool:
    device.save()
    if device.verify_token(_plain(code)):
        Authenticator.objects.filter(user=device.user).exclude(id=device.id).delete()
        return True
    device.delete()
    return False


def try_code(user: User, code: str, *, known: bool) -> bool:
    """Take a code from the app or a recovery code. Either works once."""

    return lock_out.attempt(user, lambda: _use(user, code), Action.WRONG_CODE, known=known)


def note_code_after_wrong_password(user: User, code: str) -> None:
    """A right code makes it a real guess at the password, which counts. The code is not spent."""
    with transaction.atomic():
        is_right = _use(user, code)
        transaction.set_rollback(True)
    if is_right:
        lock_out.attempt(user, lambda: False, Action.WRONG_PASSWORD)


def _use(user: User, code: str) -> bool:
    use = _use_recovery_code if is_recovery_code(code) else _use_app_code
    return use(user, _plain(code))


def _use_app_code(user: User, code: str) -> bool:
    device = working_device(user)
    if device is None or not code.isdecimal():
        return False
    if device.verify_token(code):
        return True
    # Unlike the device, this does not remember which codes are spent.
    if TOTP(device.bin_key).verify(int(code), device.tolerance):
        record_for_account(Action.REUSED_CODE, user, by=user)
        mail.send_later(user, "accounts/emails/reused_code.txt", {})
    return False


def _use_recovery_code(user: User, code: str) -> bool:
    for held in user.recovery_codes.all():
        if constant_time_compare(held.code_hash, _hash(code, held.salt)):
            held.delete()
            record_for_account(Action.USE_RECOVERY_CODE, user, by=user)
            return True
    return False


def is_recovery_code(code: str) -> bool:
    return len(_plain(code)) == RECOVERY_CODE_LENGTH


@transaction.atomic
def renew_recovery_codes(user: User) -> list[str]:
    codes = [get_random_string(RECOVERY_CODE_LENGTH, UNMISTAKABLE) for _ in range(RECOVERY_CODES)]
    user.recovery_codes.all().delete()
    for code in codes:
        salt = secrets.token_hex(16)
        user.recovery_codes.create(salt=salt, code_hash=_hash(code, salt))
    record_for_account(Action.RENEW_RECOVERY_CODES, user, by=user)
    return [_in_fours(code, "-") for code in codes]


@transaction.atomic
def reset(user: User, *, by: User | None) -> None:
    """Forget a lost app and its codes. The next sign-in, with the password, sets up another."""
    Authenticator.objects.filter(user=user).delete()
    user.recovery_codes.all().delete()
    lock_out.unlock(user)
    user.end_sessions()
    record_for_account(Action.RESET_SECOND_FACTOR, user, by=by)
    mail.send_later(user, "accounts/emails/second_factor_reset.txt", {})


def _plain(code: str) -> str:
    """`int` reads the digits of any script."""
    return "".join(str(int(c)) if c.isdecimal() else c for c in code if c.isalnum()).upper()


def _hash(code: str, salt: str) -> str:
    """A salted hash owes nothing to the secret key, so the code is a way in if that is lost."""
    if salt:
        return pbkdf2(code, salt, HASH_ROUNDS).hex()
    return salted_hmac("recovery code", code, algorithm="sha256").hexdigest()


def _in_fours(text: str, separator: str) -> str:
    return separator.join(text[start : start + 4] for start in range(0, len(text), 4))
