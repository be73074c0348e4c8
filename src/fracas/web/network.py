"""The addresses at which a table can be reached, and which requests were really meant for it."""

import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from fracas.engine.errors import FieldError, quote

# Adapters that lead to containers and virtual machines, and not to the Wi-Fi.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "wsl", "utun", "tun")
LOOPBACK = ("localhost", "127.0.0.1", "::1")


def lan_addresses() -> dict[str, str]:
    """Likeliest first, each with its adapter's name."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.casefold() for word in VIRTUAL)
        for address in (str(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.startswith(("127.", "169.254.")):
                found.append((virtual, not address.startswith("192.168."), address, adapter.nice_name))
    return {address: adapter for *_, address, adapter in sorted(found)}


def origin_of(url: str) -> str:
    """A public address as a browser would send it in `Origin`."""
    path = ("public_url",)
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme != "https" or parts.username is not None or " " in host:
        raise FieldError(path, f"expected an address such as https://table.example.org, not {quote(url)}.")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise FieldError(path, "the table must have the whole host. Remove what follows its name and port.")
    return f"https://{_bracketed(host)}" + ("" if port in (None, 443) else f":{port}")


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


@dataclass(frozen=True)
class Reach:
    """From this machine always; from its network with `lan`; and through a tunnel or a proxy at the `public` origin."""

    lan: bool = False
    public: str = ""

    def admits(self, host: str, origin: str | None) -> bool:
        """A page elsewhere can point a name of its own at this machine, but cannot pose as a bare address.

        A proxy may pass the public host on, or put the table's own in its place.
        """
        with suppress(ValueError):
            name = urlsplit(f"//{host}").hostname or ""
            if self.public and origin in (None, self.public) and name == urlsplit(self.public).hostname:
                return True
            return origin in (None, f"http://{host}", self.public or None) and self._is_own(name)
        return False

    def _is_own(self, name: str) -> bool:
        own = socket.gethostname().casefold()
        if name == "localhost" or (self.lan and name in (own, f"{own}.local")):
            return True
        return ipaddress.ip_address(name).is_loopback or self.lan

    def addresses(self, host: str, port: int) -> dict[str, str]:
        """Those that a link could have, each with its label, likeliest first. The Storyteller came in by `host`."""
        found = {self.public: "Public"} if self.public else {}
        is_public = bool(self.public) and host == urlsplit(self.public).hostname
        local = lan_addresses() if self.lan else {}
        if self.lan and host not in LOOPBACK and not is_public:
            local = {host: local.get(host, "")} | local
        found |= {f"http://{_bracketed(name)}:{port}": label for name, label in local.items()}
        return found or {f"http://{_bracketed(host)}:{port}": ""}
