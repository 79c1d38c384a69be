import os
import signal
import sys

from riskportal.launcher.bootstrap import environment, system_packages
from riskportal.launcher.command_line import PROJECT, CommandLine
from riskportal.launcher.errors import SetupError
from riskportal.launcher.locks import exclusively


def main() -> None:
    command = CommandLine.parse(sys.argv[1:])
    try:
        # Two first runs at once would otherwise install over each other.
        with exclusively(PROJECT / "run"):
            system_packages.ensure(system_packages.needed_by(command))
            environment.ensure(environment.requirements_for(command))
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    python = str(environment.PYTHON)
    os.execv(python, [python, str(PROJECT / "manage.py"), *sys.argv[1:]])  # noqa: S606


main()
