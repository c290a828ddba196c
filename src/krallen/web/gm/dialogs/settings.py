"""The settings of a game: who rolls, what is not asked again, the house rules, and the group's own words."""

from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.creature import Creature
from krallen.rules.rulings.editing import EditScene
from krallen.table.preferences import Standing
from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.forms.house_rules import ROLLERS, HouseRulesForm
from krallen.web.forms.unsaved import guard_input
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.dialogs.own_words import Pending, own_words
from krallen.web.gm.extensions import CreatureMenuItem, GameMenuItem
from krallen.web.widgets import dialog, dialog_actions, heading
from krallen.words import Text

TITLE = Text("Settings and house rules", "Einstellungen und Hausregeln")
STANDING_ANSWERS = Text("Standing answers", "Feste Antworten")

_STANDING = {"ask": Text("Ask", "Fragen"), "always": Text("Always", "Immer"), "never": Text("Never", "Nie")}


def settings(gm: GmContext) -> None:
    """Opens the settings. A choice counts at once, and typed words when their tab is left."""
    page = gm.page
    tabs: dict[str, tuple[Text, Callable[[GmContext], list[Pending] | None]]] = {
        "table": (Text("Dice and table", "Würfel und Tisch"), _table),
        "answers": (STANDING_ANSWERS, _standing_answers),
        "rules": (Text("House rules", "Hausregeln"), _house_rules),
        "words": (Text("Your conditions", "Eure Zustände"), own_words),
    }
    if not gm.screens.decisions:
        del tabs["answers"]

    pending: list[Pending] = []

    def take_pending() -> bool:
        """Returns whether nothing typed is left over."""
        for one in pending:
            one.take()
        return not any(one.typed for one in pending)

    def show(tab: str) -> None:
        if pending and tab == "words":
            return
        if take_pending():
            with panel.clear():
                pending[:] = tabs[tab][1](gm) or []
        else:
            bar.value = "words"

    with dialog(page, TITLE, wide=True) as box:
        guard_input(page, box, lambda: any(one.typed for one in pending))
        with ui.tabs().props("outside-arrows mobile-arrows") as bar:
            for tab, (label, _) in tabs.items():
                ui.tab(tab, page.say(label))
        panel = ui.element().classes("kr-pile kr-settings").props("role=tabpanel")
        bar.on_value_change(lambda event: show(str(event.value))).set_value("table")
        with dialog_actions():
            ui.button(page.say(Text("Done", "Fertig")), on_click=lambda: box.close() if take_pending() else None)


def _table(gm: GmContext) -> None:
    page = gm.page

    def preferred(key: str) -> Any:
        return getattr(gm.table.preferences, key)

    def prefer(key: str, value: object) -> None:
        with showing_errors(page):
            gm.table.prefer(GM, **{key: value})

    def let_roll(hero: str, real: bool) -> None:
        with showing_errors(page):
            gm.table.set_real_dice(GM, hero, real)

    def switch(key: str, label: Text) -> None:
        tick = ui.checkbox(page.say(label), value=preferred(key))
        tick.on_value_change(lambda event: None if event.value == preferred(key) else prefer(key, event.value))
        parts.on_news(gm, tick, lambda: tick.set_value(preferred(key)))

    def rolls_real(hero: str) -> bool:
        return hero in gm.table.preferences.real_dice

    heading(page.say(Text("Who rolls?", "Wer würfelt?")), 3)
    with parts.fields():
        for hero in (one for one in gm.fight.creatures.values() if one.sheet.player):
            parts.live_choice(gm, hero.name, ROLLERS, partial(rolls_real, hero.id), partial(let_roll, hero.id))
        foes = Text("All foes, and secret rolls", "Alle Gegner und verdeckte Würfe")
        parts.live_choice(gm, foes, ROLLERS, partial(preferred, "foes_real_dice"), partial(prefer, "foes_real_dice"))
    heading(page.say(Text("The players", "Die Gruppe")), 3)
    with ui.element().classes("flex flex-col"):
        switch(
            "seats_give_dice",
            Text("may switch to real dice on their phones", "darf am Handy selbst auf echte Würfel umstellen"),
        )
        switch("players_see_odds", Text("see their odds before they act", "sieht ihre Chancen vor dem Handeln"))
        switch(
            "free_movement", Text("act without my leave while exploring", "handelt beim Erkunden ohne meine Zustimmung")
        )
    if gm.fight.rules.bad_news:
        heading(page.say(Text("Bad news", "Schlechte Nachrichten")), 3)
        ways = {
            "auto": Text("If players are watching", "Wenn jemand mitschaut"),
            True: _STANDING["always"],
            False: _STANDING["never"],
        }
        parts.live_choice(
            gm,
            gm.screens.bad_news_label,
            ways,
            lambda: "auto" if (way := preferred("bad_news_first")) is None else way,
            lambda way: prefer("bad_news_first", None if way == "auto" else way),
        )


def _standing_answers(gm: GmContext) -> None:
    """Foes of one name are set together; one alone is set from its own menu."""
    parts.hint(
        gm.page, Text("What is settled here is not asked again.", "Was hier feststeht, wird nicht mehr gefragt.")
    )
    kinds: dict[object, list[Creature]] = {}
    for one in gm.fight.creatures.values():
        kinds.setdefault(one.id if one.hero else (one.side, one.sheet.name or one.id), []).append(one)
    for kind in kinds.values():
        with parts.fields().classes("kr-ruled").props("role=group") as row:
            row.props["aria-label"] = name = f"{len(kind)} × {kind[0].sheet.name}" if kind[1:] else kind[0].name
            heading(name, 3).classes("kr-row-title")
            _answers_of(gm, kind)


def standing_answers(gm: GmContext, id: str) -> None:
    creature = gm.fight.creatures[id]
    with dialog(gm.page, creature.name) as box:
        parts.close_without(gm, box, id)
        _answers_of(gm, [creature])
        parts.done_button(gm.page, box)


def _answers_of(gm: GmContext, kind: list[Creature]) -> None:
    def settle(decision: str, answer: Standing) -> None:
        with showing_errors(gm.page):
            for one in kind:
                gm.table.set_standing_answer(GM, one.id, decision, answer)

    def shared_answer(decision: str) -> Standing | None:
        present = (one.id for one in kind if one.id in gm.fight.creatures)
        answers = {gm.table.preferences.standing_answer(gm.fight, id, decision) for id in present}
        return answers.pop() if len(answers) == 1 else None

    for id, labels in gm.screens.decisions.items():
        if gm.screens.is_asked(kind[0], id):
            parts.live_choice(gm, labels.for_gm, _STANDING, partial(shared_answer, id), partial(settle, id))


def _house_rules(gm: GmContext) -> None:
    def draw() -> None:
        with holder.clear():
            form = HouseRulesForm(gm.page, gm.fight.scene.house_rules, gm.fight.scene.rules, on_change=change)
        parts.on_news(gm, form, lambda: None if form.value == gm.fight.scene.house_rules else draw())

    def change(rules: object) -> None:
        if not gm.send(EditScene(changes={"house_rules": rules})):
            draw()

    if gm.screens.house_rules_hint:
        parts.hint(gm.page, gm.screens.house_rules_hint)
    holder = ui.element()
    draw()


SETTINGS_ITEM = GameMenuItem("settings", TITLE, settings, 300)
ANSWERS_ITEM = CreatureMenuItem("rule", STANDING_ANSWERS, standing_answers, 220, lambda gm, _: gm.screens.decisions)
