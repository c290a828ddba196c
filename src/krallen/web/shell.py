"""What every page starts with: the person's language, light or dark, the theme and the header."""

import copy
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import app, ui

from krallen.web.cookies import LANGUAGE_COOKIE, THEME_COOKIE, Theme
from krallen.web.emoji import serve_emoji_font
from krallen.words import LANGUAGES, Language, Text

_STATIC = Path(__file__).parent / "static"
_STYLESHEETS = (
    "theme.css",
    "controls.css",
    "battle_map.css",
    "panels.css",
    "dialogs.css",
    "forms.css",
    "abilities.css",
    "showing.css",
)
_DARK: dict[str, bool | None] = {"system": None, "light": False, "dark": True}
_THEME_NAMES: dict[Theme, tuple[str, Text]] = {
    "system": ("brightness_auto", Text("Like my device", "Wie mein Gerät")),
    "light": ("light_mode", Text("Light", "Hell")),
    "dark": ("dark_mode", Text("Dark", "Dunkel")),
}
_LANGUAGE_NAMES: dict[Language, str] = {"de": "Deutsch", "en": "English"}
_INLINE_SCRIPTS = "".join(
    f"<script>{(_STATIC / name).read_text(encoding='utf-8')}</script>" for name in ("old_browser.js", "connection.js")
)
"""They are part of the page, since they have to work when nothing else of it arrives or runs."""

app.add_static_files("/static", _STATIC, max_cache_age=0)
serve_emoji_font()
ui.button.default_props("unelevated no-caps")
ui.toggle.default_props("unelevated no-caps")
ui.tabs.default_props("no-caps inline-label align=left")
ui.table.default_props("flat")
for _field in (ui.input, ui.textarea, ui.number, ui.select, ui.input_chips):
    _field.default_props("outlined dense")


class Page:
    """One person's open page. Make it with `open_page`."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.header: ui.element | None = None
        """The free middle of the header, for the screen's own title and buttons."""
        self.masthead: ui.element | None = None
        """Holds the product's name, and the navigation."""
        self._stylesheets: set[str] = set()

    def say(self, text: Text | str, /, **gaps: object) -> str:
        """Returns a phrase in this person's language. A plain string is somebody's own words, and stays as it is."""
        return text if isinstance(text, str) else text.say(self.language, **gaps)

    def use_stylesheet(self, name: str) -> None:
        """Loads a stylesheet from `static/`, once."""
        if name not in self._stylesheets:
            self._stylesheets.add(name)
            ui.add_head_html(f'<link rel="stylesheet" href="/static/{name}">')

    def preferences(self) -> ui.button:
        """Builds a button whose menu chooses the language and light or dark. The header has one already."""
        button = ui.button(icon="translate").props("flat round")
        button.props["aria-label"] = self.say(Text("Language and appearance", "Sprache und Aussehen"))
        with button, ui.menu().props("role=menu"):
            for language, name in _LANGUAGE_NAMES.items():
                tick = "check" if language == self.language else ""
                menu_entry(tick, name, partial(self.choose_language, language)).props(f"lang={language}")
            ui.separator()
            for theme, (icon, label) in _THEME_NAMES.items():
                menu_entry(icon, self.say(label), partial(self.choose_theme, theme))
        return button

    def choose_language(self, language: Language) -> None:
        """Remember a language in this browser, and load the page again in it."""
        ui.run_javascript(
            f"fetch('/preferences?language={language}', {{method: 'POST'}}).then(() => location.reload())"
        )

    def choose_theme(self, theme: Theme) -> None:
        """Switch to light, dark or the device's choice, and remember that in this browser."""
        ui.run_javascript(f"fetch('/preferences?theme={theme}', {{method: 'POST', keepalive: true}})")
        # Not `ui.dark_mode`, which sets the scheme again with every update, and so has the whole page restyled.
        ui.run_javascript(f"setDark({json.dumps(_DARK[theme])})")


def open_page(
    title: Text | str = "", *, header: bool = True, home: str | None = "/", fill: bool = False, css: str | None = None
) -> Page:
    """Dress the page that is being built. Every page calls this first.

    With `fill` the content takes exactly the window, without padding or scrolling; otherwise it is a centred column.
    The product's name in the header leads to `home`. `css` names the screen's own stylesheet in `static/`.
    """
    client = ui.context.client
    cookies = client.request.cookies
    language = preferred_language(cookies.get(LANGUAGE_COOKIE), client.request.headers.get("accept-language", ""))
    theme = cookies.get(THEME_COOKIE, "system")

    # NiceGUI keeps these per route. A copy makes them this visitor's own, so that the first paint is already right.
    client.page = copy.copy(client.page)
    client.page.language = "de-DE" if language == "de" else "en-US"
    client.page.dark = _DARK.get(theme)
    client.page.favicon = (_STATIC / "paw.svg").read_text(encoding="utf-8")

    page = Page(language)
    ui.page_title(" · ".join(filter(None, (page.say(title), "Krallen"))))
    ui.add_head_html(_INLINE_SCRIPTS)
    for sheet in filter(None, (*_STYLESHEETS, css)):
        page.use_stylesheet(sheet)
    ui.add_head_html('<script src="/static/double_clicks.js"></script>')
    ui.add_body_html('<script defer src="/static/partial_updates.js"></script>')
    client.content.classes("kr-fill" if fill else "kr-column")
    if header:
        with ui.header().classes("kr-header"):
            with ui.element().classes("kr-masthead") as page.masthead:
                brand = ui.link(target=home).props("aria-label=Krallen") if home else ui.element()
                with brand.classes("kr-brand"):
                    ui.element("span").classes("kr-paw")
                    ui.label("Krallen")
            page.header = ui.element().classes("kr-header-slot")
            page.preferences()
        client.content.classes("kr-below-header")
    return page


def preferred_language(remembered: str | None, accepted: str) -> Language:
    """Returns the language chosen earlier, else the first of ours that the browser asks for, else English."""
    wanted = [remembered, *(code.strip()[:2].lower() for code in accepted.split(","))]
    return next((language for code in wanted for language in LANGUAGES if code == language), "en")


def menu_entry(icon: str, label: str, on_click: Callable[[], object]) -> ui.menu_item:
    """Adds an icon and its words to the menu that is being built."""
    with ui.menu_item(on_click=lambda: on_click()).props("role=menuitem").classes("kr-menu-item") as item:
        ui.icon(icon)
        ui.label(label)
    return item
