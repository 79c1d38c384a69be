"""Programs, libraries and fonts that pip cannot supply."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from ctypes.util import find_library
from dataclasses import dataclass, replace
from importlib.util import find_spec

from riskportal.launcher.bootstrap import environment
from riskportal.launcher.command_line import BACKUP_COMMANDS, CommandLine
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.postgres.installations import installations


@dataclass(frozen=True)
class Package:
    apt: str
    brew: str
    is_present: Callable[[], object]
    essential: bool = True


def has_font(family: str) -> bool:
    if not shutil.which("fc-list"):
        return False
    return subprocess.run(["fc-list", "--quiet", family], check=False).returncode == 0


def find_firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")


VENV = Package("python3-venv", "python", lambda: environment.is_made() or find_spec("ensurepip"))
POSTGRES = Package("postgresql", "postgresql@17", installations)
FOR_BACKUPS = replace(POSTGRES, essential=False)
PSQL = Package("postgresql-client", "libpq", lambda: shutil.which("psql") or installations())
PANGO = Package("libpango-1.0-0 libpangoft2-1.0-0", "pango", lambda: find_library("pangoft2-1.0"))
LETTERS = [
    PANGO,
    # Letters can be made without these, but more slowly and with blanks for some scripts.
    Package("libharfbuzz-subset0", "harfbuzz", lambda: find_library("harfbuzz-subset"), False),
    Package("fonts-noto-core", "font-noto-sans", lambda: has_font("Noto Sans"), False),
    Package("fonts-noto-cjk", "font-noto-sans-cjk", lambda: has_font("Noto Sans CJK SC"), False),
]
TEST_TOOLS = [
    Package("chromium", "chromium", lambda: shutil.which("chromium")),
    Package("firefox-esr", "firefox", find_firefox),
    # WebKitGTK is for Linux only. Its window needs a display.
    Package(
        "webkit2gtk-driver", "", lambda: sys.platform == "darwin" or shutil.which("WebKitWebDriver")
    ),
    Package("xvfb", "", lambda: sys.platform == "darwin" or shutil.which("Xvfb")),
    Package("poppler-utils", "poppler", lambda: shutil.which("pdftoppm")),
    # Playwright's driver links to it on Linux.
    Package("libatomic1", "", lambda: sys.platform == "darwin" or find_library("atomic")),
    Package("pgbouncer", "pgbouncer", find_pgbouncer),
    # For the FHIR validator. Debian's npm brings Node.js with it.
    Package("npm", "node", lambda: shutil.which("npm")),
]


def needed_by(command: CommandLine) -> list[Package]:
    if command.name == "test":
        letters = [replace(package, essential=True) for package in LETTERS]
        return [VENV, POSTGRES, *letters, *TEST_TOOLS]
    if command.name in BACKUP_COMMANDS and os.environ.get("DATABASE_URL"):
        return [VENV, PSQL, FOR_BACKUPS]
    if command.name == "serve" and command.needs_database and os.environ.get("DATABASE_URL"):
        return [VENV, FOR_BACKUPS, *LETTERS]
    if command.needs_database:
        return [VENV, *([] if os.environ.get("DATABASE_URL") else [POSTGRES]), *LETTERS]
    return [VENV]


def ensure(packages: list[Package]) -> None:
    """Install what is missing where that needs no password. Otherwise say how to."""
    missing = [package for package in packages if not package.is_present()]
    if missing and (apt_get := permitted_apt_get()):
        names = apt_names(missing).split()
        report(f"Installing {' '.join(names)}")
        for step in (["update"], ["install", "--yes", "--no-install-recommends", *names]):
            subprocess.run(
                [*apt_get, *step], stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False
            )
    require(missing)


def require(packages: list[Package]) -> None:
    missing = [package for package in packages if not package.is_present()]
    if any(package.essential for package in missing):
        raise SetupError(f"Install these, then run the command again:\n  {install_line(missing)}")
    if missing:
        report(f"Letters or backups will not work at their best until:\n  {install_line(missing)}")


def permitted_apt_get() -> list[str] | None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return None
    # The lock timeout waits out the unattended upgrades of a newly booted machine.
    apt_get = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt_get += ["-o", "DPkg::Lock::Timeout=300"]
    if os.geteuid() == 0:
        return apt_get
    if shutil.which("sudo"):
        allowed = subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False)
        return None if allowed.returncode else ["sudo", "-n", *apt_get]
    return None


def install_line(packages: list[Package]) -> str:
    if sys.platform == "darwin":
        return f"brew install {' '.join(package.brew for package in packages)}"
    return f"sudo apt-get install {apt_names(packages)}"


def apt_names(packages: list[Package]) -> str:
    return " ".join(package.apt for package in packages)
