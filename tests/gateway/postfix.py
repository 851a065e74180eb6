"""A private Postfix with the shipped settings, on loopback ports, that relays only to a `Hop`. It needs root."""

from __future__ import annotations

import json
import os
import shutil
import smtplib
import socket
import ssl
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization

from tests.gateway.hop import Hop, free_port, until
from tests.microsoft.serving import Certificate, make_certificate

SHIPPED = Path(__file__).parents[2] / "deploy" / "postfix"
_HOP_NAME = "hop.example"


def as_root(*command: object, check: bool = True) -> str:
    words = [*(() if os.geteuid() == 0 else ("sudo", "-n")), *map(str, command)]
    done = subprocess.run(words, capture_output=True, text=True, check=False, stdin=subprocess.DEVNULL)
    assert not (check and done.returncode), f"{' '.join(words)} failed: {done.stderr}"
    return done.stdout


class Postfix:
    def __init__(self, folder: Path, certificate: Certificate, hop: Hop) -> None:
        self.folder, self.certificate, self.hop = folder, certificate, hop
        self.port, self.gateway_port, self.return_port = free_port(), free_port(), free_port()
        self._settings = folder / "settings"

    def configure(self) -> None:
        """Only what a firm sets, and where things are, differs from deploy/postfix."""
        shutil.copytree(SHIPPED, self._settings)
        (self.folder / "queue").mkdir()
        both = self._settings / "guard-mail.pem"
        both.write_bytes(self.certificate.key_file.read_bytes() + self.certificate.file.read_bytes())
        master = (SHIPPED / "master.cf").read_text().replace("127.0.0.1:10026", f"127.0.0.1:{self.return_port}")
        (self._settings / "master.cf").write_text(master.replace("smtp            inet", f"127.0.0.1:{self.port} inet"))
        (self._settings / "exchange-online.cidr").write_text("127.0.0.1 OK\n")
        changes = {
            "relayhost": f"[127.0.0.1]:{self.hop.port}",
            "guard_certificate": both,
            "guard_gateway": f"[127.0.0.1]:{self.gateway_port}",
            "guard_authorities": self.certificate.file,
            "guard_next_hop_names": _HOP_NAME,
            "inet_interfaces": "127.0.0.1",
            "inet_protocols": "ipv4",
            "smtpd_peername_lookup": "no",
            "queue_directory": self.folder / "queue",
            "data_directory": self.folder / "data",
            "maillog_file_prefixes": self.folder,
            "maillog_file": self.folder / "mail.log",
        }
        as_root("chown", "-R", "root:root", self._settings, self.folder / "queue")
        as_root("chmod", "-R", "u=rwX,go=rX", self._settings, self.folder / "queue")
        self.run("postconf", "-e", *(f"{name}={value}" for name, value in changes.items()))
        # Postfix waits for settings that were written in the last second.
        as_root("touch", "-d", "1 minute ago", *self._settings.iterdir())

    def run(self, program: str, *arguments: str, check: bool = True) -> str:
        return as_root(f"/usr/sbin/{program}", "-c", self._settings, *arguments, check=check)

    def start(self) -> None:
        self.run("postfix", "start", check=False)
        assert _listens(self.port), self.log()

    def stop(self) -> None:
        self.run("postfix", "stop", check=False)

    def log(self) -> str:
        return as_root("cat", self.folder / "mail.log", check=False)

    def queue(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.run("postqueue", "-j").splitlines()]

    def deferred(self) -> str:
        """Waits for the one message in the queue to be deferred, and says why it was."""
        found = until(lambda: [each for each in self.queue() if each["queue_name"] == "deferred"], pause=0.2)
        return str(found[0]["recipients"][0]["delay_reason"])

    def flush(self) -> None:
        self.run("postqueue", "-f")

    def send(self, sender: str, recipients: Sequence[str], content: bytes, *options: Sequence[str]) -> None:
        """As Exchange does: over TLS. `options` are those of MAIL, then those of RCPT."""
        with smtplib.SMTP("127.0.0.1", self.port, local_hostname="exchange.example", timeout=60) as client:
            client.starttls(context=ssl.create_default_context(cafile=self.certificate.file))
            assert not client.sendmail(sender, list(recipients), content, *options)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _hop_tls(folder: Path, ours: Certificate) -> ssl.SSLContext:
    """Like an inbound connector, the next hop wants our certificate. It names a host, as Postfix wants."""
    key, file = serialization.load_pem_private_key(ours.key_file.read_bytes(), None), folder / "hop.pem"
    authority = x509.load_pem_x509_certificate(ours.file.read_bytes())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, _HOP_NAME)])
    certificate = (
        x509.CertificateBuilder(authority.subject, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(authority.not_valid_before_utc)
        .not_valid_after(authority.not_valid_after_utc)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(_HOP_NAME)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    file.write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=ours.file)
    context.load_cert_chain(file, ours.key_file)
    context.verify_mode = ssl.CERT_REQUIRED
    return context


@contextmanager
def running_postfix() -> Iterator[Postfix]:
    # Not under pytest's folder, which Postfix's own user cannot enter.
    folder = Path(tempfile.mkdtemp(prefix="guard-postfix-", dir="/tmp"))
    try:
        folder.chmod(0o755)
        certificate = make_certificate(folder)
        certificate.file.chmod(0o644)
        with Hop(_hop_tls(folder, certificate)) as hop:
            postfix = Postfix(folder, certificate, hop)
            postfix.configure()
            try:
                postfix.start()
                yield postfix
            finally:
                postfix.stop()
    finally:
        as_root("rm", "-rf", folder)
