import re
import subprocess
import sys
import tomllib
from dataclasses import replace

import pytest

from riskportal.launcher.bootstrap import environment, system_packages
from riskportal.launcher.bootstrap.system_packages import LETTERS, POSTGRES, VENV
from riskportal.launcher.command_line import PROJECT, CommandLine
from riskportal.launcher.errors import SetupError


def absent(package):
    return replace(package, is_present=lambda: False)


@pytest.fixture
def no_right_to_install(monkeypatch):
    monkeypatch.setattr(system_packages, "permitted_apt_get", lambda: None)


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        ("linux", "sudo apt-get install postgresql fonts-noto-cjk"),
        ("darwin", "brew install postgresql@17 font-noto-sans-cjk"),
    ],
)
def test_whoever_may_not_install_gets_one_line(no_right_to_install, monkeypatch, platform, line):
    monkeypatch.setattr(sys, "platform", platform)

    with pytest.raises(SetupError, match=f"\n  {line}$"):
        system_packages.ensure([VENV, absent(POSTGRES), absent(LETTERS[-1])])


def test_a_missing_font_is_reported_but_does_not_stop_the_site(no_right_to_install, capsys):
    system_packages.ensure([absent(LETTERS[-1])])

    printed = capsys.readouterr()
    assert "cjk" in printed.err
    assert printed.out == ""


def test_only_what_is_missing_is_installed(monkeypatch, tmp_path):
    calls = tmp_path / "calls"
    apt_get = ["sh", "-c", 'echo "$@" >> "$0"', str(calls)]
    monkeypatch.setattr(system_packages, "permitted_apt_get", lambda: apt_get)

    system_packages.ensure([VENV, replace(POSTGRES, is_present=calls.exists)])

    assert calls.read_text() == "update\ninstall --yes --no-install-recommends postgresql\n"


@pytest.mark.parametrize("name", ["score", "fit", "evaluate", "study", "reference"])
def test_commands_that_work_on_files_need_no_database_or_system_library(name):
    assert not CommandLine(name).needs_database
    assert system_packages.needed_by(CommandLine(name)) == [VENV]


def test_postgres_is_not_installed_when_database_url_names_one(monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    assert POSTGRES in system_packages.needed_by(CommandLine("serve"))

    monkeypatch.setenv("DATABASE_URL", "postgresql:///elsewhere")
    assert POSTGRES not in system_packages.needed_by(CommandLine("serve"))


def pins(command):
    return set(environment.requirements_for(CommandLine(command)).read_text().splitlines())


def test_each_set_of_pins_extends_the_last_so_that_commands_never_reinstall_in_turn():
    assert pins("serve") < pins("study") < pins("test")


@pytest.mark.parametrize(("command", "extra"), [("serve", ""), ("study", "lab"), ("test", "test")])
def test_every_declared_library_is_pinned(command, extra):
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    declared = project["dependencies"] + project["optional-dependencies"].get(extra, [])

    pinned = {pin.partition("==")[0] for pin in pins(command)}
    assert {re.match(r"[\w-]+", library)[0] for library in declared} <= pinned


def test_going_back_to_an_earlier_pin_installs_it_again():
    recorded = environment.pins_after(["django==5.2.1", "ruff==1.0"], ["django==5.2.2"])

    assert set(recorded) == {"django==5.2.2", "ruff==1.0"}


def test_the_bootstrap_needs_only_the_standard_library():
    imports = "import riskportal.launcher.bootstrap.system_packages, riskportal.launcher.locks"

    subprocess.run([sys.executable, "-S", "-c", imports], cwd=PROJECT, check=True)
