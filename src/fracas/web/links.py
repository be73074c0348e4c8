"""The links and codes by which phones join."""

from typing import TypedDict

import segno
from fastapi import Request

from fracas.web.state import ServerState

ADDRESS = "address"


class Link(TypedDict):
    key: str
    link: str
    qr: str


class Whereabouts(TypedDict):
    """Links have the `address`, which is one of the `addresses`. Those have labels, such as an adapter's name."""

    lan: bool
    public: bool
    address: str
    addresses: dict[str, str]


def whereabouts(request: Request, server: ServerState) -> Whereabouts:
    """The Storyteller's choice holds for as long as the machine has that address."""
    # Behind a proxy, the port in the request is the proxy's.
    port = request.scope["server"][1] if server.reach.public else request.url.port or 80
    addresses = server.reach.addresses(request.url.hostname or "", port)
    chosen = server.setting(ADDRESS)
    return {
        "lan": server.reach.lan,
        "public": bool(server.reach.public),
        "address": chosen if chosen in addresses else next(iter(addresses)),
        "addresses": addresses,
    }


def link(address: str, key: str) -> Link:
    url = f"{address}/#key={key}"
    return {"key": key, "link": url, "qr": segno.make(url).svg_data_uri(light="#fff", scale=4)}
