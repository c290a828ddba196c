"""How long a command takes to be painted on seven screens, and what it costs the pages and the server.

    python -m benchmarks.painting [--commands 5000] [--played 0] [--timed 100] [--against OTHER_CHECKOUT]

A GM, a TV and five phones are real pages in Chromium, and stay open through a fight of five against five. The clock
runs from sending a command over HTTP until the last page for which it is news has painted the frame that shows it.
The first and the last commands are timed, with a breath between them; the others come as fast as they are taken.
`--played` is a quicker way to a long game: so many commands are given before the pages open.
With `--against`, another checkout with the same dependencies plays the same game, and the two take turns command by
command, so that both meet the same load.

All seven pages and the server share this machine's cores, without a graphics card. At a table each page has a
device of its own, so the CPU time of the busiest page's main thread is given too.
The server's CPU time and memory are read from /proc, so this needs Linux.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import expect, sync_playwright

from benchmarks.table import encounter, next_command
from krallen import table
from krallen.views import GM
from tests.web.browser import DESKTOP, OFFLINE_FLAGS, PHONE, TV, connected, settled
from tests.web.served import Served

BREATH = 0.5
"""Seconds. Tokens have stopped sliding by then, as they have when a person gives the next command."""
PATIENCE = 120_000
"""Milliseconds for a page to load."""

FIGURES = (
    ("acknowledged, median", "answer", median, "ms"),
    ("painted on the first page, median", "first", median, "ms"),
    ("painted on every page, median", "last", median, "ms"),
    ("painted on every page, 95th percentile", "last", lambda times: quantiles(times, n=20)[-1], "ms"),
    ("CPU time of the busiest page until then, median", "page", median, "ms"),
    ("the same with the breath after it, median", "page_at_rest", median, "ms"),
    ("CPU time of the server, mean", "server", mean, "ms"),
    ("the server's memory, at its highest", "memory", max, "MB"),
)

# A task that is queued from an animation frame runs once that frame has been painted.
WATCH = """() => {
  const mark = document.querySelector("[data-revision]");
  let shown = { revision: Number(mark.dataset.revision) };
  let wake = () => {};
  new MutationObserver(() => {
    const revision = Number(mark.dataset.revision);
    requestAnimationFrame(() => setTimeout(() => { shown = { revision, at: Date.now() }; wake(); }));
  }).observe(mark, { attributeFilter: ["data-revision"] });
  window.painted = async (revision) => {
    while (shown.revision < revision) await new Promise((resolve) => (wake = resolve));
    return shown.at;
  };
}"""


class Game:
    """A served game with its pages. A twin in this process chooses the commands, and knows whose news they are."""

    def __init__(self, served, twin, browser):
        self._served, self._twin, self._chance = served, twin, random.Random(2)
        self._pages, self._ahead, self._meters = {}, {}, []
        for name, viewer in twin.seats.viewers_by_name().items():
            path, device = {"gm": ("/gm", DESKTOP), "table": ("/tv", TV)}.get(name, ("/play", PHONE))
            page = self._pages[viewer] = browser.new_page(**device)
            page.set_default_timeout(PATIENCE)
            page.goto(served.link(path, name))
            connected(page)
            settled(page)
            page.evaluate(WATCH)
            self._meters.append(page.context.new_cdp_session(page))
            self._meters[-1].send("Performance.enable", {"timeDomain": "threadTicks"})
            self._ahead[viewer] = served.view(name)["revision"] - twin.revision(viewer)

    def give(self):
        """Gives the next command, and waits until it is painted: milliseconds to its answer, and to each paint."""
        command, news = next_command(self._twin, self._chance), set()
        stop = self._twin.listen(news.update)
        self._twin.do(GM, command)
        stop()
        start = time.time()
        self._served.post(**msgspec.to_builtins(command)).raise_for_status()
        answered = time.time()
        revisions = {viewer: self._twin.revision(viewer) + self._ahead[viewer] for viewer in news}
        paints = [self._pages[viewer].evaluate("painted", revision) for viewer, revision in revisions.items()]
        return 1000 * (answered - start), [paint - 1000 * start for paint in paints]

    def measure(self):
        """Gives the next command, takes a breath, and returns what `FIGURES` are made of."""
        pages, server = self._pages_cpu(), self._server_cpu()
        answer, paints = self.give()
        sample = {"answer": answer, "first": min(paints), "last": max(paints)}
        sample |= {"server": self._server_cpu() - server, "page": self._busiest_since(pages)}
        time.sleep(BREATH)
        return sample | {"page_at_rest": self._busiest_since(pages), "memory": self._memory()}

    def _busiest_since(self, before):
        return max(now - then for then, now in zip(before, self._pages_cpu(), strict=True))

    def _pages_cpu(self):
        readings = (meter.send("Performance.getMetrics")["metrics"] for meter in self._meters)
        return [1000 * one["value"] for metrics in readings for one in metrics if one["name"] == "TaskDuration"]

    def _server_cpu(self):
        fields = Path(f"/proc/{self._served.process.pid}/stat").read_text().rpartition(")")[2].split()
        return 1000 * (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _memory(self):
        status = Path(f"/proc/{self._served.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def play(played):
    """Opens the game, then calls the method that each line of input names, and prints its result."""
    scene = encounter(heroes=5, foes=5, edge=20)
    preferences = table.Preferences(standing={id: {"opportunity": "always"} for id in scene.creatures})
    store = getattr(table, "GameStore", None) or table.Shelf  # Its name at commit 7824391.
    expect.set_options(timeout=PATIENCE)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        games, chance = store(Path(folder, "data")), random.Random(3)
        id = games.create(scene, preferences)
        with closing(games.open(id)) as before:
            for _ in range(played):
                before.do(GM, next_command(before, chance))
        twin = store(shutil.copytree(Path(folder, "data"), Path(folder, "twin"))).open(id)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS)
        with closing(twin), Served(Path(folder)) as served:
            game = Game(served, twin, browser)
            for method in sys.stdin:
                print(json.dumps(getattr(game, method.strip())()), flush=True)


class Checkout:
    """Runs `play` in a process that imports the product from a folder."""

    def __init__(self, folder, played):
        environment = os.environ | {"PYTHONPATH": f"{folder / 'src'}{os.pathsep}{folder}"}
        program = [sys.executable, "-P", __file__, "--child", f"--played={played}"]
        self.process = subprocess.Popen(
            program, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def call(self, method):
        print(method, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def report(title, checkouts, commands):
    samples = list(zip(*([one.call("measure") for one in checkouts] for _ in range(commands)), strict=True))
    print(f"{title} {commands}")
    for name, key, summary, unit in FIGURES:
        ours, *others = (summary([sample[key] for sample in column]) for column in samples)
        ratios = [f", {ours / theirs:.2f} of the other's {theirs:.1f}" for theirs in others]
        print(f"  {name}: {ours:.1f} {unit}", *ratios, sep="", flush=True)


def compare(folders, commands, played, timed):
    checkouts = [Checkout(folder.resolve(), played) for folder in folders]
    for checkout in checkouts:
        checkout.call("measure")  # Once this is answered, its pages have loaded.
    report(f"After {played:,} commands, the next", checkouts, timed)
    if commands:
        for checkout in checkouts * commands:
            checkout.call("give")
        report(f"After {commands:,} more, the next", checkouts, timed)
    for checkout in checkouts:
        checkout.process.communicate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--commands", type=int, default=5000, help="how many come between the two measurements")
    parser.add_argument("--played", type=int, default=0, help="how many come before the pages open")
    parser.add_argument("--timed", type=int, default=100, help="how many each measurement takes")
    parser.add_argument("--against", type=Path, help="another checkout, to measure side by side")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        play(options.played)
    else:
        folders = [Path(__file__).parents[1], *filter(None, [options.against])]
        compare(folders, options.commands, options.played, options.timed)
