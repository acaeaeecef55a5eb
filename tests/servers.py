"""The real server, in a process of its own on loopback."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def environment(data, **settings):
    """Never the user's own data folder or database."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith(("COMPANION_", "DATABASE_URL"))}
    return ours | {"COMPANION_DATA": str(data), "COMPANION_RATE_LIMITS": "off", "PYTHONUTF8": "1"} | settings


class Server:
    def __init__(self, data, *, wait=True, **settings):
        self.environment = environment(data, **settings)
        self.port = 0
        self.start(wait=wait)

    def start(self, *, wait=True):
        """On the same port as before, if it has run before."""
        command = [sys.executable, ROOT / "app.py", "--host", "127.0.0.1", "--port", str(self.port)]
        self.process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8")
        if wait:
            self.wait()

    def wait(self):
        greeting = self.process.stdout.readline()
        found = re.search(r":(\d+)$", greeting.strip())
        assert found, f"the server did not start: {greeting!r}"
        self.port = int(found[1])

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
