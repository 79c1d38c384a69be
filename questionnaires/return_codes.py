"""Return codes: 60 bits in an alphabet with no look-alikes, such as 7K2M-QX9D-4HTB."""

import hashlib
import re
from uuid import UUID

from django.utils.crypto import salted_hmac

from scoring.typed import ascii_digits

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
LENGTH = 12
_LETTER_FOR_BYTE = ALPHABET.encode() * (256 // len(ALPHABET))
_LOOK_ALIKES = str.maketrans("OIL", "011")


def code_for(seed: UUID) -> str:
    """Derived from the site's secret, so every page can show it while only its hash is stored."""
    secret = salted_hmac("return-code", seed.bytes, algorithm="sha256").digest()
    code = secret[:LENGTH].translate(_LETTER_FOR_BYTE).decode()
    return f"{code[:4]}-{code[4:8]}-{code[8:]}"


def normalised(typed: str) -> str:
    return re.sub(r"[\W_]", "", ascii_digits(typed)).upper().translate(_LOOK_ALIKES)


def is_well_formed(typed: str) -> bool:
    code = normalised(typed)
    return len(code) == LENGTH and set(code) <= set(ALPHABET)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def code_hash(typed: str) -> str:
    return digest(normalised(typed))
