"""What can be known of the installer and the starters without building or fetching anything."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    lines = (ROOT / "installer/pins.txt").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert not any(pin.url for pin in pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        versions = [
            exact.version for pin in pins if pin.name == canonicalize_name(needed.name) for exact in pin.specifier
        ]
        assert versions and all(one in needed.specifier for one in versions), f"{needed}: run `python -m installer.pin`"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
@pytest.mark.parametrize("starter", ["start-linux.sh", "start-mac.command"])
def test_a_starter_that_cannot_fetch_says_so_and_opens_its_log(starter, tmp_path):
    source, programs = tmp_path / "Krallen & Kräuter", tmp_path / "bin"
    shutil.copytree(ROOT / "installer", source / "installer")
    shutil.copy(ROOT / starter, source)
    programs.mkdir()
    for name, script in {"uv": "echo no network >&2; exit 2", "xdg-open": 'cp "$1" "$TMPDIR/opened"'}.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    environment = {"PATH": f"{programs}:{os.defpath}", "HOME": str(tmp_path), "TMPDIR": str(tmp_path)}

    assert subprocess.call([source / starter], env=environment, stdin=subprocess.DEVNULL) == 1
    shown = (tmp_path / "opened").read_text(encoding="utf-8")
    assert "no network" in shown and "could not fetch" in shown and "konnte nicht laden" in shown
