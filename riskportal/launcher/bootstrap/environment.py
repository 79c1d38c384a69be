"""The project's virtual environment, holding the pinned libraries that a command needs."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from riskportal.launcher.command_line import PROJECT, CommandLine
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError

FOLDER = PROJECT / ".venv"
PYTHON = FOLDER / "bin" / "python"
# Kept beside site-packages, so that a new Python version starts with no record.
INSTALLED = FOLDER / "lib" / f"python{sysconfig.get_python_version()}" / "installed-pins.txt"
REQUIREMENTS = {"study": "requirements-lab.txt", "test": "requirements-test.txt"}


def requirements_for(command: CommandLine) -> Path:
    return PROJECT / REQUIREMENTS.get(command.name, "requirements.txt")


def is_made() -> bool:
    return PYTHON.exists() and INSTALLED.exists()


def ensure(requirements: Path) -> None:
    if not is_made():
        report(f"Making a Python environment in {FOLDER}")
        if not PYTHON.exists():
            # Its interpreter has gone, and venv cannot repair the dangling links.
            shutil.rmtree(FOLDER, ignore_errors=True)
        run([sys.executable, "-m", "venv", str(FOLDER)], f"Could not make {FOLDER}")
        INSTALLED.write_text("")
    installed = INSTALLED.read_text().splitlines()
    wanted = requirements.read_text().splitlines()
    if set(wanted) <= set(installed):
        return
    report(f"Installing {requirements.name}. This happens once and takes a minute or two")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run([*pip, "--no-deps", "-r", str(requirements)], f"Could not install {requirements.name}")
    INSTALLED.write_text("\n".join(pins_after(installed, wanted)))


def pins_after(installed: list[str], added: list[str]) -> list[str]:
    replaced = {pin.partition("==")[0] for pin in added}
    return [pin for pin in installed if pin.partition("==")[0] not in replaced] + added


def run(command: list[str], failure: str) -> None:
    # Standard input may be the file that the command is about to read.
    finished = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)
    if finished.returncode:
        raise SetupError(f"{failure}. Fix the error above and run the command again.")
