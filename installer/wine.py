"""A fresh Windows user under Wine, with the workarounds that Wine needs and Windows does not."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from installer.build import fetch_from_conda_forge, require, run

PATIENCE = 180
"""Seconds to wait for anything."""
_RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain until {what}.")
        time.sleep(0.2)


class Wine:
    """Keeps everything in `folder`. Its web browser only notes the link that it is given."""

    def __init__(self, folder: Path) -> None:
        require("wine", "x86_64-w64-mingw32-gcc", "micromamba")
        self._folder, self._link = folder, folder / "link"
        self._environment = os.environ | {
            "HOME": str(folder),  # Wine links the desktop into it.
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "LC_ALL": "C.UTF-8",
        }
        self.run("winecfg", "-v", "win10")
        self._add_libraries()
        self._add_browser()
        (self.user,) = (user for user in (folder / "prefix/drive_c/users").iterdir() if user.name != "Public")

    def run(self, *command: str | Path) -> int:
        """Runs a Windows program, and returns its exit code."""
        nowhere = subprocess.DEVNULL
        return subprocess.call(
            ["wine", *command], env=self._environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=PATIENCE
        )

    def double_click(self, shortcut: Path) -> str:
        """Opens a shortcut, and returns the link that its program hands to the browser."""
        self._link.unlink(missing_ok=True)
        self.run("start", "/unix", shortcut)
        wait_until("the browser opens", self._link.exists)
        return self._link.read_text(encoding="utf-8").strip()

    def wait_for_all_programs(self) -> None:
        subprocess.run(["wineserver", "--wait"], env=self._environment, check=True, timeout=PATIENCE)

    def close(self) -> None:
        """Ends the programs of this Wine folder."""
        subprocess.run(["wineserver", "--kill"], env=self._environment, check=False)

    def _add_libraries(self) -> None:
        """Wine 8's C runtime lacks functions that NumPy needs, and Rust's libraries need `ProcessPrng`."""
        system, source = self._folder / "prefix/drive_c/windows/system32", self._folder / "random.c"
        source.write_text(_RANDOM_BYTES, encoding="utf-8")
        run("x86_64-w64-mingw32-gcc", "-shared", "-o", system / "bcryptprimitives.dll", source, "-ladvapi32")
        fetch_from_conda_forge(self._folder / "ucrt", "ucrt")
        shutil.copy(self._folder / "ucrt/ucrtbase.dll", system)
        self._set(r"AppDefaults\pythonw.exe\DllOverrides", "ucrtbase", "native")

    def _add_browser(self) -> None:
        browser = self._folder / "browser"
        browser.write_text('#!/bin/sh\necho "$1" > "$HOME/link.new" && mv "$HOME/link.new" "$HOME/link"\n')
        browser.chmod(0o755)
        self._set("WineBrowser", "Browsers", str(browser))

    def _set(self, key: str, name: str, value: str) -> None:
        self.run("reg", "add", rf"HKCU\Software\Wine\{key}", "/v", name, "/d", value, "/f")
