"""Installs, plays, updates and uninstalls under Wine: `uv run python -m installer.check`, after `installer.build`.

It needs Chromium, micromamba and Debian's `wine`, `wine64` and `gcc-mingw-w64-x86-64-win32`.
"""

import argparse
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin

from playwright.sync_api import Page, expect, sync_playwright

from installer.build import INSTALLER
from installer.wine import PATIENCE, Wine, wait_until
from tests.web import browser as b
from tests.web import gm_table as gm
from tests.web.test_backups import restore

VICTORY = "Nobody stands against the heroes any more."
STILL_RUNNING = 2
"""The installer's exit code."""


def win_a_fight(page: Page) -> None:
    """From the Start screen: a hero with real dice beats a robber."""
    page.get_by_text("Quick fight").click()
    for side in range(2):
        page.get_by_label("How many").nth(side).fill("1")
        gm.button(page, "Real dice").nth(side).click()
    gm.button(page, "Begin round 1").click()
    gm.button(page, "Skip").click()
    page.wait_for_url("**/gm")
    b.connected(page)
    for name, initiative in (("Hero", 3), ("Robber", 1)):
        expect(page.locator(".kr-pad")).to_contain_text(name)
        gm.throw(page, initiative)
    for _ in ("go there", "attack"):
        gm.click(page, b.square_of(page, "Robber"))
    gm.throw(page, 3)
    page.get_by_role("switch", name="Just the damage").click()
    gm.throw(page, 5)
    expect(page.locator(".kr-banner")).to_contain_text(VICTORY)


def go_to(page: Page, path: str) -> None:
    page.goto(urljoin(page.url, path))
    b.connected(page)


def simulate(page: Page) -> None:
    """The lab starts processes of its own, which Windows does differently."""
    go_to(page, "/lab?example=ford")
    gm.button(page, "100").click()
    gm.button(page, "Simulate").click()
    expect(page.get_by_role("heading", name="This fight is")).to_be_visible(timeout=PATIENCE * 1000)


def back_up_and_restore(page: Page) -> None:
    go_to(page, "/")
    with page.expect_download() as download:
        gm.button(page, "Back up everything").click()
    gm.button(page, "OK").click()
    restore(page, download.value.path().read_bytes())
    expect(page.get_by_text("Already here: 1 game")).to_be_visible()


def quit_krallen(page: Page, wine: Wine) -> None:
    go_to(page, "/")
    gm.button(page, "Quit").click()
    wine.wait_for_all_programs()
    page.close()


def contents(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def check(wine: Wine, visitors: b.Visitors, older: Path) -> None:
    installed, data = wine.user / "AppData/Local/Programs/Krallen", wine.user / "AppData/Local/krallen"
    on_desktop = wine.user / "Desktop/Krallen.lnk"
    in_menu = wine.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Krallen.lnk"

    assert wine.run(older, "/S") == 0 and on_desktop.exists()
    link = wine.double_click(on_desktop)
    page = visitors.open(link, gm.LAPTOP)
    print("It installs, and the desktop's icon opens the browser.")
    win_a_fight(page)
    print("A fight is played to its end.")
    assert wine.double_click(in_menu) == link
    print("A second start, from the Start menu, opens the running table.")

    stale = installed / "program/Lib/site-packages/krallen/stale.py"
    stale.touch()
    assert wine.run(INSTALLER, "/S") == STILL_RUNNING and stale.exists()
    print("While Krallen runs, the installer changes nothing.")
    quit_krallen(page, wine)
    saved = contents(data)
    assert any(file.suffix == ".krallen" for file in saved)
    assert wine.run(INSTALLER, "/S") == 0
    assert not stale.exists() and contents(data) == saved
    page = visitors.open(wine.double_click(on_desktop), gm.LAPTOP)
    page.get_by_text("Play on").first.click()
    expect(page.locator(".kr-banner")).to_contain_text(VICTORY)
    print("After Quit it installs over the old one, leaves no old module, and the game goes on.")
    simulate(page)
    back_up_and_restore(page)
    print("The lab judges a fight, and a backup is made and read.")

    quit_krallen(page, wine)
    saved = contents(data)
    wine.run(installed / "Uninstall.exe", "/S")
    wait_until("the program is gone", lambda: not installed.exists())
    assert not on_desktop.exists() and not in_menu.exists() and contents(data) == saved
    print("It uninstalls, and the data stays.")

    log = "".join(file.read_text(encoding="utf-8") for file in data.rglob("*.log"))
    assert "Traceback" not in log, log
    assert visitors.errors == []


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", nargs="?", type=Path, default=INSTALLER, help="the installer to update from")
    older = parser.parse_args().older.resolve()
    for installer in (INSTALLER, older):
        if not installer.exists():
            parser.error(f"{installer} is missing. `python -m installer.build` makes an installer.")
    expect.set_options(timeout=30_000)
    with (
        TemporaryDirectory() as folder,
        closing(Wine(Path(folder))) as wine,
        sync_playwright() as playwright,
        closing(b.Visitors(b.launch(playwright))) as visitors,
    ):
        check(wine, visitors, older)
