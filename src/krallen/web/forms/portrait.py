"""A creature's face: an emoji or a picture."""

from functools import partial

from nicegui import run, ui

from krallen.engine.sheet import Sheet
from krallen.files.pictures import is_hash
from krallen.web.errors import showing_errors
from krallen.web.forms.file_chooser import PICTURES, FileChooser
from krallen.web.forms.sheet_editor import SheetEditor
from krallen.web.host import Host
from krallen.words import Text

CHOOSE_PORTRAIT = Text("Choose a portrait", "Porträt wählen")
A_PICTURE = Text("A picture…", "Ein Bild …")
FACES = "🦊🦡🐭🦉🦦🐰🦔🐱🐶🐺🐻🦝🐗🐀🦌🐐🐴🐼🦁🐸🐢🦎🐍🐊🦅🦆🦢🦇🐝🦂🐉👻"


def portrait_url(host: Host, portrait: str | None) -> str:
    """Returns the address of a portrait that is a picture, else "". It holds the GM's token."""
    return f"/api/portraits/{portrait}?t={host.gm_token}" if portrait and is_hash(portrait) else ""


def face(host: Host, sheet: Sheet) -> ui.element:
    with ui.element().classes("kr-face").props("aria-hidden=true") as frame:
        if url := portrait_url(host, sheet.portrait):
            ui.element("img").props.update(src=url, alt="", draggable="false")
        else:
            ui.label(sheet.portrait or (sheet.name or "?")[:1].upper())
    return frame


def creature_line(host: Host, sheet: Sheet, name: str, details: str = "") -> ui.element:
    """Builds a face, and beside it a name above some details."""
    with ui.element().classes("kr-line-main") as line:
        face(host, sheet)
        with ui.element():
            ui.label(name).classes("font-bold")
            ui.label(details).classes("kr-muted")
    return line


def portrait_chooser(editor: SheetEditor, host: Host, box: ui.dialog) -> FileChooser:
    """Takes a picture as the portrait, also one that is dropped anywhere while the form's dialog is open."""

    async def store(_: str, data: bytes) -> None:
        with showing_errors(editor.page):
            editor["portrait"] = await run.io_bound(host.pictures.store_portrait, data)
            ui.notify(editor.page.say(Text("The picture is the portrait now.", "Das Bild ist jetzt das Porträt.")))

    chooser = FileChooser(editor.page, store, accept=PICTURES)
    chooser.takes_drops_on(box)
    return chooser


def portrait_field(editor: SheetEditor) -> None:
    """Builds nothing for a player, who picks the portrait without asking the GM."""
    if (host := editor.host) is None:
        return
    page, choose = editor.page, editor.setter("portrait")
    shown: list[str | None] = []

    def show() -> None:
        if shown != [editor.sheet.portrait]:
            shown[:] = [editor.sheet.portrait]
            with frame.clear():
                face(host, editor.sheet)

    def offer() -> None:
        if menu.default_slot.children:
            return
        with menu, ui.element().classes("kr-faces"):
            for emoji in FACES:
                ui.button(emoji, on_click=partial(choose, emoji)).props("flat")
            other = ui.input(page.say(Text("Another emoji", "Ein anderes Emoji"))).props("maxlength=12")
            other.on("click.stop", js_handler="() => {}").on_value_change(lambda e: choose(e.value.strip() or None))
            picture = ui.button(page.say(A_PICTURE), icon="image").props("outline")
            editor.portraits.opens_on(picture)
            ui.button(page.say(Text("None", "Keines")), on_click=partial(choose, None)).props("outline")

    with ui.button(on_click=offer).props("flat round").classes("kr-portrait") as button:
        button.props["aria-label"] = page.say(CHOOSE_PORTRAIT)
        frame = ui.element()
        ui.icon("edit")
        menu = ui.menu().props("auto-close")
    editor.form.watch(show)
