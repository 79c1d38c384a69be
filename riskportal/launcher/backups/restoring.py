"""Puts a backup into a deployment, which may be new, damaged or in use."""

import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import psycopg

from riskportal.audit import erasure_log
from riskportal.launcher import deployment
from riskportal.launcher.backups import archive, replica, safety_copies
from riskportal.launcher.command_line import PROJECT, program
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import exclusively

# Our own probe can still be listed for a moment after it has hung up.
_OTHER_USERS = """
    SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
    AND pid <> pg_backend_pid() AND backend_type = 'client backend' AND application_name <> %s
"""
# A pooler keeps its connections open after the site has stopped, but the heartbeat ends.
_LIVE_SERVERS = "SELECT 1 FROM procrastinate_workers WHERE last_heartbeat > now() - interval '30 s'"
# One by one, since a role that does not own the database may not drop the schema.
_EMPTY = """
    DO $$ DECLARE found record; BEGIN FOR found IN
        SELECT type, identity FROM pg_depend own, pg_identify_object(classid, objid, 0)
        WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'public'::regnamespace
            AND classid IN ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_type'::regclass)
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = own.objid AND deptype = 'e')
        ORDER BY type <> 'table'
    LOOP
        EXECUTE format('DROP %s IF EXISTS %s CASCADE', found.type, found.identity);
    END LOOP; END $$;
"""


def restore(file: Path, folder: Path, *, replace: bool) -> None:
    manifest = archive.checked(file)
    with deployment.open_database(folder) as url, ZipFile(file) as backup:
        key = backup.read(archive.KEY).decode()
        with exclusively(folder):
            in_use = deployment.has_tables(url)
            major = _check_target(url, manifest, in_use=in_use)
            if in_use and not replace:
                raise SetupError(
                    "This database already holds a site, so nothing was changed. To replace it, "
                    "add --replace. To keep both, set RISKPORTAL_DATA or DATABASE_URL to a new "
                    "place."
                )
            if in_use:
                safety_copies.make(folder, "restore", url, deployment.known_secret(folder) or key)
            # Written first, so that the next start repeats them if this command is cut short.
            erasure_log.add_to_folder(folder, _erasures_on_record(file, folder, url))
            archive.load(backup, url, major, _EMPTY if in_use else "")
            deployment.store_secret(folder, key)
        report(f"Restored the backup of {manifest.made_at}.")
        _repeat_erasures(folder, url, key)
    if in_use:
        report(
            "Every other change since then is undone, including to passwords, second factors "
            "and roles. Check who has access."
        )
    else:
        report(
            "The database that this replaces could not be asked, so anyone erased since then is "
            "back, as are removed staff and revoked tokens, unless this data folder or a backup "
            "beside this one recorded it. If another "
            f"instance's {erasure_log.FILE} or a later backup survives, run: "
            f"{program()} repeaterasures FILE"
        )
    if os.environ.get("RISKPORTAL_SECRET_KEY", key) != key:
        report(
            "RISKPORTAL_SECRET_KEY is not the backup's key. Unset it, or set it to the one in "
            f"{folder / deployment.SECRET_FILE}."
        )


def _erasures_on_record(file: Path, folder: Path, url: str) -> erasure_log.Entries:
    entries = erasure_log.in_database(url)
    for pattern in ("backups/**/*.zip", f"{safety_copies.FOLDER}/*.zip"):
        for other in folder.glob(pattern):
            entries |= archive.erasures_in(other)
    for other in file.parent.glob("*.zip"):
        entries |= archive.erasures_in(other)
    return entries


def _repeat_erasures(folder: Path, url: str, key: str) -> None:
    if erasure_log.in_folder(folder).keys() <= erasure_log.in_database(url).keys():
        report("No erasure, or removal of staff or tokens, since then is on record.")
        return
    # This process began without a database, and an older backup must be migrated first.
    site = {"DATABASE_URL": url, "RISKPORTAL_SECRET_KEY": key, "RISKPORTAL_DATA": str(folder)}
    command = [sys.executable, "-m", "riskportal.launcher", "repeaterasures"]
    if subprocess.run(command, cwd=PROJECT, env=os.environ | site, check=False).returncode:
        raise SetupError("Later erasures have not been repeated. The next start will try again.")


def _check_target(url: str, manifest: archive.Manifest, *, in_use: bool) -> int:
    with psycopg.connect(url) as connection:
        major = archive.major_version(connection)
        if replica.is_pooled(connection):
            is_busy = in_use and connection.execute(_LIVE_SERVERS).fetchone()
        else:
            is_busy = connection.execute(_OTHER_USERS, [deployment.PROBE]).fetchone()
        if is_busy:
            raise SetupError("The database is being used. Stop every server, then restore.")
    if manifest.postgres > major:
        raise SetupError(
            f"The backup needs PostgreSQL {manifest.postgres} or later, and this is {major}. "
            "Nothing was changed."
        )
    return major
