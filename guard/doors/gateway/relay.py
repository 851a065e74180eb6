"""Hands a message back to Postfix, for all of its recipients or for none."""

from __future__ import annotations

import smtplib
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import zip_longest

from guard.doors.gateway.headers import stamped
from guard.doors.gateway.settings import GatewaySettings
from guard.services.held_mail.screening import Parcel

_PATIENCE = 120
_NEEDS = {"BODY": "8bitmime", "SMTPUTF8": "smtputf8", "RET": "dsn", "ENVID": "dsn", "NOTIFY": "dsn", "ORCPT": "dsn"}


class RelayError(Exception):
    """Its message holds a step and a code, and never the next hop's own words, which can quote an address."""


def relay(parcel: Parcel, settings: GatewaySettings) -> None:
    """smtplib's own `sendmail` rewrites unusual addresses, and carries on when some recipients are refused."""
    place = settings.gateway_relay_host, settings.gateway_relay_port
    try:
        with closing(smtplib.SMTP(*place, local_hostname="localhost", timeout=_PATIENCE)) as hop:
            hop.command_encoding = "utf-8"
            _expect("EHLO", hop.ehlo())
            _expect("MAIL", hop.docmd("MAIL", f"FROM:<{parcel.sender}>{_known(hop, parcel.options)}"))
            for address, options in zip_longest(parcel.recipients, parcel.recipient_options):
                _expect("RCPT", hop.docmd("RCPT", f"TO:<{address}>{_known(hop, options or ())}"))
            _expect("DATA", hop.data(stamped(parcel.content, settings.loop_secret)))
            with suppress(OSError):  # it has been taken, and failing now would send it twice
                hop.quit()
    except smtplib.SMTPResponseException as error:
        raise RelayError(f"The next hop answered {error.smtp_code}.") from None
    except OSError as error:
        raise RelayError(f"The next hop, {place[0]} port {place[1]}, failed: {type(error).__name__}.") from None


def _known(hop: smtplib.SMTP, options: Iterable[str]) -> str:
    return "".join(f" {each}" for each in options if hop.has_extn(_NEEDS.get(each.partition("=")[0].upper(), "")))


def _expect(step: str, reply: tuple[int, bytes]) -> None:
    if not 200 <= reply[0] < 300:
        raise RelayError(f"The next hop answered {reply[0]} to {step}.")
