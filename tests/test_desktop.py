"""Starting without a terminal, starting twice, ending, and what is logged."""

import json
import logging
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import pytest

from krallen.desktop import log_file
from krallen.table import GameStore
from krallen.table.viewers import new_token
from krallen.views import GM
from krallen.web.logs import WithoutTokens
from tests.table.games import duel
from tests.web.served import Served

# As under pythonw there are no streams. What the browser would open is printed instead.
WINDOWLESS = """
import os, runpy, sys, webbrowser
webbrowser.open = lambda link: os.write(1, link.encode() + b"\\n")
sys.stdout = sys.stderr = None
{before}
runpy.run_module("krallen.desktop", run_name="__main__")
"""


def start(folder, data, port=0, before=""):
    environment = {key: value for key, value in os.environ.items() if key != "PYTEST_CURRENT_TEST"}
    command = [sys.executable, "-c", WINDOWLESS.format(before=before), "--data", str(data), "--port", str(port)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment | {"TMPDIR": str(folder)})


def failure(folder, data, **how):
    """Returns the page that a failed start shows, and the log that the page names."""
    process = start(folder, data, **how)
    link, _ = process.communicate(timeout=120)
    page = Path(url2pathname(urlsplit(link.strip()).path)).read_text("utf-8")
    (log,) = folder.rglob("krallen.log")
    assert process.returncode == 1 and str(log) in page
    assert "Krallen could not start" in page and "Krallen konnte nicht starten" in page
    return page, log.read_text("utf-8")


def test_a_broken_import_is_told_in_the_browser(tmp_path):
    page, log = failure(tmp_path, tmp_path / "data", before="sys.modules['msgspec'] = None")
    assert "install Krallen again" in page and "ModuleNotFoundError: import of msgspec" in log


@pytest.mark.slow
def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "<file>").touch()
    page, log = failure(tmp_path, tmp_path / "<file>" / "data")
    assert "&lt;file&gt;/data" in page and "NotADirectoryError" in log


@pytest.mark.slow
def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        page, log = failure(tmp_path, tmp_path / "data", port=taken.getsockname()[1])
    assert "is in use" in page and "ist belegt" in page and "NetworkError" in log


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM])
def test_a_second_start_opens_the_running_table_and_a_signal_ends_it_cleanly(tmp_path, ending):
    data = tmp_path / "data"
    # Under `nohup` it would inherit an ignored SIGHUP, and rightly go on.
    with start(tmp_path, data, before="import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)") as first:
        try:
            link = first.stdout.readline().strip()
            second = start(tmp_path, data)
            assert (second.communicate(timeout=120)[0].strip(), second.returncode) == (link, 0)
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as browser:
                assert "Open the data folder" in browser.get(link).text
        finally:
            first.send_signal(ending)
    assert first.returncode == 0 and not (data / "running").exists()
    assert "ERROR" not in (data / "krallen.log").read_text("utf-8")


@pytest.mark.slow
def test_the_starters_window_speaks_the_systems_language(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    window = tmp_path / "window"
    before = f"sys.stderr = open({str(window)!r}, 'w', 1, 'utf-8')"
    with start(tmp_path, tmp_path / "data", before=before) as process:
        process.stdout.readline()
        process.terminate()
    assert "Krallen ist bereit." in window.read_text("utf-8")


@pytest.mark.slow
def test_a_wrong_address_logs_no_token(tmp_path):
    with Served(tmp_path, duel()) as served:
        for path in ("/plya?t=", "/play/"):
            assert served.get(path + served.token("mira")).status_code == 404
        assert "/plya" in served.errors and served.token("mira") not in served.errors


@pytest.mark.slow
def test_a_served_file_is_played_with_the_tables_house_rules(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/habits.json").write_text(json.dumps({"house_rules": {"range_is": "maximum"}}))
    with Served(tmp_path, duel()) as served:
        store = GameStore(served.data)
    table = store.open(store.latest().id)
    assert table.fight(GM).scene.house_rules.range_is == "maximum"
    table.close()


def record_of_a_failure(secret):
    try:
        try:
            raise KeyError(secret)
        except KeyError as error:
            raise ValueError(secret) from error
    except ValueError:
        return logging.LogRecord("nicegui", logging.ERROR, __file__, 1, f"/x?t={secret}", None, sys.exc_info())


def test_the_terminal_shows_no_token_even_in_a_traceback():
    token = "aB-_" + new_token()[4:]
    line = WithoutTokens().format(record_of_a_failure(token))
    assert token not in line and "record_of_a_failure" in line


def test_the_log_file_is_bounded_and_quotes_no_message(tmp_path, monkeypatch):
    monkeypatch.setattr(log_file, "LARGEST_LOG", 5000)
    monkeypatch.setattr(logging.root, "handlers", [])
    log_file.log_to(tmp_path)
    secret = "Mira is afraid"
    for _ in range(100):
        logging.root.handle(record_of_a_failure(secret))
    logging.root.handlers[0].close()
    logs = [path.read_text("utf-8") for path in tmp_path.iterdir()]
    assert len(logs) == 2
    assert all(len(log) <= 5000 and "KeyError" in log and "ValueError" in log and "Mira" not in log for log in logs)
