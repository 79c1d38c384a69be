"""The built wheel, installed apart from the checkout but using this environment's libraries."""

import re
import subprocess
import sys

import pytest

from riskportal.launcher.command_line import PROJECT

LETTER = """
from riskportal.results.letters import print_letter
import riskportal
print(riskportal.__file__, print_letter("letters/base.html", {})[:4].decode())
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    built, target = tmp_path_factory.mktemp("built"), tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={built}"]
    subprocess.run(build, cwd=PROJECT, check=True)
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*install, "--target", target, *built.iterdir()], check=True)
    return target


def data_files(folder):
    files = (file for file in folder.rglob("*.*") if file.suffix not in (".py", ".pyc"))
    return {file.relative_to(folder) for file in files}


def test_the_wheel_holds_every_data_file_and_only_our_own_packages(installed):
    packages = {each.name for each in installed.iterdir() if each.suffix != ".dist-info"}

    assert packages == {"bin", "questionnaires", "riskportal", "scoring"}
    assert data_files(installed / "scoring") == data_files(PROJECT / "scoring")
    for name in ("templates", "static"):
        assert data_files(installed / "riskportal" / name) == data_files(PROJECT / name)


def test_its_command_serves_prints_and_scores_outside_the_checkout(installed, new_deployment):
    site, path = new_deployment, {"PYTHONPATH": str(installed)}
    site.command = [installed / "bin" / "riskportal"]
    (site.scratch / "people.csv").write_text("age,height_cm,weight_kg\n50,170,80\n")

    server = site.serve(**path)
    stylesheet = re.search(r"/static/site\.\w+\.css", server.request("/").body.decode())[0]

    assert server.request(stylesheet).status == 200
    assert "To make one: riskportal createadmin" in server.output.read_text()
    assert site.evaluate(LETTER, **path) == f"{installed}/riskportal/__init__.py %PDF"
    assert re.search(
        r"^50,170,80,0\.\d+", site.run("score", "people.csv", **path).stdout, re.MULTILINE
    )
