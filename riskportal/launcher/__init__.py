"""Set-up, the embedded database, the server and backups. Nothing imports this but `manage.py`."""
