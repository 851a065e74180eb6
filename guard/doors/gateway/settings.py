"""How the gateway listens, whom it believes, and where it hands mail on."""

from __future__ import annotations

import re
from ipaddress import ip_address, ip_network
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr

from guard.domain.values import as_name
from guard.errors import GuardError
from guard.settings import FromEnvironment


def _entries(text: str) -> list[str]:
    return [each for each in re.split(r"[\s,;]+", text) if each]


def _networks(text: str) -> str:
    for each in _entries(text) or [text]:
        try:
            network = ip_network(each, strict=False)
        except ValueError:
            raise ValueError(f"{each!r} is not an address; write 127.0.0.1 or 10.1.2.0/24") from None
        if not network.prefixlen:
            raise ValueError(f"{each} lets anyone send mail as the firm; name the machine that runs Postfix")
    return text


def _secrets(value: SecretStr) -> SecretStr:
    # Exchange's rule matches whole words, so a secret must be one word.
    if not all(re.fullmatch(r"[A-Za-z0-9]{32,64}", each) for each in _entries(value.get_secret_value()) or [""]):
        raise ValueError("must be 32 to 64 letters and digits; make one with: openssl rand -hex 20")
    return value


Secrets = Annotated[SecretStr, AfterValidator(_secrets)]


class GatewaySettings(FromEnvironment):
    gateway_mode: Annotated[Literal["log", "hold"], BeforeValidator(as_name)] = "log"
    """`log` holds nothing, so that a firm can prove the route first."""

    gateway_host: str = "127.0.0.1"
    gateway_port: int = Field(10025, ge=0, le=65535)
    gateway_peers: Annotated[str, AfterValidator(_networks)] = "127.0.0.1, ::1"
    """The addresses or networks from which mail is taken."""

    gateway_relay_host: str = "127.0.0.1"
    gateway_relay_port: int = Field(10026, ge=1, le=65535)

    gateway_route_secret: Secrets | None = None
    """What the firm's Exchange rule puts in the loop header. Exchange's own addresses are shared by every tenant.
    While it is being changed, the old and the new, with a comma between."""

    gateway_loop_secret: Secrets | None = None
    """What the gateway puts there instead, so that the rule passes over mail that comes back."""

    gateway_checks_at_once: int = Field(4, ge=1)
    gateway_largest_mb: int = Field(160, ge=1)

    @property
    def route_secrets(self) -> list[str]:
        return _entries(self.gateway_route_secret.get_secret_value()) if self.gateway_route_secret else []

    @property
    def loop_secret(self) -> str:
        return _entries(self.gateway_loop_secret.get_secret_value())[0] if self.gateway_loop_secret else ""

    def require_secrets(self) -> None:
        if not (self.route_secrets and self.loop_secret) or self.loop_secret in self.route_secrets:
            raise GuardError(
                "Set GUARD_GATEWAY_ROUTE_SECRET and GUARD_GATEWAY_LOOP_SECRET to two different secrets, each made "
                "with: openssl rand -hex 20. The gateway page of the manual says where Exchange needs them."
            )

    def is_peer(self, address: str) -> bool:
        peer = ip_address(address.partition("%")[0])
        peer = getattr(peer, "ipv4_mapped", None) or peer
        return any(peer in ip_network(each, strict=False) for each in _entries(self.gateway_peers))
