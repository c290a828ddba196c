"""The layout of the Start screen."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.files.examples import examples, open_example
from krallen.rules import ruleset
from krallen.web.following import follow, follow_host
from krallen.web.forms.game import QUICK_FIGHT, Lesson, all_forms
from krallen.web.host import Host
from krallen.web.launching import travelling
from krallen.web.launching.launch import ask_house_rules, go_to_table, launch
from krallen.web.navigation import navigation
from krallen.web.shell import Page
from krallen.web.start.backups import Backups
from krallen.web.start.games import GameList
from krallen.web.start.open_file import FileOpener
from krallen.web.start.program import program_row
from krallen.web.widgets import heading
from krallen.words import Text

_PROMISE = Text(
    "You tell the story. Krallen keeps the rules, counts the wounds and guards the secrets.",
    "Du erzählst die Geschichte. Krallen kennt die Regeln, zählt die Verletzungen und hütet die Geheimnisse.",
)
_NOTICE = Text(
    "Krallen is an unofficial fan tool. It is not published or endorsed by the makers of Krallen und Kräuter, or by "
    "Paizo, who make Pathfinder. Everything stays on this computer: no account, no internet.",
    "Krallen ist ein inoffizielles Fanprojekt. Es wird weder von den Menschen hinter Krallen und Kräuter noch von "
    "Paizo (Pathfinder) herausgegeben oder unterstützt. Alles bleibt auf diesem Rechner: kein Konto, kein Internet.",
)


def build(page: Page, host: Host) -> None:
    host.save_if_vanished()
    navigation(page, host)
    with ui.element().classes("kr-welcome"):
        with ui.element():
            heading(page.say(Text("Welcome to the table", "Willkommen am Spieltisch")), 1)
            ui.label(page.say(_PROMISE)).classes("kr-muted")
        with ui.element().classes("kr-friends").props("aria-hidden=true"):
            for friend in "🦡🦊🐰🦉🦔":
                ui.label(friend)
    latest = ui.element("section").classes("kr-panel kr-invitation")
    invitation = ui.element("section").classes("kr-panel kr-invitation")
    lessons = [forms.lesson for forms in all_forms() if forms.lesson]
    with invitation:
        for lesson in lessons:
            _invite_to(page, host, lesson)
    ways = ui.element().classes("kr-ways")
    prepared = _Prepared(page, host)
    _examples(page, host)
    games = GameList(page, host, latest, ui.element("section").classes("kr-section"))
    invitation.bind_visibility_from(games, "empty")
    with ways:
        _ways(page, host, FileOpener(page, host, host.tell_gm))
    Backups(page, host)
    with ui.element("footer").classes("kr-notice"):
        ui.label(page.say(_NOTICE))
        with ui.element().classes("flex gap-1"):
            for lesson in lessons:
                again = ui.button(page.say(lesson.title), icon="school", on_click=partial(_begin, page, host, lesson))
                again.props("flat").bind_visibility_from(games, "empty", value=False)
            for forms in (forms for forms in all_forms() if forms.asked_once):
                ask = partial(ask_house_rules, page, host, forms.rules.id, None)
                ui.button(page.say(Text("How we play", "So spielen wir")), icon="casino", on_click=ask).props("flat")
        program_row(page, host)
    follow_host(host, games.refresh)
    follow(host.library.listen, prepared.refresh)
    for forms in all_forms():
        if forms.quick_fight:
            forms.quick_fight.reopen(page, host)


def _begin(page: Page, host: Host, lesson: Lesson) -> None:
    go_to_table(page, lambda: lesson.begin(host, page.language))


def _invite_to(page: Page, host: Host, lesson: Lesson) -> None:
    with ui.element():
        ui.label(page.say(Text("New here?", "Neu hier?"))).classes("kr-eyebrow")
        heading(page.say(lesson.title))
        ui.label(page.say(lesson.teaser)).classes("kr-muted")
    ui.button(page.say(Text("Let's go", "Los geht's")), icon="play_arrow", on_click=lambda: _begin(page, host, lesson))


def _ways(page: Page, host: Host, opener: FileOpener) -> None:
    quick = Text("Names and numbers, and round 1 begins.", "Namen und Zahlen, und Runde 1 beginnt.")
    for forms in all_forms():
        if forms.quick_fight:
            _card(page, "bolt", QUICK_FIGHT, quick, partial(forms.quick_fight.open, page, host, None)).classes(
                "kr-warn"
            )
    prepare = Text(
        "Draw or import a map, make heroes and foes.", "Karten zeichnen oder importieren, Helden und Gegner anlegen."
    )
    _card(page, "draw", Text("Prepare", "Vorbereiten"), prepare, "/prepare").classes("kr-good")
    lab = Text("How dangerous will it be? Odds and trial fights.", "Wie gefährlich wird es? Chancen und Probekämpfe.")
    _card(page, "science", Text("Lab", "Labor"), lab, "/lab").classes("kr-secret")
    files = Text(
        "An encounter, or a game from another laptop.", "Eine Begegnung oder ein Spiel von einem anderen Laptop."
    )
    opener.opens_on(_card(page, "folder_open", Text("Open a file", "Datei öffnen"), files, None))


def _examples(page: Page, host: Host) -> None:
    with ui.element("section").classes("kr-section"):
        heading(page.say(Text("Ready to play", "Fertig zum Losspielen")))
        with ui.element().classes("kr-examples"):
            for example in examples(page.language):
                play = partial(launch, page, host, open_example(example.id, page.language))
                with _card(page, example.emoji, example.title, example.teaser, play).props(
                    f"data-example={example.id}"
                ):
                    ui.label(page.say(ruleset(example.rules).name)).classes("kr-tag")


class _Prepared(ui.element):
    """The library's encounters."""

    def __init__(self, page: Page, host: Host) -> None:
        super().__init__("section")
        self._page, self._host = page, host
        self._shown: object = None
        self.classes("kr-section").refresh()

    def refresh(self) -> None:
        page, host = self._page, self._host
        prepared = host.library.encounters.search(page.language)
        if prepared == self._shown:
            return
        self._shown, self.visible = prepared, bool(prepared)
        with self.clear():
            heading(page.say(Text("Prepared by you", "Von dir vorbereitet")))
            with ui.element().classes("kr-ways"):
                for item in prepared:
                    _card(
                        page,
                        "map",
                        item.name,
                        ruleset(item.content.rules).name,
                        partial(travelling.play, page, host, item.content),
                    )


def _card(
    page: Page, sign: str, title: Text | str, words: Text | str, leads_to: Callable[[], object] | str | None
) -> ui.element:
    """Draws a large button or link. Its `sign` is an emoji, or the name of an icon."""
    card = ui.link(target=leads_to) if isinstance(leads_to, str) else ui.element("button")
    if callable(leads_to):
        card.on("click", lambda: leads_to(), args=[])
    with card.classes("kr-panel kr-way"):
        (ui.icon(sign) if sign.isascii() else ui.label(sign)).classes("kr-way-sign").props("aria-hidden=true")
        ui.label(page.say(title)).classes("kr-title")
        ui.label(page.say(words)).classes("kr-muted")
    return card
