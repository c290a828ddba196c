"""How long a command takes to be painted on seven screens: `python -m benchmarks.painting [--commands 5000]`.

A GM, a TV and five phones are real pages in Chromium, and stay open through a fight of five against five. The clock
runs from sending a command over HTTP until the last page for which it is news has painted the frame that shows it.
The first and the last commands are timed, with a breath between them; the others come as fast as they are taken.

All seven pages and the server share this machine's cores, without a graphics card. At a table each page has a
device of its own, so the CPU time that the busiest page needs is given too.
The server's CPU time and memory are read from /proc, so this needs Linux.
"""

import argparse
import os
import random
import shutil
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import sync_playwright

from benchmarks.table import encounter, next_command
from krallen.table import GameStore, Preferences, Table
from krallen.views import GM
from tests.web.browser import DESKTOP, OFFLINE_FLAGS, PHONE, TV, connected, settled
from tests.web.served import Served

BREATH = 0.5
"""Seconds. Tokens have stopped sliding by then, as they have when a person gives the next command."""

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

    def measure(self, title, commands):
        answers, paints, busiest, cpu = [], [], [], 0.0
        for _ in range(commands):
            time.sleep(BREATH)
            work, before = self._pages_cpu(), self._cpu()
            answer, painted = self.give()
            cpu += self._cpu() - before
            busiest.append(max(now - then for then, now in zip(work, self._pages_cpu(), strict=True)))
            answers.append(answer)
            paints.append(painted)
        everywhere = [max(times) for times in paints]
        print(f"{title} {commands} commands, each news for {median(map(len, paints)):.0f} of {len(self._pages)} pages")
        print(f"  acknowledged: median {median(answers):.1f} ms")
        print(f"  painted on the first page: median {median(map(min, paints)):.0f} ms")
        print(f"  painted everywhere: median {median(everywhere):.0f} ms, 95% {quantiles(everywhere, n=20)[-1]:.0f} ms")
        print(f"  the busiest page's main thread: median {1000 * median(busiest):.0f} ms of CPU time")
        print(f"  the server's CPU time: {1000 * cpu / commands:.1f} ms a command")
        print(f"  the server's memory, at its highest: {self._memory():.0f} MB", flush=True)

    def _pages_cpu(self):
        readings = (meter.send("Performance.getMetrics")["metrics"] for meter in self._meters)
        return [one["value"] for metrics in readings for one in metrics if one["name"] == "TaskDuration"]

    def _cpu(self):
        fields = Path(f"/proc/{self._served.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _memory(self):
        status = Path(f"/proc/{self._served.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--commands", type=int, default=5000, help="how many come between the two measurements")
    parser.add_argument("--timed", type=int, default=100, help="how many each measurement takes")
    options = parser.parse_args()
    scene = encounter(heroes=5, foes=5, edge=20)
    preferences = Preferences(standing={id: {"opportunity": "always"} for id in scene.creatures})
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        GameStore(Path(folder, "data")).create(scene, preferences)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE_FLAGS)
        with Served(Path(folder)) as served:
            game = Game(served, Table.begin(scene, preferences), browser)
            game.measure("The first", options.timed)
            if options.commands:
                for _ in range(options.commands):
                    game.give()
                game.measure(f"After {options.commands:,} more,", options.timed)


if __name__ == "__main__":
    main()
