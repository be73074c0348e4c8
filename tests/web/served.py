"""A real server on loopback, in a process of its own."""

import re
import subprocess
import sys

import httpx


class Served:
    def __init__(self, folder, *flags, program=(sys.executable, "-m", "fracas"), **popen):
        self.folder, self.flags, self.program, self.popen, self.port = folder, flags, program, popen, 0
        self.start()

    def start(self):
        command = ["serve", "--no-browser", "--data", str(self.folder), "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen(
            [*self.program, *command], stdout=subprocess.PIPE, text=True, **self.popen
        )
        found = re.search(r"(http://127.0.0.1:(\d+))/#key=(\S+)", self.process.stdout.readline())
        self.link, self.address, self.port, self.key = found[0], found[1], int(found[2]), found[3]
        self.api = self.client(self.key)

    def client(self, key):
        headers = {"Authorization": f"Bearer {key}"}
        # There is no TLS here, and loading certificates is most of what a client costs.
        return httpx.Client(
            base_url=f"{self.address}/api", headers=headers, timeout=60, trust_env=False, verify=False
        )

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def fight(self, encounter, seed=1):
        """The fight's path, and its seats by name."""
        path = f"/fights/{self.api.post('/fights', json={'encounter': encounter, 'seed': seed}).json()['id']}"
        return path, {each["seat"]: each for each in self.api.get(f"{path}/seats").json()["seats"]}
