"""A stock Firefox as a phone, driven by WebDriver BiDi. Playwright needs a build of its own."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.screens import PATIENCE, PHONE
from tests.needs import program

MIDDLE_OF = """(() => {{
    const control = document.querySelector({});
    control?.scrollIntoView({{ block: "center" }});
    const box = control?.getBoundingClientRect();
    return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}})()"""


@contextmanager
def firefox(profile):
    flags = ["--headless", "--no-remote", "--profile", str(profile), "--remote-debugging-port", "0"]
    log = profile / "said.log"
    with (
        log.open("w") as file,
        subprocess.Popen([program("firefox-esr", "firefox"), *flags], stdout=file, stderr=file) as process,
    ):
        try:
            address = until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()))[1]
            with connect(
                f"{address}/session", max_size=None, proxy=None, open_timeout=PATIENCE / 1000
            ) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    """`errors` has what its scripts threw."""

    def __init__(self, socket):
        self.socket = socket
        self.ids, self.errors = count(1), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport=PHONE["viewport"])

    def send(self, method, **params):
        id = next(self.ids)
        self.socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE / 1000))).get("id") != id:
            if message["params"]["type"] == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, link):
        self.send("browsingContext.navigate", context=self.tab, url=link, wait="complete")

    def value_of(self, script):
        expression = f"JSON.stringify(({script}) ?? null)"
        reply = self.send(
            "script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=False
        )
        return json.loads(reply["result"]["value"])

    def tap(self, selector):
        x, y = until(lambda: self.value_of(MIDDLE_OF.format(json.dumps(selector))))
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": each, "button": 0} for each in ("pointerDown", "pointerUp")),
        ]
        pointer = {"type": "pointer", "id": "pointer", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[pointer])


def until(found):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value
