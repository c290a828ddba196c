"""A long walk, which prints all that it finds."""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.web.browser import Visitors, launch
from tests.web.walker.walk import Walk

parser = argparse.ArgumentParser(prog="python -m tests.web.walker", description=__doc__)
parser.add_argument("seeds", nargs="*", type=int, default=range(10), help="one walk for each (0 to 9)")
parser.add_argument("--moves", type=int, default=500, help="in each walk (500)")
options = parser.parse_args()

counts = Counter(findings=0)
with sync_playwright() as playwright, closing(launch(playwright)) as chromium:
    for seed in options.seeds:
        with closing(Visitors(chromium)) as visitors:
            walk = Walk(visitors, Path(tempfile.mkdtemp(prefix=f"walk-{seed}-")), seed)
            for finding in walk.findings(options.moves):
                counts["findings"] += 1
                print(f"Seed {seed}. {finding}\n", flush=True)
            counts.update(walk.counts)
print(*(f"{what}: {count}" for what, count in sorted(counts.items())), sep="\n")
sys.exit(bool(counts["findings"]))
