"""Counts as they may be shown: small ones hidden, and the rest rounded."""

ROUNDED_TO = 5


def safe_count(count: int, k: int) -> int | None:
    """None for a small count. Zero is hidden too, or "hidden" would mean "somebody"."""
    rounded = ROUNDED_TO * round(count / ROUNDED_TO)
    # Deciding after rounding keeps any one count from having a shown value to itself.
    return rounded if rounded - ROUNDED_TO // 2 >= k else None


def safe_percent(count: int, total: int, k: int) -> int | None:
    """From rounded counts, so that it cannot be multiplied back. None if the count is small."""
    shown, whole = safe_count(count, k), safe_count(total, k)
    return round(100 * shown / whole) if shown and whole else None
