"""How fast a table acknowledges commands, how that holds up in a long game, and how large its file grows.

    python benchmarks/table.py [--commands 5000] [--large-commands 20000]

Games are written to a temporary folder, with a real flush for each command. "Acknowledged" is the time from giving a
command until the sender's view is there as JSON; by then every viewer's view and story have been worked out.
The large game takes about ten minutes; `--large-commands 0` leaves it out.
"""

import argparse
import http.client
import json
import random
import resource
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from krallen.board import square_at, square_name
from krallen.board.squares import parse_square
from krallen.engine.command import Undo
from krallen.engine.refusal import Refusal
from krallen.files.reader import encounter_of
from krallen.games.kuk.actions.attack import Attack
from krallen.rules.actions.basic import EndTurn
from krallen.rules.actions.moving import Move
from krallen.table import GameStore, Preferences
from krallen.views import GM

SAMPLE = 300


def encounter(heroes, foes, edge):
    """Pairs and small packs of sturdy fighters, scattered over a map with pillars."""
    chance = random.Random(1)
    rows = [chance.choices(".#2", (92, 5, 3), k=edge) for _ in range(edge)]
    sheet = {"hp": 100_000, "move": 4, "skills": {"melee": 7}, "weapons": {"sword": {"damage": 5}}}
    camps = chance.sample([(x, y) for x in range(1, edge - 4, 5) for y in range(1, edge - 4, 5)], heroes)
    creatures = {}
    for number in range(heroes + foes):
        (x, y), place = camps[number % heroes], number // heroes
        x, y = x + place % 2, y + place // 2
        rows[y][x] = "."
        side = {"side": "party", "player": True} if number < heroes else {"side": "foes"}
        creatures[f"c{number}"] = sheet | side | {"at": square_name(square_at(x, y))}
    map = "\n".join("".join(row) for row in rows)
    return encounter_of({"format": 1, "rules": "kuk", "seed": 1, "map": map, "creatures": creatures})


def next_command(table, chance):
    """A legal command for whoever has the turn: mostly attacks and short moves."""
    view = table.view(GM)
    me = view.creatures[view.turn]
    here = parse_square(me.at)
    for _ in range(6 if me.actions else 0):
        if chance.random() < 0.5:
            near = [id for id, one in view.creatures.items() if one.side != me.side and apart(one.at, me.at) == 1]
            command = Attack(who=view.turn, target=chance.choice(near or [view.turn]))
        else:
            square = here + chance.choice((-1, 1, -square_at(0, 1), square_at(0, 1))) * chance.randint(1, 3)
            command = Move(who=view.turn, to=square_name(max(square, 0)))
        try:
            table.plan(GM, command)
        except Refusal:
            continue
        return command
    return EndTurn(who=view.turn)


def apart(first, second):
    (y, x), (other_y, other_x) = (divmod(parse_square(name), square_at(0, 1)) for name in (first, second))
    return max(abs(x - other_x), abs(y - other_y))


def timed(work):
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def play(folder, heroes, foes, edge, commands):
    store, chance = GameStore(folder), random.Random(2)
    scene = encounter(heroes, foes, edge)
    id = store.create(scene, Preferences(standing={id: {"opportunity": "always"} for id in scene.creatures}))
    print(f"{heroes + foes} creatures, {edge} x {edge} squares, {heroes + 2} viewers, {commands:,} commands")
    with closing(store.open(id)) as table:
        wall, cpu = [], []
        for _ in range(commands):
            command = next_command(table, chance)
            start, start_cpu = time.perf_counter(), time.process_time()
            table.do(GM, command)
            msgspec.json.encode(table.json(GM))
            wall.append(1000 * (time.perf_counter() - start))
            cpu.append(1000 * (time.process_time() - start_cpu))
        for name, part in ("first", slice(SAMPLE)), ("last", slice(-SAMPLE, None)):
            slow = sorted(wall[part])[len(wall[part]) * 95 // 100]
            print(f"  acknowledged, {name} {SAMPLE}: median {median(wall[part]):.1f} ms ", end="")
            print(f"(CPU {median(cpu[part]):.1f} ms), 95th percentile {slow:.1f} ms")
        print(f"  undo: {timed(lambda: table.do(GM, Undo())):.0f} ms")
        print(f"  the whole story as Markdown: {timed(lambda: table.markdown(GM, 'en')):.0f} ms")
    print(f"  file: {table.path.stat().st_size / 1e6:.1f} MB")
    print(f"  most memory so far: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    show = [Path(sys.executable).with_name("krallen"), "show", table.path, "--json"]
    seconds = min(timed(lambda: subprocess.run(show, check=True, capture_output=True)) for _ in range(3)) / 1000
    print(f"  resumed and shown by a new process: {seconds:.2f} s")


def over_http(folder):
    """Goes on with the latest game in a real server."""
    serve = [
        Path(sys.executable).with_name("krallen"),
        "serve",
        "--data",
        folder,
        "--port",
        "0",
        "--no-browser",
        "--json",
    ]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            ready = json.loads(server.stdout.readline())
            connection = http.client.HTTPConnection(ready["url"].removeprefix("http://"))

            def request(method, path, body=None):
                connection.request(method, path, body, {"Authorization": f"Bearer {ready['tokens']['gm']}"})
                response = connection.getresponse()
                assert response.status == 200
                return json.load(response)

            times, view = [], request("GET", "/api/view")
            for number in range(SAMPLE):
                action = {"do": "check", "pool": 8} if number % 3 else {"do": "end_turn"}
                start = time.perf_counter()
                view = request("POST", "/api/command", json.dumps({"who": view["turn"], **action}))
                times.append(1000 * (time.perf_counter() - start))
            print(f"  acknowledged over HTTP after that: median {median(times):.1f} ms")
            if (status := Path(f"/proc/{server.pid}/status")).exists():
                kilobytes = int(status.read_text().split("VmHWM:")[1].split()[0])
                print(f"  the server's memory: {kilobytes / 1024:.0f} MB")
        finally:
            server.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--commands", type=int, default=5000)
    parser.add_argument("--large-commands", type=int, default=20_000)
    options = parser.parse_args()
    for size, commands in ((5, 5, 20), options.commands), ((18, 62, 200), options.large_commands):
        if commands:
            with TemporaryDirectory() as folder:
                play(Path(folder), *size, commands)
                over_http(folder)
