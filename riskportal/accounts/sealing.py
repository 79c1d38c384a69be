"""Only for migration 0002, which is released and imports `encrypt` by this name."""

from riskportal.accounts.encryption import encrypt as seal

__all__ = ["seal"]
