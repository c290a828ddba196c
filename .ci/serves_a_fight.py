"""Run by `installs`, with the Python of a fresh installation: serves an example and takes one turn in it."""

import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

example = files("krallen.files") / "shipped/examples/ford.yaml"
command = [Path(sys.executable).with_name("krallen"), "serve", str(example), "--data", "data", "--no-browser"]

with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        ready = json.loads(server.stdout.readline())

        def fetch(path, body=None):
            headers = {"Authorization": f"Bearer {ready['tokens']['gm']}", "Content-Type": "application/json"}
            request = Request(urljoin(ready["url"], path), body and json.dumps(body).encode(), headers)
            return build_opener(ProxyHandler({}), HTTPCookieProcessor()).open(request, timeout=60).read()

        first = json.loads(fetch("/api/view"))["turn"]
        assert json.loads(fetch("/api/command", {"who": first, "do": "end_turn"}))["turn"] != first
        assert b"battle" in fetch(f"/gm?t={ready['tokens']['gm']}").lower()
    finally:
        server.terminate()
