"""Run a management command, with the data folder and database open if it needs them."""

import os
import signal
import sys
from contextlib import ExitStack

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from riskportal.launcher.command_line import CommandLine, program
from riskportal.launcher.errors import SetupError
from riskportal.launcher.signals import exit_cleanly_on_signals
from riskportal.web.data_folder import data_folder
from riskportal.web.service import Service

DEPLOYMENT_VARIABLES = ("RISKPORTAL_SECRET_KEY", "RISKPORTAL_PUBLIC_URL", "RISKPORTAL_SMTP_")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "riskportal.settings"
    try:
        execute(CommandLine.parse(sys.argv[1:]))
    except (SetupError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def execute(command: CommandLine) -> None:
    if command.name == "dev":
        use_development_folder()
    # Refuse bad settings before anything is created.
    Service.from_environment(os.environ)
    with ExitStack() as stack:
        if command.needs_database:
            exit_cleanly_on_signals()
            # What it restores to may be too damaged to open in the usual way.
            if command.name != "restore":
                prepare_database(command, stack)
        elif command.name != "test":
            os.environ.pop("DATABASE_URL", None)
        execute_from_command_line([program(), command.name, *command.arguments])


def use_development_folder() -> None:
    """Tracebacks show answers, so nothing set for a real deployment may reach `dev`."""
    folder = f"{data_folder()}-dev"
    for name in list(os.environ):
        if name == "DATABASE_URL" or name.startswith(DEPLOYMENT_VARIABLES):
            del os.environ[name]
    os.environ["RISKPORTAL_DATA"] = folder


def prepare_database(command: CommandLine, stack: ExitStack) -> None:
    # Imported here so that commands which work on files do not wait for the database driver.
    from django.db import connection

    from riskportal.launcher import schema
    from riskportal.launcher.backups import safety_copies
    from riskportal.launcher.deployment import open_deployment

    stack.enter_context(open_deployment(data_folder()))
    safety_copies.prune(data_folder())
    django.setup()
    stack.callback(connection.close_pool)  # type: ignore[attr-defined]
    if command.needs_current_schema:
        schema.migrate_if_behind()
        schema.repeat_erasures()
        # Models need django.setup().
        from questionnaires.models import SiteAdjustment
        from riskportal.web import site
        from scoring.fitted.adjustment import adjusted

        site.activate()
        stack.enter_context(adjusted(SiteAdjustment.objects.in_force()))
    elif command.name == "migrate":
        stack.enter_context(schema.migrating())
        schema.copy_database()
