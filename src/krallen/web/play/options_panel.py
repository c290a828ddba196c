"""The options of the next action: weapon, manoeuvres, two weapons, lent dice, and the GM's rulings."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from operator import is_
from typing import Any

from msgspec import structs
from nicegui import ui

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.spells import Cast
from krallen.games.kuk.attack_rolls import FACTORS
from krallen.games.kuk.stats import KukStats
from krallen.rules.offers import aimed
from krallen.rules.targeting import AnyAttack, Factor
from krallen.views.offers import AttackOptions, ManoeuvreOffer, Offer, attack_options
from krallen.views.previews import Preview
from krallen.web.play.action_options import POOL_DICE
from krallen.web.play.controller import Controller
from krallen.web.play.preview import odds_in_brief
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, choice
from krallen.words import Text

_AGAINST = Text("Chance and mean damage against {who}", "Chance und mittlerer Schaden gegen {who}")
_FOR_DAMAGE = Text("… for the damage", "… für den Schaden")
_UNOBTRUSIVE: dict[bool | str, Text] = {
    False: Text("No", "Nein"),
    True: Text("Yes", "Ja"),
    "roll": Text("With a roll", "Mit Wurf"),
}
_SPLITS = 5


class OptionsPanel(ui.element):
    """Edits `controller.options`. Its fields are rebuilt only when others are needed, so they keep the focus."""

    def __init__(self, page: Page, controller: Controller) -> None:
        super().__init__()
        self._page, self._controller = page, controller
        self._built_for: object = None
        self._groups: tuple[object, ...] = ()
        """The groups of wishes that the fields show. One that is used up or changed elsewhere is replaced whole."""
        self._updates: list[Callable[[], object]] = []
        self.classes("kr-options")

    def refresh(self) -> None:
        controller, wishes = self._controller, self._controller.wishes
        revision = controller.session.table.revision(controller.session.viewer)
        wanted, groups = (revision, controller.who, controller.chosen), (wishes.blow, wishes.roll, wishes.action)
        if wanted != self._built_for or not all(map(is_, groups, self._groups)):
            self._built_for, self._groups, self._updates = wanted, groups, []
            with self.clear():
                if controller.who is not None:
                    self._build()
        for update in self._updates:
            update()

    def _build(self) -> None:
        controller = self._controller
        attack = controller.chosen or next(iter(controller.attacks), None)
        if attack is not None and isinstance(blow := attack.choice.command, AnyAttack):
            self._attack(attack, blow)
        self._lent_dice(attack is not None and isinstance(attack.choice.command, AnyAttack | Cast))
        if controller.is_gm:
            self._rulings()
        note = ui.input(self._page.say(Text("A note for the story", "Notiz für die Geschichte")))
        note.props("maxlength=500").value = controller.wishes.action.note
        note.on_value_change(lambda event: self._wish("action", "note", (event.value or "")[:500]))

    def _wish(self, group: str, name: str, value: object) -> None:
        setattr(getattr(self._controller.wishes, group), name, value)
        self._controller.on_change()

    def _on_value(self, group: str, name: str) -> Callable[[Any], None]:
        return lambda event: self._wish(group, name, event.value)

    # The attack

    def _attack(self, offer: Offer, command: AnyAttack) -> None:
        controller, say, blow = self._controller, self._page.say, self._controller.wishes.blow
        options = attack_options(controller.known, command.weapon, self._page.language)
        blow.manoeuvres = tuple(one.id for one in options.manoeuvres if one.id in blow.manoeuvres)
        if len(controller.attacks) > 1 and offer in controller.attacks:
            weapons = dict(enumerate(one.label for one in controller.attacks))
            chooser = ui.toggle(weapons, value=controller.attacks.index(offer)).classes("kr-weapons")
            chooser.on_value_change(lambda event: controller.choose(controller.attacks[event.value]))
        with ui.element().classes("kr-option kr-option-sum"):
            against, total = ui.label().classes("kr-muted"), ui.label().classes("kr-odds")
        self._updates.append(partial(self._show_total, offer, against, total))
        for one in options.manoeuvres:
            self._manoeuvre(offer, one)
        if options.split and options.split > 1 and isinstance(command, Attack):
            self._two_weapons(offer, options.split)
        if options.attributes:
            self._attribute(options)
        if controller.known.board is not None:
            label = say(Text("Attack a square blindly", "Blind ein Feld angreifen"))
            ui.checkbox(label, value=blow.at_square, on_change=self._on_value("blow", "at_square"))
        if controller.is_gm and self._is_shot(command):
            self._factors()

    def _target(self, offer: Offer) -> str | None:
        """Whom the odds are for: the latest target, or else an enemy within reach, or else any."""
        controller = self._controller
        enemies, within = [one.id for one in controller.known.enemies()], controller.reach(offer).aims
        return min(enemies, key=lambda id: (id != controller.last_target, id not in within), default=None)

    def _trial(self, offer: Offer, **changes: object) -> Preview | None:
        """The attack with these wishes changed. Reach and turn are set aside, so that it can be planned ahead."""
        controller, target = self._controller, self._target(offer)
        if target is None:
            return None
        wishes = deepcopy(controller.wishes)
        vars(wishes.blow).update(changes)
        return controller.preview(structs.replace(controller.dressed(aimed(offer.choice, target), wishes), force=True))

    def _odds(self, offer: Offer, **changes: object) -> str:
        trial = self._trial(offer, **changes)
        return odds_in_brief(self._page, trial) if trial else ""

    def _show_total(self, offer: Offer, against: ui.label, total: ui.label) -> None:
        target, total.text = self._target(offer), self._odds(offer)
        name = self._controller.known.fight.creatures[target].name if target else ""
        against.text = self._page.say(_AGAINST, who=name) if total.text else ""

    def _manoeuvre(self, offer: Offer, one: ManoeuvreOffer) -> None:
        blow = self._controller.wishes.blow

        def with_it(wanted: bool) -> tuple[str, ...]:
            return (*(id for id in blow.manoeuvres if id != one.id), *[one.id] * wanted)

        with ui.element().classes("kr-option").props(f"data-manoeuvre={one.id}" if one.id.isidentifier() else ""):
            box = ui.checkbox(one.name, value=one.forced or one.id in blow.manoeuvres).tooltip(one.explains)
            box.on_value_change(lambda event: self._wish("blow", "manoeuvres", with_it(bool(event.value))))
            box.enabled = not one.forced
            odds = ui.label().classes("kr-odds")
        self._updates.append(lambda: odds.set_text(self._odds(offer, manoeuvres=with_it(True))))
        with ui.element().classes("kr-option-more").bind_visibility_from(box, "value"):
            ui.label(one.explains).classes("kr-muted")
            if one.shoves:
                squares = Text("Squares to shove", "Felder weit schubsen")
                Stepper(self._page, squares, blow.shove, low=1, high=20, on_change=partial(self._wish, "blow", "shove"))

    def _two_weapons(self, offer: Offer, dice: int) -> None:
        controller, say, blow = self._controller, self._page.say, self._controller.wishes.blow
        half = (dice + 1) // 2
        with ui.element().classes("kr-option"):
            both = ui.checkbox(say(Text("Two weapons", "Zwei Waffen")), value=blow.first_share is not None)
            odds = ui.label().classes("kr-odds")
        with ui.element().classes("kr-option-more").bind_visibility_from(both, "value"):
            share = Stepper(
                self._page,
                say(Text("Of {n} dice, for the first", "Von {n} Würfeln für die erste"), n=dice),
                blow.first_share or half,
                low=1,
                high=dice - 1,
                on_change=partial(self._wish, "blow", "first_share"),
            )
            splits = ui.element().classes("kr-splits")
            targets = {"": say(Text("the same", "dasselbe"))} | {one.id: one.name for one in controller.known.enemies()}
            second = ui.select(targets, label=say(Text("Second target", "Zweites Ziel")))
            second.value = blow.second_target if blow.second_target in targets else ""
            second.on_value_change(lambda event: self._wish("blow", "second_target", event.value or None))
        both.on_value_change(lambda event: self._wish("blow", "first_share", share.value if event.value else None))
        self._updates.append(lambda: odds.set_text(self._odds(offer, first_share=share.value)))
        self._updates.append(lambda: self._compare_splits(splits, offer, dice, share.value) if both.value else None)

    def _compare_splits(self, splits: ui.element, offer: Offer, dice: int, chosen: int) -> None:
        """The chosen split among its neighbours."""
        first = max(1, min(chosen - _SPLITS // 2, dice - _SPLITS))
        with splits.clear():
            for share in range(first, min(dice, first + _SPLITS)):
                if odds := self._odds(offer, first_share=share):
                    with ui.element().classes("kr-chosen" if share == chosen else ""):
                        ui.label(f"{share} + {dice - share}")
                        ui.label(odds).classes("kr-odds")

    def _attribute(self, options: AttackOptions) -> None:
        say = self._page.say
        named = {id: f"{name} ({dice})" for id, name, dice in options.attributes}
        ui.select(
            named if options.attribute else {"": say(Text("as usual", "wie üblich"))} | named,
            label=say(Text("Attribute", "Attribut")),
            value=self._controller.wishes.blow.attribute or options.attribute or "",
            on_change=lambda event: self._wish("blow", "attribute", event.value or None),
        )

    def _is_shot(self, command: AnyAttack) -> bool:
        kit = self._controller.known.me.stats
        return (
            isinstance(kit, KukStats)
            and command.weapon in kit.weapons
            and kit.weapons[command.weapon].range is not None
        )

    def _factors(self) -> None:
        say, factors = self._page.say, self._controller.wishes.blow.factors
        grades = {-1: say(Text("by the map", "laut Karte"))} | {grade: str(grade) for grade in range(5)}

        def rule(factor: Factor, event: Any) -> None:
            ruled = {**self._controller.wishes.blow.factors, factor: event.value}
            self._wish("blow", "factors", {key: grade for key, grade in ruled.items() if grade >= 0})

        with ui.expansion(say(Text("What makes the shot hard", "Was den Schuss erschwert")), value=bool(factors)):
            for factor, name in FACTORS.items():
                value = factors.get(factor, -1)
                ui.select(grades, label=say(name), value=value, on_change=partial(rule, factor))

    # Any action

    def _lent_dice(self, with_damage: bool) -> None:
        wishes = self._controller.wishes
        for pool, dice in self._controller.lendable.items():
            if dice:
                with ui.element().classes("kr-option-row"):
                    label, lend = f"{self._page.say(POOL_DICE[pool])} ({dice})", partial(self._wish, "roll", pool)
                    Stepper(self._page, label, getattr(wishes.roll, pool), high=dice, on_change=lend)
                    if with_damage:
                        key = f"damage_{pool}"
                        lend = partial(self._wish, "blow", key)
                        Stepper(self._page, _FOR_DAMAGE, getattr(wishes.blow, key), high=dice, on_change=lend)

    def _rulings(self) -> None:
        wishes, fight = self._controller.wishes, self._controller.known.fight
        harder = Text("Harder or easier by", "Erschwert oder erleichtert um")
        modify = partial(self._wish, "roll", "modifier")
        Stepper(self._page, harder, wishes.roll.modifier, low=-20, high=20, on_change=modify)
        if fight.house.stealth:
            label = Text("Unobtrusive: it ends no hiding", "Unauffällig: beendet kein Verstecken")
            ways, names = list(_UNOBTRUSIVE), dict(enumerate(_UNOBTRUSIVE.values()))
            now = ways.index(wishes.action.unobtrusive)
            choice(self._page, label, names, now, lambda place: self._wish("action", "unobtrusive", ways[place]))
