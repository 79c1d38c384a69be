"""Django's database sessions, filed under a hash so that a row cannot be turned into a cookie."""

import hashlib
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.utils import timezone

from riskportal.accounts.models import StaffSession


def row_key(cookie: str | None) -> str:
    # The column holds 40 characters.
    return hashlib.sha256((cookie or "").encode()).hexdigest()[:40]


class SessionStore(db.SessionStore):
    """The site is served by WSGI, so the async methods are never called."""

    @classmethod
    def get_model_class(cls) -> type[StaffSession]:
        return StaffSession

    def load(self) -> dict[str, Any]:
        live = StaffSession.objects.filter(expire_date__gt=timezone.now())
        if row := live.filter(session_key=row_key(self.session_key)).first():
            return self.decode(row.session_data)
        self._session_key = None
        return {}

    def exists(self, session_key: str) -> bool:
        return super().exists(row_key(session_key))

    def create_model_instance(self, data: dict[str, Any]) -> StaffSession:
        row = super().create_model_instance(data)
        return StaffSession(
            session_key=row_key(row.session_key),
            session_data=row.session_data,
            expire_date=row.expire_date,
            user_id=data.get(SESSION_KEY),
        )

    def delete(self, session_key: str | None = None) -> None:
        if cookie := session_key or self.session_key:
            super().delete(row_key(cookie))
