"""Writing many rows at once."""

from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, connections, models


def copy_in(rows: Sequence[models.Model]) -> None:
    """Like `bulk_create` and several times as fast, but automatic ids are not read back."""
    if not rows:
        return
    meta, connection = rows[0]._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    table, *columns = map(
        connection.ops.quote_name, (meta.db_table, *(str(f.column) for f in fields))
    )
    statement = f"COPY {table} ({', '.join(columns)}) FROM STDIN"
    with (
        connection.cursor() as cursor,
        connection.wrap_database_errors,
        cursor.copy(statement) as copy,
    ):
        for row in rows:
            copy.write_row(
                [f.get_db_prep_save(getattr(row, f.attname), connection) for f in fields]
            )
