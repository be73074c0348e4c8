"""The address at which a phone can reach this machine."""

import ifaddr

# Adapters that lead to containers and virtual machines, and not to the Wi-Fi.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "wsl", "utun", "tun")


def lan_addresses() -> list[str]:
    """Likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.casefold() for word in VIRTUAL)
        for address in (str(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.startswith(("127.", "169.254.")):
                found.append((virtual, not address.startswith("192.168."), address))
    return [address for *_, address in sorted(found)]


def address_for_phones(host: str, port: int, lan: bool) -> str:
    """The one that the Storyteller came in by, unless that was loopback."""
    if lan and host in ("localhost", "127.0.0.1", "::1"):
        host = next(iter(lan_addresses()), host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
