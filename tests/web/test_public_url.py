"""The table behind nginx, with TLS, all on loopback."""

import json
import re
import socket
import ssl
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from fracas.engine.errors import FieldError
from fracas.web import network
from tests.needs import program
from tests.web.bots import ok, skirmish
from tests.web.chronicles import Chronicle
from tests.web.served import Served

HOST = "table.example"
MANUAL = (Path(__file__).parents[2] / "docs" / "remote.md").read_text(encoding="utf-8")
NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/cert.pem; ssl_certificate_key {folder}/key.pem;
        {location}
    }}
}}
"""


class Proxy:
    """It has the manual's own `location`, which passes the public host on, or that without the line that does."""

    def __init__(self, folder, passes_host):
        nginx, openssl = program("nginx"), program("openssl")
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"https://{HOST}:{self.port}"
        self.server = Served(folder / "table", "--public-url", f"{self.url}/")
        certify = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -addext subjectAltName=DNS:{HOST}"
        subprocess.run(
            [openssl, *certify.split(), "-keyout", "key.pem", "-out", "cert.pem"],
            cwd=folder,
            check=True,
            capture_output=True,
        )
        location = re.search(r"(?s)```nginx\n(.*?)```", MANUAL)[1].replace("8213", str(self.server.port))
        location = location if passes_host else re.sub(r".*header Host.*\n", "", location)
        (folder / "nginx.conf").write_text(NGINX.format(folder=folder, port=self.port, location=location))
        self.process = subprocess.Popen([nginx, "-e", "stderr", "-p", folder, "-c", folder / "nginx.conf"])
        self.trust = ssl.create_default_context(cafile=folder / "cert.pem")
        for _ in range(300):
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        raise AssertionError("nginx never listened")

    def request(self, method, path, key="", body=None, **headers):
        """The name is never looked up: it is only what the certificate and the Host header say."""
        headers = {"Host": f"{HOST}:{self.port}", "Authorization": f"Bearer {key or 'none'}"} | headers
        with httpx.Client(verify=self.trust, trust_env=False, timeout=60) as client:
            url = f"https://127.0.0.1:{self.port}{path}"
            return client.request(method, url, json=body, headers=headers, extensions={"sni_hostname": HOST})

    def socket(self, path, origin):
        wire = socket.create_connection(("127.0.0.1", self.port))
        return connect(
            f"wss://{HOST}:{self.port}/api{path}/live", sock=wire, ssl=self.trust, origin=origin, proxy=None
        )

    def close(self):
        self.process.kill()
        self.process.wait()
        self.server.kill()


@pytest.fixture(scope="module", params=[True, False], ids=["passing the host on", "with its own host"])
def proxy(request, tmp_path_factory):
    running = Proxy(tmp_path_factory.mktemp("proxy"), request.param)
    yield running
    running.close()


def test_a_player_far_away_gets_the_page_answers_and_is_sent_the_news(proxy):
    docks = Chronicle(proxy.server)
    fight, key = docks.fight(), docks.keys["Ann"]
    assert "app.js" in proxy.request("GET", "/").text
    with proxy.socket(fight, proxy.url) as live, proxy.socket(docks.path, proxy.url) as following:
        live.send(key)
        following.send(key)
        view = json.loads(live.recv(timeout=30))
        assert json.loads(following.recv(timeout=30))["scene"]["seats"] == ["Ann"]
        ok(
            proxy.request(
                "POST", f"/api{fight}/answers", key, {"prompt": view["prompts"][0]["id"]}, Origin=proxy.url
            )
        )
        news = (json.loads(live.recv(timeout=30)) for _ in range(3))
        assert next(each["clock"] for each in news if each) == view["clock"] + 1


def test_links_and_codes_have_the_public_address_however_the_storyteller_came_in(proxy):
    docks, (path, seats) = Chronicle(proxy.server), proxy.server.fight(skirmish("v5"))
    from_afar = ok(proxy.request("GET", f"/api{path}/seats", proxy.server.key))["seats"]
    for each in [*docks.get("/links")["links"], *seats.values(), *from_afar]:
        assert each["link"] == f"{proxy.url}/#key={each['key']}"


@pytest.mark.parametrize("origin", ["https://other.example", f"http://{HOST}", f"https://{HOST}:1", "null"])
def test_another_origin_is_still_refused(proxy, origin):
    assert proxy.request("GET", "/api/me", proxy.server.key, Origin=origin).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), proxy.socket("/fights/1", origin):
        pass


def test_another_host_and_a_missing_key_are_still_refused(proxy):
    for headers in (
        {"Host": "other.example"},
        {"Host": "other.example", "Origin": proxy.url},
        {"Host": "192.0.2.7"},
    ):
        assert proxy.server.api.get("/me", headers=headers).status_code == 403
    assert proxy.request("GET", "/api/me").status_code == 401


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Table.Example/", "https://table.example"),
        (" https://table.example:443 ", "https://table.example"),
        ("HTTPS://bücher.example:8443", "https://xn--bcher-kva.example:8443"),
        ("https://[::1]:8443", "https://[::1]:8443"),
    ],
)
def test_a_public_address_is_taken_as_a_browser_would_send_it(given, origin):
    assert network.origin_of(given) == origin


@pytest.mark.parametrize(
    "given",
    [
        "",
        "table.example",
        "http://table.example",
        "https://",
        "https://a:b",
        "https://a/fracas",
        "https://me@a",
        "https://a..b",
    ],
)
def test_any_other_public_address_is_refused(given):
    with pytest.raises(FieldError, match="public_url"):
        network.origin_of(given)


def test_the_storyteller_picks_among_the_machines_addresses_and_it_is_remembered(tmp_path):
    served = Served(tmp_path, "--lan", "--public-url", f"https://{HOST}")
    try:
        # The address by which the Storyteller came in is on offer, so this needs no second adapter.
        came_by = {"Host": f"192.0.2.7:{served.port}"}
        path, _ = served.fight(skirmish("v5"))
        chosen = f"http://192.0.2.7:{served.port}"
        assert ok(served.api.get(f"{path}/seats", headers=came_by))["address"] == f"https://{HOST}"
        assert served.api.put("/address", json={"address": "http://other.example"}).status_code == 400
        ok(served.api.put("/address", json={"address": chosen}, headers=came_by))
        served.kill()
        served.start()
        assert ok(served.api.get(f"{path}/seats", headers=came_by))["seats"][0]["link"].startswith(
            f"{chosen}/#key="
        )
        assert ok(served.api.get(f"{path}/seats"))["address"] == f"https://{HOST}"
    finally:
        served.kill()
