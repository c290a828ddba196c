"""The inputs for rolls and effects, which abilities and traps share. An effect shows only the parts that it has."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any

from nicegui import ui

from krallen.engine.ability import OUTCOMES, Effect, OwnCondition, PlainEffect, WrittenCheck
from krallen.engine.sheet import Entry
from krallen.rules.abilities import wording
from krallen.web.forms.abilities.condition_form import NEW_CONDITION, edit_condition
from krallen.web.forms.abilities.entry_form import EntryForm
from krallen.web.forms.abilities.labels import LABELS, NONE, or_none
from krallen.web.forms.conditions import condition_names, cures, first_clock, gives
from krallen.web.forms.fields import Data, Fields, Options, choice, choices, number, remove_button, row
from krallen.web.forms.game import forms_of
from krallen.web.shell import Page
from krallen.web.widgets import heading
from krallen.words import Text

PARTS = ("damage", "gives", "heal", "harm", "cures", "shortens", "push", "gain", "draws", "weakens", "self")

_ROLLS: Options = {None: Text("No roll", "Kein Wurf"), "check": LABELS["check"], "save": LABELS["save"]}
_WORKS_AT = {None: "effect", "check": "success", "save": "failure"}
"""Where an entry's point usually stands, by its kind of roll."""
_MOST = 1000


class EffectFields:
    """Builds them in a form. Effects may have the `parts`, and `gain` may name the `resources`."""

    def __init__(self, form: EntryForm[Any], parts: Collection[str], resources: Options | None = None) -> None:
        self._form, self._context, self._page = form, form.context, form.page
        self._resources = resources or {}
        idle = {"gain": not self._resources, "draws": not self._context.weapons}
        self._parts = [key for key in PARTS if key in parts and self._context.has(Effect, key) and not idle.get(key)]

    def roll(self, owner: Fields, kinds: Collection[str]) -> None:
        """Builds the choice of who rolls, and that roll."""
        now = next((key for key in kinds if key in owner.data), None)

        def change(kind: str | None) -> None:
            difficulty = owner.data.pop(now or "", {}).get("difficulty") or self._context.choices.difficulty
            if kind is not None:
                skills = self._context.choices.saves if kind == "save" else self._context.choices.skills
                owner.data[kind] = {"skill": skills[0], "difficulty": difficulty}
            move_outcomes(owner.data, now, kind)
            self._form.redraw()

        with row():
            offered = {kind: words for kind, words in _ROLLS.items() if kind is None or kind in kinds}
            choice(self._page, Text("Roll", "Wurf"), offered, now, change)
            if now is not None:
                self.check(owner, now)

    def check(self, owner: Fields, key: str) -> None:
        fields, context = self._form.part(owner, WrittenCheck, key), self._context
        skills: dict[Any, Text] = context.named(context.choices.saves if key == "save" else ()) | context.skills
        if key != "save" and context.has(WrittenCheck, "bonus"):
            skills[None] = LABELS["bonus"]

        def set_skill() -> None:
            if (fields["skill"] is None) != ("bonus" in fields.data):
                if fields.data.pop("bonus", None) is None and fields["skill"] is None:
                    fields.data["bonus"] = 0
                self._form.redraw()

        own = forms_of(context.scene.rules).has_own_skills
        fields.choice("skill", LABELS["skill"], skills, own=own).on_value_change(set_skill)
        if "bonus" in fields.data:
            fields.number("bonus", LABELS["bonus"])
        if key == "check" and context.has(WrittenCheck, "against"):
            against = or_none(Text("a fixed number", "eine feste Zahl"), context.named(context.choices.against))
            fields.choice("against", LABELS["against"], against).on_value_change(self._form.redraw)
        if fields["against"] is None:
            fields.number("difficulty", LABELS["difficulty"])
        if key == "check" and (owner.data.get("when") == "spell" or fields["per_action"]):
            fields.number("per_action", LABELS["per_action"])
        if key == "save" and context.has(WrittenCheck, "basic"):
            fields.switch("basic", LABELS["basic"])
        self._form.note(fields.path)

    def outcomes(self, owner: Fields, *, rolls: bool, labels: Mapping[str, Text] = wording.OUTCOMES) -> None:
        """Builds a card for the effect and for each outcome that there is, and a button for the others."""
        keys = ("effect", *reversed(OUTCOMES))
        titles = {key: _capital(labels[key]) if rolls or key != "effect" else wording.EFFECT for key in keys}
        for key in (key for key in keys if key in owner.data):
            with ui.element().classes("kr-form-entry kr-outcome").props("role=group") as card:
                card.props["aria-label"] = title = self._page.say(titles[key])
                with ui.element().classes("kr-stack"):
                    heading(title, 3)
                    self.effect(self._form.part(owner, Effect, key))
                remove_button(self._page, title, partial(self._form.drop, owner.data, key))
        missing = {key: titles[key] for key in keys if key not in owner.data and (rolls or key == "effect")}
        if rolls and missing:
            label = Text("Effect by the roll", "Wirkung je nach Wurf")
            menu_button(self._page, label, missing, lambda key: self._form.put(owner.data, key, {})).props("outline")
        elif missing:
            self._parts_menu(self._parts, lambda key: self._form.put(owner.data, "effect", {key: self._new(key)}))

    def effect(self, fields: Fields) -> None:
        def remove(key: str) -> None:
            if key == "damage":
                fields.data.pop("type", None)
            self._form.drop(fields.data, key)

        with row():
            for key in (key for key in PARTS if key in fields.data):
                with ui.element().classes("kr-part" + " w-full" * isinstance(fields.data[key], dict | list)):
                    with row():
                        self._part(fields, key)
                    button = remove_button(self._page, self._page.say(LABELS[key]), partial(remove, key))
                    button.props("icon=close")
            missing = [key for key in self._parts if key not in fields.data and self._context.has(_kind(fields), key)]
            self._parts_menu(missing, lambda key: self._form.put(fields.data, key, self._new(key)))
            self._form.note(fields.path)

    def _parts_menu(self, keys: Collection[str], add: Callable[[str], object]) -> None:
        if keys:
            menu_button(self._page, wording.EFFECT, {key: LABELS[key] for key in keys}, add).props("flat")

    def _new(self, key: str) -> object:
        amount, weapon = self._context.choices.amount, next(iter(self._context.weapons), None)
        first: Data = {
            "damage": amount,
            "heal": amount,
            "cures": [],
            "draws": weapon,
            "harm": 1,
            "push": 1,
            "weakens": 1,
        }
        return first.get(key, {})

    def _part(self, fields: Fields, key: str) -> None:
        context, label = self._context, LABELS[key]
        if key in ("damage", "heal") and isinstance(context.choices.amount, str):
            formula = ui.input(self._page.say(label), value=str(fields[key] or "")).classes("kr-number")
            fields.form.labels[*fields.path, key] = self._page.say(label)
            formula.on_value_change(lambda: fields.setter(key)((formula.value or "").strip() or 0))
            if key == "damage" and context.has(Effect, "type"):
                types = or_none(NONE, context.named(context.choices.damage_types))
                fields.choice("type", LABELS["type"], types, own=True)
        elif key == "damage":
            fields.number(key, Text("Damage dice", "Schadenswürfel"))
        elif key == "gives":
            gives(fields, context.scene)
            new = partial(edit_condition, context, None, OwnCondition(), partial(self._give_new, fields))
            ui.button(self._page.say(NEW_CONDITION), on_click=new).props("flat").set_visibility(not context.by_player)
        elif key == "cures":
            cures(fields, context.scene)
        elif key == "shortens":
            amounts(self._form, fields, key, condition_names(self._page, context.scene))
        elif key == "gain":
            amounts(self._form, fields, key, self._resources, low=-_MOST)
        elif key == "draws":
            fields.choice(key, label, context.weapons)
        elif key == "self":
            with ui.element().classes("kr-stack kr-grow kr-inner").props("role=group") as inner:
                inner.props["aria-label"] = heading(self._page.say(label), 4).text
                self.effect(self._form.part(fields, PlainEffect, key))
        else:
            fields.number(key, label)

    def _give_new(self, fields: Fields, id: str, _: OwnCondition) -> None:
        self._form.put(fields["gives"], id, first_clock(self._context.scene, id))


def amounts(form: EntryForm[Any], fields: Fields, key: str, names: Options, low: int = 0) -> None:
    """Builds a choice of several, with a number for each."""
    page, held = form.page, fields[key]

    def set_amount(id: str, amount: float | None) -> None:
        held[id] = amount or 0
        form.form.changed()

    choices(
        page,
        LABELS[key],
        names,
        list(held),
        lambda ids: form.put(fields.data, key, {id: held.get(id, 1) for id in ids}),
    )
    for id, amount in held.items():
        number(page, names.get(id, id), amount, partial(set_amount, id), low, _MOST)


def menu_button(page: Page, label: Text, options: Options, on_choice: Callable[[str], object]) -> ui.button:
    """Builds a button that adds one of the options."""
    with ui.button(page.say(label), icon="add").classes("kr-menu-button") as button, ui.menu().props("role=menu"):
        for key, words in options.items():
            ui.menu_item(page.say(words), partial(on_choice, key)).props("role=menuitem")
    return button


def move_outcomes(data: Data, before: str | None, after: str | None) -> None:
    """Keeps an entry doing the same to its target when another one rolls for it, or nobody does."""
    if before and after:
        data |= {OUTCOMES[-1 - place]: data.pop(key) for place, key in enumerate(OUTCOMES) if key in data}
    elif _WORKS_AT[before] in data and _WORKS_AT[after] not in data:
        data[_WORKS_AT[after]] = data.pop(_WORKS_AT[before])


def _kind(fields: Fields) -> type[Entry]:
    return Effect if fields.kind is Effect else PlainEffect


def _capital(words: Text) -> Text:
    return Text(*(one[:1].upper() + one[1:] for one in words))
