"""Giving and lifting conditions."""

from functools import partial

from nicegui import ui

from krallen.engine.condition import Condition
from krallen.engine.creature import ConditionState, Creature
from krallen.engine.sheet import Rounds
from krallen.engine.spelling import fold
from krallen.rules.rulings.creatures import Give, Lift
from krallen.views.glossary import ConditionCard, condition_card, condition_cards
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.dialogs.parts import NOBODY
from krallen.web.gm.extensions import CreatureMenuItem
from krallen.web.widgets import Button, Stepper, choice, dialog, dialog_actions
from krallen.words import Text

TITLE = Text("Conditions", "Zustände")

_SPANS = {
    "rounds": Text("Rounds", "Runden"),
    "fight": Text("This fight", "Diesen Kampf"),
    "rest": Text("Until a rest", "Bis zur Rast"),
    "lifted": Text("Until lifted", "Unbefristet"),
}
_CLOCKS = {
    NOBODY: Text("when its own turn ends", "am Ende des eigenen Zugs"),
    "source_start": Text("when the source's turn begins", "zu Beginn des Zugs der Quelle"),
    "source_end": Text("when the source's turn ends", "am Ende des Zugs der Quelle"),
}
_CHOOSE = Text("Choose a condition, and it explains itself here.", "Wähle einen Zustand, dann erklärt er sich hier.")
_NO_MATCH = Text(
    "No condition fits. You can make up your own in the settings.",
    "Kein Zustand passt. Eigene kannst du in den Einstellungen anlegen.",
)
_GIVE = Text("Give", "Geben")


class _ConditionsDialog:
    def __init__(self, gm: GmContext, id: str) -> None:
        self._gm, self._id = gm, id
        self._chosen: ConditionCard | None = None
        self._ends_by_itself = False
        page = gm.page
        self._cards = condition_cards(gm.fight, page.language)
        title = page.say(Text("Conditions of {who}", "Zustände von {who}"), who=gm.fight.creatures[id].name)
        with dialog(page, title, wide=True) as self._box:
            parts.follow(gm, self._box, self._draw_present, about=id).classes("kr-all-held")
            with ui.element().classes("kr-giving"):
                with ui.element().classes("kr-pile"):
                    self._search = ui.input(
                        page.say(Text("Find a condition", "Zustand suchen")), on_change=self._filter
                    )
                    self._search.props("autofocus").on("keydown.enter", self._give, args=[])
                    with ui.element().classes("kr-catalogue"):
                        self._buttons = {card.id: self._button(card) for card in self._cards}
                        self._nothing = parts.hint(page, _NO_MATCH)
                        self._nothing.visible = False
                with ui.element().classes("kr-pile"):
                    self._explanation = ui.label().classes("kr-note").props("role=status")
                    self._draw_details()
                    self._others = parts.OtherTargets(gm, [id])
            with dialog_actions():
                self._submit = Button(page.say(_GIVE), self._give)
        self._choose(None)

    def _draw_present(self) -> None:
        page, fight = self._gm.page, self._gm.fight
        creature = fight.creatures[self._id]
        for id in creature.in_effect:
            card, held = condition_card(fight, id, page.language), creature.conditions.get(id)
            with ui.element().classes("kr-item kr-held") as row:
                row.props["title"] = card.explains
                with ui.element():
                    ui.label(f"{card.mark} {card.name} {_strength(self._gm, creature, id)}".strip()).classes(
                        "font-semibold"
                    )
                    parts.hint(page, _clock(held))
                if held is not None:
                    lift = partial(self._lift, id)
                    button = Button(page.say(Text("Lift", "Aufheben")), lift).props("flat")
                    button.props["aria-label"] = page.say(Text("Lift {what}", "{what} aufheben"), what=card.name)

    def _lift(self, condition: str) -> None:
        others = (one for id, one in self._gm.fight.creatures.items() if id in self._others.ids)
        bearers = tuple(one.id for one in others if condition in one.conditions)
        self._gm.send(Lift(target=self._id, targets=bearers, condition=condition))

    def _button(self, card: ConditionCard) -> ui.element:
        button = parts.pick(card.mark, card.name, partial(self._choose, card))
        button.props["title"] = card.explains
        return button

    def _draw_details(self) -> None:
        gm, page = self._gm, self._gm.page
        with parts.fields() as self._valued:
            self._value = Stepper(page, Text("Value", "Wert"), 1, low=1)
        with parts.fields() as self._damaging:
            self._damage = parts.name_field(page, Text("Damage", "Schaden"), self._give)
            self._damage.value = page.say(Text("1d6", "1W6"))
            self._type = parts.damage_type_select(gm)
        with parts.fields():
            self._span = choice(page, Text("How long?", "Wie lange?"), _SPANS, "rounds" if gm.fight.round else "lifted")
            self._rounds = Stepper(page, _SPANS["rounds"], 2, low=1).bind_visibility_from(
                self._span, "value", value="rounds"
            )
            others = {id: name for id, name in parts.names_of(gm.fight).items() if id != self._id}
            sources = {NOBODY: Text("nobody", "niemandem")} | others
            self._source = parts.select(page, Text("Caused by", "Verursacht von"), sources, NOBODY)
            self._clock = parts.select(page, Text("Rounds count down", "Runden zählen herunter"), _CLOCKS, NOBODY)
            self._span.on_value_change(self._show_clock)
            self._source.on_value_change(self._show_clock)
            self._show_clock()
        with parts.fields() as self._escape:
            ui.label(page.say(Text("To break free:", "Zum Befreien:"))).classes("kr-muted text-sm w-full")
            self._skill = parts.skill_select(gm, [gm.fight.creatures[self._id]], "athletics")
            self._difficulty = Stepper(page, parts.DIFFICULTY, gm.screens.check_fields.usual_difficulty)

    def _show_clock(self) -> None:
        self._clock.visible = self._span.value == "rounds" and bool(self._source.value)

    def _show_fields(self, condition: Condition | None) -> None:
        """Shows the fields that this condition has. One that wears off by its own rule gets no rounds unasked."""
        screens, id = self._gm.screens, condition and condition.id
        self._valued.visible = condition is not None and condition.valued
        self._damaging.visible = id in screens.damaging_conditions
        self._skill.visible = condition is not None and condition.escape == "break_free"
        self._escape.visible = self._skill.visible or id in screens.escapable_conditions
        if (by_itself := self._valued.visible or self._damaging.visible) != self._ends_by_itself:
            self._ends_by_itself = by_itself
            self._span.value = "rounds" if self._gm.fight.round and not by_itself else "lifted"

    def _filter(self) -> None:
        """Names come before explanations. The best match is chosen, so that Enter gives it."""
        wanted = fold(self._search.value or "")
        named = [card for card in self._cards if wanted in fold(card.name) or wanted in card.id]
        found = named or [card for card in self._cards if wanted in fold(card.explains)]
        for card in self._cards:
            self._buttons[card.id].visible = card in found
        self._nothing.visible = not found
        best = min(found, key=lambda card: not fold(card.name).startswith(wanted), default=None)
        self._choose(best if wanted else None)

    def _choose(self, card: ConditionCard | None) -> None:
        page, self._chosen = self._gm.page, card
        for id, button in self._buttons.items():
            if button.props.get("aria-pressed") != (pressed := "true" if card and id == card.id else "false"):
                button.props["aria-pressed"] = pressed
        self._explanation.text = f"{card.name}: {card.explains}" if card else page.say(_CHOOSE)
        self._show_fields(card and self._gm.fight.compiled.conditions[card.id])
        self._submit.grey(None if card else page.say(_CHOOSE))

    def _give(self) -> None:
        if self._chosen is None:
            return
        spans: dict[str, Rounds] = {"rounds": self._rounds.value, "fight": "fight", "rest": "rest", "lifted": None}
        command = Give(
            target=self._id,
            targets=self._others.ids,
            condition=self._chosen.id,
            rounds=spans[self._span.value],
            source=self._source.value or None,
            skill=self._skill.value or "athletics",
            difficulty=self._difficulty.value,
            clock=(self._clock.value or None) if self._clock.visible else None,
            value=self._value.value if self._valued.visible else None,
            damage=(parts.typed_name(self._damage) or None) if self._damaging.visible else None,
            type=(self._type.value or None) if self._damaging.visible else None,
        )
        parts.conclude(self._gm, self._box, command)


def _strength(gm: GmContext, creature: Creature, id: str) -> str:
    """Returns a condition's value, or its damage."""
    held = creature.conditions.get(id)
    return (
        gm.page.say(gm.screens.damage_in_words(held.damage))
        if held and held.damage
        else str(creature.value_of(id) or "")
    )


def _clock(held: ConditionState | None) -> Text:
    if held is None:
        return Text("follows from something else", "folgt aus etwas anderem")
    if held.until_rest:
        return Text("until a rest", "bis zur Rast")
    if held.rounds is None:
        return Text("for this fight", "für diesen Kampf") if held.for_fight else Text("until lifted", "unbefristet")
    if held.rounds == 1:
        return Text("1 more round", "noch 1 Runde")
    return Text("{n} more rounds", "noch {n} Runden").fill(n=held.rounds)


ITEM = CreatureMenuItem("local_fire_department", TITLE, _ConditionsDialog, 20, caption=TITLE)
