"""From an encounter to the table. Before the first game, the GM is asked for the house rules that stay open."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.engine.scene import HouseRules, Scene
from krallen.table import Preferences
from krallen.web import leaving
from krallen.web.errors import showing_errors
from krallen.web.forms.game import forms_of
from krallen.web.forms.house_rules import HouseRulesForm
from krallen.web.host import Host
from krallen.web.launching.usual_rules import group_settings, remember, usual_house_rules, with_table_rules
from krallen.web.shell import Page
from krallen.web.widgets import dialog, dialog_actions
from krallen.words import Text


def launch(
    page: Page,
    host: Host,
    scene: Scene,
    preferences: Preferences | None = None,
    *,
    keep_seats: bool = False,
    on_begun: Callable[[], object] = lambda: None,
) -> None:
    """Begins a game and goes to it, with the table's house rules."""

    def start() -> None:
        host.start(with_table_rules(host, scene), preferences, keep_seats=keep_seats)
        on_begun()

    begin = partial(go_to_table, page, start)
    if forms_of(scene.rules).asked_once and group_settings(host).house_rules is None:
        ask_house_rules(page, host, scene.rules, begin)
    else:
        begin()


def go_to_table(page: Page, put_on_table: Callable[[], object]) -> None:
    """Puts a game on the table and goes there. A page does so once, however often it is clicked while it leaves."""
    if not leaving.is_leaving():
        with showing_errors(page):
            put_on_table()
            leaving.go_to("/gm")


def ask_house_rules(page: Page, host: Host, rules: str, then: Callable[[], None] | None = None) -> None:
    """Asks how the group plays. With `then`, closing the dialog also counts as an answer, and `then` is called."""
    forms, usual, answered = forms_of(rules), usual_house_rules(host, rules), False

    def keep(chosen: HouseRules) -> None:
        nonlocal answered
        if not answered:
            answered = True
            box.close()
            with showing_errors(page):
                remember(host, house_rules=group_settings(host).with_house_rules(chosen).house_rules)
            if then is not None:
                then()

    with dialog(page, Text("How do you play?", "Wie spielt ihr?")) as box:
        ui.label(page.say(forms.why_asked_once)).classes("kr-muted")
        form = HouseRulesForm(page, usual, rules, only=forms.asked_once)
        with dialog_actions():
            if then is not None:
                ui.button(page.say(Text("Skip", "Überspringen")), on_click=box.close).props("flat data-autofocus")
                box.on_value_change(lambda event: None if event.value else keep(usual))
            ui.button(page.say(Text("That is how we play", "So spielen wir")), on_click=lambda: keep(form.value))
