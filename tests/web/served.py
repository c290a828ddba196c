"""A real `krallen serve` on a temporary data folder, which a test can kill and start again.

with Served(tmp_path, encounter) as served:
    page = visit(served.link("/gm"))
    served.do(who="mira", do="defend")
    served.restart()
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx

KRALLEN = [sys.executable, "-c", "from krallen.cli import main; main()"]
ON_LOOPBACK = [sys.executable, "-m", "tests.web.loopback"]


class Served:
    """`encounter` is a file, the data of one, or None for no game. Viewers go by "gm", "table" or a hero's id."""

    def __init__(self, folder, encounter=None, *, program=ON_LOOPBACK):
        self.data = folder / "data"
        self.port = 0
        self.process = None
        self._program = program
        self._errors = folder / "server-errors.txt"
        self._client = httpx.Client(timeout=30, trust_env=False)
        if isinstance(encounter, dict):
            (folder / "encounter.yaml").write_text(json.dumps(encounter), encoding="utf-8")
            encounter = folder / "encounter.yaml"
        self.start(encounter)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.kill()
        self._client.close()
        assert kind is not None or "(most recent call last)" not in self.errors, self.errors

    @property
    def errors(self):
        """What the server has written to standard error."""
        return self._errors.read_text(encoding="utf-8")

    def start(self, file: Path | None = None):
        """Start it, on the port that it had before, and wait until it is ready."""
        options = ["--data", str(self.data), "--port", str(self.port), "--no-browser", "--json"]
        # NiceGUI takes itself to be inside its own test harness when it sees pytest's variable.
        environment = {key: value for key, value in os.environ.items() if key != "PYTEST_CURRENT_TEST"}
        environment["WAKEPY_FAKE_SUCCESS"] = "1"  # Tests leave the machine's power settings alone.
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self._program, "serve", *([str(file)] if file else []), *options],
                stdout=subprocess.PIPE,
                stderr=errors,
                env=environment,
                cwd=Path(__file__).parents[2],
            )
        line = self.process.stdout.readline()
        assert line, self.errors
        ready = json.loads(line)
        self.url, self.tokens = ready["url"], ready["tokens"]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        """End it without warning, as a flat battery would."""
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    def token(self, viewer="gm"):
        """As printed at the start; after `restart` they are those of the latest game."""
        return self.tokens[viewer] if viewer in ("gm", "table") else self.tokens["seats"][viewer]

    def link(self, page, viewer="gm"):
        return f"{self.url}{page}?t={self.token(viewer)}"

    def request(self, method, path, viewer="gm", headers=(), **how):
        bearer = {"Authorization": f"Bearer {self.token(viewer)}"} if viewer else {}
        return self._client.request(method, self.url + path, headers=bearer | dict(headers), **how)

    def get(self, path, viewer="gm", **how):
        return self.request("GET", path, viewer, **how)

    def post(self, viewer="gm", /, **command):
        return self.request("POST", "/api/command", viewer, json=command)

    def view(self, viewer="gm"):
        return self.get("/api/view", viewer).raise_for_status().json()

    def do(self, viewer="gm", /, **command):
        """Give a command that must be accepted, and get the view after it."""
        response = self.post(viewer, **command)
        assert response.status_code == 200, response.text
        return response.json()
