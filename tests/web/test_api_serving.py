"""Starting, stopping and killing `krallen serve`."""

import os
import random
import resource
import signal
import socket
import subprocess
import threading

import httpx
import pytest

from tests.table.games import duel
from tests.web.served import KRALLEN, Served


def serve(*arguments):
    command = [*KRALLEN, "serve", "--no-browser", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


@pytest.mark.slow
def test_twenty_kills_in_a_stream_of_commands_lose_nothing_that_was_acknowledged(tmp_path):
    chance = random.Random(1)
    with Served(tmp_path, duel(creatures={"rat": {"hp": 100_000}})) as served:
        tokens, view = served.tokens, served.view()
        for _ in range(20):
            killer = threading.Timer(chance.uniform(0.03, 0.15), served.process.kill)
            killer.start()
            try:
                while True:
                    view = served.do(do="damage", target="rat", amount=1, revision=view["revision"])
            except httpx.TransportError:
                killer.join()
            served.restart()
            acknowledged, view = view, served.view()
            assert view == acknowledged or view["revision"] == acknowledged["revision"] + 1
            assert view["creatures"]["rat"]["hp"] == 100_000 - view["revision"]
        assert served.tokens == tokens and view["revision"] > 20


def test_after_a_kill_a_question_is_asked_again_and_a_replayed_tap_counts_once(tmp_path):
    with Served(tmp_path, duel()) as served:
        end_turn = {"who": "mira", "do": "end_turn", "revision": 0}
        served.do("mira", **end_turn)
        served.do(who="rat", do="move", to="E1")
        before = served.view("mira")
        served.restart()
        assert served.view("mira") == before and served.post("mira", **end_turn).status_code == 409
        assert served.do(do="answer", question=before["questions"][0]["id"], value=False)["questions"] == []
        assert served.do(do="undo")["creatures"]["rat"]["at"] == "B1"


def test_it_serves_without_a_game_and_the_gms_token_holds_for_the_next(tmp_path):
    with Served(tmp_path) as served:
        tokens = served.tokens
        assert (tokens["table"], tokens["seats"], served.get("/api/view").status_code) == (None, {}, 404)
    with Served(tmp_path, duel(begin="explore")) as served:
        assert served.token() == tokens["gm"] and set(served.tokens["seats"]) == {"mira", "bo"}
        assert served.do("bo", who="bo", do="move", to="H1")["creatures"]["bo"]["at"] == "H1"


def test_a_second_server_on_the_same_data_says_so_and_ends(tmp_path):
    with Served(tmp_path, duel()) as served:
        second = serve(tmp_path / "encounter.yaml", "--data", served.data, "--port", 0)
        assert (second.returncode, second.stdout) == (2, "") and "already running" in second.stderr
        assert served.do(who="mira", do="defend")["revision"] == 1
        assert len(list(served.data.glob("games/*.krallen"))) == 1


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = serve("--data", tmp_path, "--port", port)
    assert run.returncode == 2 and f"Port {port} of 127.0.0.1 is in use" in run.stderr


def test_ctrl_c_ends_it_quietly_and_a_damaged_game_does_not_keep_it_from_starting(tmp_path):
    with Served(tmp_path, duel()) as served:
        served.do(who="mira", do="defend")
        served.process.send_signal(signal.SIGINT)
        assert (served.process.wait(30), served.errors) == (0, "")
        (game,) = (served.data / "games").iterdir()
        os.truncate(game, 6000)
        served.restart()
        assert "damaged" in served.errors and served.tokens["seats"] == {}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit a running process.")
def test_when_the_file_cannot_grow_a_command_is_507_and_goes_through_once_it_can(tmp_path):
    with Served(tmp_path, duel()) as served:
        before = served.do(who="mira", do="defend")
        unlimited = resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (10_000, unlimited[1]))
        response = served.post(who="mira", do="end_turn")
        assert response.status_code == 507 and "disk" in response.json()["message"]
        assert served.view() == before and served.view("mira")["turn"] == "mira"
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, unlimited)
        after = served.do(who="mira", do="end_turn")
        served.restart()
        assert served.view() == after


def test_without_a_command_it_serves_from_the_users_folder_and_opens_the_browser(tmp_path):
    program = (
        "import os, signal, webbrowser, krallen.cli, krallen.web.network as network; network.DEFAULT_PORT = 0; "
        "webbrowser.open = lambda link: (print(link), os.kill(os.getpid(), signal.SIGINT)); krallen.cli.main()"
    )
    home = {"HOME": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run([KRALLEN[0], "-c", program], env=home, capture_output=True, text=True, timeout=60)
    (token,) = tmp_path.rglob("gm-token")
    link = run.stdout.splitlines()[-1]
    assert link.startswith("http://127.0.0.1:") and link.endswith(f"/?t={token.read_text()}") and link in run.stderr
