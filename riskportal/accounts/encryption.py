"""Encrypts authenticators' keys and personal links, so that the database alone gives up neither."""

import secrets
from base64 import b64decode, b64encode
from typing import TYPE_CHECKING
from uuid import UUID

from django.utils.crypto import salted_hmac

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

NONCE_BYTES = 12


def encrypt(key: bytes, owner: UUID) -> str:
    """The result opens only for this owner, so it is no use copied to another's row."""
    nonce = secrets.token_bytes(NONCE_BYTES)
    return b64encode(nonce + _cipher().encrypt(nonce, key, owner.bytes)).decode()


def decrypt(encrypted: str, owner: UUID, secret_key: str | None = None) -> bytes | None:
    """None if it was encrypted under another secret key than this, which defaults to the site's."""
    from cryptography.exceptions import InvalidTag

    raw = b64decode(encrypted)
    try:
        return _cipher(secret_key).decrypt(raw[:NONCE_BYTES], raw[NONCE_BYTES:], owner.bytes)
    except InvalidTag:
        return None


def _cipher(secret_key: str | None = None) -> "AESGCM":
    # Imported here so that commands which work on files do not wait for OpenSSL.
    from cryptography.hazmat.primitives.ciphers.aead import AESGCM

    return AESGCM(salted_hmac("authenticator key", "", secret_key, algorithm="sha256").digest())
