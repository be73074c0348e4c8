"""A phone on another host: a browser in a network namespace, joined to this one by a virtual cable."""

import os
import subprocess

import pytest
from playwright.sync_api import Error, expect

from tests.browser.screens import Screens, alley, card
from tests.needs import CHROMIUM, lacking, program
from tests.web.served import Served

# From the block that is set aside for testing networks.
NETWORK = f"198.18.{os.getpid() % 256}"
TABLE, PHONES = f"{NETWORK}.1", f"{NETWORK}.2"


@pytest.fixture
def elsewhere(browser, tmp_path):
    """A browser that can reach nothing but `TABLE`."""
    ip, name = program("ip"), f"fracas{os.getpid()}"
    if subprocess.call([ip, "netns", "add", name]):
        lacking("the right to make a network namespace")
    try:
        for command in [
            f"link add {name} type veth peer name cable netns {name}",
            f"address add {TABLE}/24 dev {name}",
            f"link set {name} up",
            f"-n {name} address add {PHONES}/24 dev cable",
            f"-n {name} link set cable up",
        ]:
            subprocess.run([ip, *command.split()], check=True)
        launcher = tmp_path / "chromium"
        launcher.write_text(
            f'#!/bin/sh\nexec {ip} netns exec {name} {program(*CHROMIUM)} --no-proxy-server "$@"\n'
        )
        launcher.chmod(0o700)
        with browser.browser_type.launch(executable_path=launcher) as other:
            yield other
    finally:
        subprocess.call([ip, "link", "delete", name])
        subprocess.call([ip, "netns", "delete", name])


def test_a_phone_on_the_network_plays_a_whole_fight(browser, elsewhere, tmp_path, request):
    served = Served(tmp_path / "table", "--lan")
    request.addfinalizer(served.kill)
    laptop, phones = Screens(browser, served), Screens(elsewhere, served)
    table = laptop.table(alley("v5", player=True))
    served.api.put("/address", json={"address": f"http://{TABLE}:{served.port}"}).raise_for_status()
    table.screens = phones
    phone = table.join("Ana")
    assert phone.url.startswith(f"http://{TABLE}:")
    # Unlike loopback, this lacks all that a browser keeps for secure pages.
    assert phone.evaluate("isSecureContext") is False
    expect(card(table.page, "Ana")).to_contain_text("On phone")
    table.play_until(lambda view: not view["prompts"])
    expect(phone.get_by_role("heading", name="Victory for coterie.")).to_be_visible()
    assert (phone in table.tapped, laptop.errors, phones.errors) == (True, [], [])
    laptop.close()


def test_without_lan_the_network_cannot_reach_the_table(elsewhere, served):
    with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
        elsewhere.new_page().goto(f"http://{TABLE}:{served.port}/")
