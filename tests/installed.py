"""Using an installed Fracas from outside, as its user would."""

import json
import re
import subprocess

import httpx

from tests.web.served import Served


def assert_it_works(program, folder, compiled):
    """Each ruleset plays a fight, a forecast says whether it is `compiled`, and the table serves a whole fight."""
    for rules in ("v5", "v20", "classic", "quickstart", "larp"):
        assert "Victory for" in output(program, folder, "play", f"{rules}-starter", "--auto", "--seed", "1")
    report = json.loads(output(program, folder, "simulate", "v5-starter", "--fights", "20", "--json"))
    assert report["compiled"] is compiled
    table = Served(folder / "table", program=program, cwd=folder)
    try:
        assert_it_serves(table)
    finally:
        table.kill()


def output(program, folder, *arguments):
    return subprocess.run(
        [*program, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def assert_it_serves(table):
    with httpx.Client(base_url=table.address, trust_env=False) as pages:
        linked = re.findall(r'(?:src|href)="([^"]+)"', pages.get("/").text)
        assert "app.js" in linked
        assert {pages.get(each).status_code for each in linked} == {200}
    fight, _ = table.fight("v5-starter")
    assert table.api.get(f"{fight}/chances").json()["fights"] > 0
    table.api.post(f"{fight}/finish", json={}).raise_for_status()
    assert table.api.get(fight).json()["over"]
