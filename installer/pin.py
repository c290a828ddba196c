"""Pins the newest versions that pyproject.toml allows: `uv run python -m installer.pin`. It needs uv and micromamba.

The files hold names and versions only, so they serve with any mirror.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from installer.build import FROM_CONDA_FORGE, PINS, PYTHON, PYTHON_PINS, require, run

LEFT_OUT = {"ca-certificates", "packaging", "pip", "setuptools", "tk", "tzdata", "ucrt", "vc", "vcomp14", "wheel"}
"""What conda-forge installs with Python, but Krallen does not use or Windows brings itself."""


def libraries() -> list[str]:
    """Krallen's dependencies on every system, as requirements."""
    options = ("--universal", "--python-version", PYTHON, "--no-header", "--no-annotate")
    return run("uv", "pip", "compile", "--quiet", *options, "pyproject.toml").splitlines()


def windows_python() -> list[str]:
    """Python and its DLLs, as conda packages."""
    with TemporaryDirectory() as folder:
        options = ("--dry-run", "--json", "--prefix", Path(folder, "python"), *FROM_CONDA_FORGE)
        packages = json.loads(run("micromamba", "create", "--yes", *options, f"python={PYTHON}"))["actions"]["LINK"]
    return sorted(f"{one['name']}={one['version']}" for one in packages if one["name"] not in LEFT_OUT)


if __name__ == "__main__":
    require("uv", "micromamba")
    for file, pins in ((PINS, libraries()), (PYTHON_PINS, windows_python())):
        file.write_text("\n".join(["# Written by `python -m installer.pin`.", *pins, ""]), encoding="utf-8")
        print(f"{file}: {len(pins)} pins")
