"""The examples of docs/contributing.md work as it says, each as one new file."""

import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs" / "contributing.md").read_text(encoding="utf-8")
FOLDERS = ("krallen.games.pf2e.conditions", "krallen.rules.actions", "krallen.web.gm.panels")
PLAY = f"""
from importlib import import_module
for folder in {FOLDERS}:
    import_module(folder).__path__.append(folder)
print(import_module("krallen.web.gm.panels.example").PANEL.id)
import_module("krallen.cli").app(["play", "try.yaml"])
"""


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_play_as_shown(tmp_path):
    for folder, code in zip(FOLDERS, blocks("python"), strict=True):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "example.py").write_text(code, encoding="utf-8")
    (tmp_path / "try.yaml").write_text(blocks("yaml")[0], encoding="utf-8")
    played = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert played.stdout.startswith("census\n") and blocks("text")[0] in played.stdout, played
