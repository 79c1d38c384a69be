from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from riskportal.web.database.time_limits import circuit_breaker


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        circuit_breaker.check()
        try:
            return super().get_new_connection(conn_params)
        except PoolTimeout:
            circuit_breaker.trip()
            raise
