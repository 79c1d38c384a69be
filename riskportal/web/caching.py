"""Site-wide values that every page shows, such as the banner's."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from django.db import Error

MAX_AGE_SECONDS = 5

Value = TypeVar("Value")


class CachedQuery(Generic[Value]):
    """Unlike Django's cache it keeps its last value when a query fails, so outage pages render."""

    def __init__(self, query: Callable[[], Value], default: Value) -> None:
        self._query, self._default = query, default
        self._value, self._read_at = default, -math.inf

    def get(self, max_age: float = MAX_AGE_SECONDS) -> Value:
        if time.monotonic() - self._read_at > max_age:
            with suppress(Error):
                self._value = self._query()
            self._read_at = time.monotonic()
        return self._value

    @property
    def last(self) -> Value:
        return self._value

    def clear(self) -> None:
        self._value, self._read_at = self._default, -math.inf
