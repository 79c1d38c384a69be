"""What a command line asks for. Read before any library is installed, so it imports none."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Self

PROJECT = Path(__file__).resolve().parents[2]
HELP_FLAGS = {"-h", "--help", "--version"}

# Django's own commands that need the database: these take it as it is, and the rest migrated.
INSPECT_SCHEMA = {"check", "dbshell", "inspectdb", "migrate", "showmigrations", "sqlmigrate"}
USE_DATA = {"changepassword", "dumpdata", "flush", "loaddata", "shell"}
BACKUP_COMMANDS = {"backup", "restore"}


@dataclass(frozen=True)
class CommandLine:
    name: str
    arguments: tuple[str, ...] = ()

    @classmethod
    def parse(cls, words: list[str]) -> Self:
        if not words or (words[0].startswith("-") and words[0] not in HELP_FLAGS):
            return cls("serve", tuple(words))
        # Django's own would run with no database, and with the settings of a real deployment.
        return cls("dev" if words[0] == "runserver" else words[0], tuple(words[1:]))

    @property
    def needs_database(self) -> bool:
        if HELP_FLAGS.intersection(self.arguments):
            return False
        return self.name in INSPECT_SCHEMA | USE_DATA | site_commands()

    @property
    def needs_current_schema(self) -> bool:
        return self.needs_database and self.name not in INSPECT_SCHEMA | BACKUP_COMMANDS


def program() -> str:
    """The command as it was typed, for messages that say what to type next."""
    return os.environ.get("RISKPORTAL_COMMAND") or Path(sys.argv[0]).name


def site_commands() -> set[str]:
    """Our own commands, except those that work on files, as all of `scoring`'s do."""
    return {
        module.stem
        for package in ("questionnaires", "riskportal")
        for module in (PROJECT / package).glob("**/management/commands/[!_]*.py")
    } - {"reference", "test", "translations"}
