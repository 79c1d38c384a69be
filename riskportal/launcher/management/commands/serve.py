import errno
import os
import socket
from argparse import ArgumentParser, ArgumentTypeError
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from riskportal.accounts.models import User
from riskportal.launcher import server, static_files
from riskportal.launcher.bootstrap import system_packages
from riskportal.launcher.command_line import program
from riskportal.launcher.connection_budget import ConnectionBudget
from riskportal.launcher.console import report
from riskportal.launcher.errors import SetupError
from riskportal.launcher.postgres import embedded
from riskportal.web.service import DEFAULT_PORT

Address = IPv4Address | IPv6Address


class Command(BaseCommand):
    help = "Start the database and the production server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=port, default=DEFAULT_PORT, help="default %(default)s; 0 picks one"
        )
        parser.add_argument(
            "--host",
            type=address,
            default="127.0.0.1",
            help="the address to listen on; any but loopback needs an https RISKPORTAL_PUBLIC_URL",
        )
        parser.add_argument(
            "--workers",
            type=count,
            help="web processes; default one a core, from 2 to 8, as connections allow",
        )

    def handle(
        self, *args: Any, host: Address, port: int, workers: int | None, **options: Any
    ) -> None:
        if not host.is_loopback and not settings.SERVICE.is_https:
            raise SetupError(
                f"Serving on {host} would send answers over the network unencrypted. Put a TLS "
                "proxy in front and set RISKPORTAL_PUBLIC_URL to its https:// address."
            )
        # Installed by pip, nothing else has looked for it, and the first letter would fail.
        system_packages.require([system_packages.PANGO])
        cluster = embedded.cluster_in_use(settings.DATA_DIR)
        budget = ConnectionBudget.share(os.environ, workers, is_embedded=cluster is not None)
        listener = listen(host, port)
        local_url = url(host, listener.getsockname()[1])
        static_files.collect_if_changed()
        if not User.objects.filter(is_data_admin=True).exists():
            report(f"There is no data admin yet. To make one: {program()} createadmin EMAIL")
        if settings.SERVICE.is_https and not settings.PROXIES:
            report("Until RISKPORTAL_PROXIES names your proxy, all visitors share one rate limit.")
        # Workers are forked from this process, and must not inherit its connections.
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
        connection.settings_dict["OPTIONS"]["pool"]["max_size"] = budget.per_worker
        server.serve(listener, budget.workers, cluster, announce=lambda: self.announce(local_url))

    def announce(self, local_url: str) -> None:
        public_url = settings.SERVICE.public_url
        behind = f" for {public_url}" if public_url else ""
        self.stdout.write(f"Serving at {local_url}{behind} (Ctrl-C stops it)")
        self.stdout.flush()


def listen(host: Address, port: int) -> socket.socket:
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    try:
        return socket.create_server((str(host), port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. Stop what is using it, or choose another: "
                f"{program()} serve --port N"
            ) from error
        raise SetupError(f"Cannot listen on {url(host, port)}: {error.strerror}.") from error


def url(host: Address, port: int) -> str:
    return f"http://[{host}]:{port}/" if host.version == 6 else f"http://{host}:{port}/"


def address(text: str) -> Address:
    return ip_address("127.0.0.1" if text == "localhost" else text)


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be at least 1")
    return int(text)
