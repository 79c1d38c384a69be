import os
import subprocess
import sys
from argparse import ArgumentParser
from io import StringIO
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.shortcuts import resolve_url

from riskportal.launcher.console import report
from riskportal.launcher.management.commands.serve import port
from riskportal.practices.demo import staff
from riskportal.practices.models.demo import is_demo
from riskportal.web.service import DEFAULT_PORT

DEMO_RESPONSES = 60


class Command(BaseCommand):
    help = "Serve a demo on this machine only, with reloading and tracebacks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=port, default=DEFAULT_PORT, help="default %(default)s")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        if not is_demo():
            report("Adding demo data")
            call_command("demo", responses=DEMO_RESPONSES, stdout=StringIO())
        staff.open_practice()
        address = f"127.0.0.1:{port}"
        self.stdout.write(f"Staff sign in at http://{address}{resolve_url(settings.LOGIN_URL)}")
        for credentials in staff.fresh_credentials():
            self.stdout.write(f"\n{credentials}")
        self.stdout.flush()

        # Django's reloader starts its own command line again, so that must not be this one.
        django = [sys.executable, "-m", "django"]
        environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "riskportal.dev_settings",
            "RISKPORTAL_PUBLIC_URL": f"http://{address}",
            "PYTHONUNBUFFERED": "1",
        }
        server, job_worker = (
            subprocess.Popen([*django, *command], cwd=settings.BASE_DIR, env=environment)
            for command in (["runserver", address], ["procrastinate", "worker"])
        )
        try:
            sys.exit(server.wait())
        finally:
            for process in (server, job_worker):
                process.terminate()
                process.wait()
