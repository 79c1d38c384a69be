"""The real worker, sending to a mail server that the test runs on loopback."""

import os
import signal
import socket

import pytest
from aiosmtpd.controller import Controller
from django.core.exceptions import ImproperlyConfigured

from riskportal.web.service import Service
from riskportal.web.smtp import Smtp

QUEUE = """
from riskportal.accounts.mail import send_later
for minutes in range({count}):
    send_later(User.objects.get(), "accounts/emails/locked.txt", dict(minutes=minutes))
"""
STALL = """
from django.db import connection, transaction
from riskportal.accounts.mail import send_later
from riskportal.launcher.tasks import retry_stalled_jobs
with transaction.atomic():
    send_later(User.objects.get(), "accounts/emails/locked.txt", dict(minutes=1))
    connection.cursor().execute(
        "UPDATE procrastinate_jobs SET status = 'doing' WHERE task_name LIKE '%send_to_user'"
    )
    retry_stalled_jobs.defer(timestamp=0)
"""
EMAILS_QUEUED = "print(ProcrastinateJob.objects.filter(task_name__endswith='to_user').count())"


class MailServer:
    def __init__(self):
        self.received, self.refusals = [], 0
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.environment = {
            "RISKPORTAL_SMTP_HOST": "127.0.0.1",
            "RISKPORTAL_SMTP_PORT": str(self.port),
            "RISKPORTAL_SMTP_FROM": "service@example.org",
            "RISKPORTAL_PUBLIC_URL": "http://localhost",
        }

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refusals:
            self.refusals -= 1
            return "451 Try again later"
        self.received.append(envelope.content)
        return "250 OK"


@pytest.fixture
def smtp():
    server = MailServer()
    controller = Controller(server, hostname="127.0.0.1", port=server.port)
    controller.start()
    yield server
    controller.stop()


def test_two_instances_send_each_email_once_despite_a_refusal(deployment, smtp, eventually):
    smtp.refusals = 1
    deployment.serve(**smtp.environment)
    deployment.serve(**smtp.environment)

    deployment.evaluate(QUEUE.format(count=20), **smtp.environment)

    eventually(lambda: len(smtp.received) >= 20)
    eventually(lambda: deployment.evaluate(EMAILS_QUEUED) == "0")
    assert len(smtp.received) == 20


def test_jobs_run_after_the_worker_and_then_the_database_are_killed(deployment, smtp, eventually):
    server = deployment.serve(**smtp.environment)
    eventually(lambda: len(server.workers()) == 3)

    for sent, victims in enumerate([server.workers(), [deployment.postgres_pid()]]):
        for pid in victims:
            os.kill(pid, signal.SIGKILL)
        eventually(server.is_healthy)
        deployment.evaluate(QUEUE.format(count=1), **smtp.environment)
        eventually(lambda sent=sent: len(smtp.received) > sent)
        eventually(lambda: deployment.evaluate(EMAILS_QUEUED) == "0")


def test_a_job_whose_worker_has_gone_is_run_again(deployment, smtp, eventually):
    deployment.serve(**smtp.environment)

    deployment.evaluate(STALL, **smtp.environment)

    assert b"To: first@example.org" in eventually(lambda: smtp.received)[0]


def test_the_worker_dies_with_the_launcher(deployment, eventually):
    server = deployment.serve()
    eventually(lambda: len(server.workers()) == 3)

    server.stop(signal.SIGKILL)

    eventually(lambda: not server.workers(), seconds=10)


@pytest.mark.parametrize(
    ("host", "port", "encryption"),
    [
        ("mail.example.org", "", (False, True)),
        ("mail.example.org", "465", (True, False)),
        ("localhost", "25", (False, False)),
    ],
)
def test_mail_is_encrypted_unless_it_stays_on_this_machine(host, port, encryption):
    given = {"HOST": host, "PORT": port, "FROM": "service@example.org"}
    environ = {f"RISKPORTAL_SMTP_{name}": value for name, value in given.items()}

    smtp = Smtp.from_environment(environ, Service(public_url="https://risk.example.org"))

    assert (smtp.starts_encrypted, smtp.needs_starttls) == encryption
    with pytest.raises(ImproperlyConfigured, match="RISKPORTAL_PUBLIC_URL"):
        Smtp.from_environment(environ, Service())
