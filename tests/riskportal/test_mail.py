"""Email through a server on loopback that wants TLS and a password, and through one that hangs."""

import socket
import ssl
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from riskportal.accounts import mail
from riskportal.accounts.tasks import check_mail_server

pytestmark = [
    pytest.mark.django_db,
    pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH"),
]


@pytest.fixture
def certificate(tmp_path):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    now, pem = datetime.now(UTC), serialization.Encoding.PEM
    signed = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .sign(key, hashes.SHA256())
    )
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "mail.pem").write_bytes(signed.public_bytes(pem) + secret)
    return tmp_path / "mail.pem"


@pytest.fixture
def serve(settings, certificate, monkeypatch):
    """Starts a server with the given kind of encryption, and returns what it will receive."""
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.DEFAULT_FROM_EMAIL = "localhost", "service@example.org"
    settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "service", "right"
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    kinds = {
        "starttls": {"tls_context": context, "require_starttls": True},
        "tls": {"ssl_context": context, "auth_require_tls": False},
        "none": {"auth_require_tls": False},
    }

    class Inbox(list):
        async def handle_DATA(self, server, session, envelope):  # noqa: N802
            self.append(envelope.rcpt_tos)
            return "250 OK"

    def authenticate(server, session, envelope, mechanism, given):
        return AuthResult(success=given.password == b"right", handled=False)

    def start(kind):
        with socket.create_server(("127.0.0.1", 0)) as free:
            settings.EMAIL_PORT = free.getsockname()[1]
        settings.EMAIL_USE_SSL, settings.EMAIL_USE_TLS = kind == "tls", kind != "tls"
        inbox, options = Inbox(), {"authenticator": authenticate, "auth_required": True}
        server = Controller(inbox, "127.0.0.1", settings.EMAIL_PORT, **options, **kinds[kind])
        server.start()
        servers.callback(server.stop)
        return inbox

    with ExitStack() as servers:
        yield start


def send():
    mail.send_now("gp@example.org", "practices/emails/unread.txt", {"practice": "Riverside"})


def failure():
    with pytest.raises(OSError):  # noqa: PT011
        send()
    return mail.problem().problem


@pytest.mark.parametrize("kind", ["starttls", "tls"])
def test_a_wrong_password_is_reported_and_the_right_one_delivers(serve, settings, kind):
    inbox = serve(kind)
    settings.EMAIL_HOST_PASSWORD = "wrong"
    assert "user name or password" in failure()

    settings.EMAIL_HOST_PASSWORD = "right"
    send()

    assert (inbox, mail.problem()) == ([["gp@example.org"]], None)


def test_nothing_is_sent_unencrypted_or_to_a_server_that_is_not_trusted(serve, monkeypatch):
    plain = serve("none")
    assert "does not offer encryption" in failure()

    untrusted = serve("starttls")
    monkeypatch.delenv("SSL_CERT_FILE")
    assert "certificate" in failure()
    assert plain == untrusted == []


def test_a_hung_server_is_noticed_before_any_email_needs_it_and_so_is_its_return(serve, settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.2
        check_mail_server(timestamp=0)
    assert mail.problem().problem == "The mail server did not answer."

    serve("starttls")
    settings.EMAIL_TIMEOUT = 20
    check_mail_server(timestamp=0)
    assert mail.problem() is None
