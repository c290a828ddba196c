"""K&K's fields on the options panel: manoeuvres, two weapons, the attribute, a shot's factors and lent dice."""

from functools import partial
from typing import Any

from nicegui import ui

from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.attack_planning import KukAttack
from krallen.games.kuk.attack_rolls import FACTORS
from krallen.games.kuk.planner import AttackOptions, ManoeuvreOffer
from krallen.games.kuk.screens.play.options import POOLS, lendable, options_in, planner_in
from krallen.rules.targeting import Factor
from krallen.views.abilities import AbilityCard
from krallen.views.offers import Offer
from krallen.web.play.options_panel import OptionsPanel
from krallen.web.widgets import Stepper
from krallen.words import Text

_FOR_DAMAGE = Text("… for the damage", "… für den Schaden")
_SPLITS = 5


def attack_fields(panel: OptionsPanel, offer: Offer) -> None:
    options, command = options_in(panel.controller), offer.choice.command
    assert isinstance(command, KukAttack)
    possible = planner_in(panel.controller).attack_options(command.weapon)
    options.manoeuvres = tuple(one.id for one in possible.manoeuvres if one.id in options.manoeuvres)
    barred = {one.id: one.why_not for one in panel.controller.planner.declarable(command.weapon)}
    for manoeuvre in possible.manoeuvres:
        _manoeuvre(panel, offer, manoeuvre, barred.get(manoeuvre.id))
    if isinstance(command, Attack) and possible.split and possible.split > 1:
        _two_weapons(panel, offer, possible.split)
    _attribute(panel, possible)


def other_fields(panel: OptionsPanel, offer: Offer | None) -> None:
    controller, command = panel.controller, offer and offer.choice.command
    options, weapons = options_in(controller), planner_in(controller).me.stats.weapons
    weapon = weapons.get(command.weapon or "") if isinstance(command, KukAttack) else None
    if controller.is_gm and weapon is not None and weapon.range is not None:
        _factors(panel)
    for pool, dice in lendable(controller.planner).items():
        if dice:
            with ui.element().classes("kr-option-row"):
                label = f"{panel.page.say(POOLS[pool].dice_name)} ({dice})"
                Stepper(panel.page, label, getattr(options, pool), high=dice, on_change=partial(panel.set, pool))
                if isinstance(command, options.attacks):
                    key = f"damage_{pool}"
                    lend = partial(panel.set, key)
                    Stepper(panel.page, _FOR_DAMAGE, getattr(options, key), high=dice, on_change=lend)


def _manoeuvre(panel: OptionsPanel, offer: Offer, manoeuvre: ManoeuvreOffer, why_not: str | None) -> None:
    options = options_in(panel.controller)
    with panel.manoeuvre(
        offer, AbilityCard(manoeuvre.id, manoeuvre.name, manoeuvre.explains, why_not), manoeuvre.forced
    ):
        if manoeuvre.shoves:
            squares = Text("Squares to shove", "Felder weit schubsen")
            Stepper(panel.page, squares, options.shove, low=1, high=20, on_change=partial(panel.set, "shove"))


def _two_weapons(panel: OptionsPanel, offer: Offer, dice: int) -> None:
    say, options = panel.page.say, options_in(panel.controller)
    with ui.element().classes("kr-option"):
        both = ui.checkbox(say(Text("Two weapons", "Zwei Waffen")), value=options.first_share is not None)
        odds = ui.label().classes("kr-odds")
    with ui.element().classes("kr-option-more").bind_visibility_from(both, "value"):
        share = Stepper(
            panel.page,
            say(Text("Of {n} dice, for the first", "Von {n} Würfeln für die erste"), n=dice),
            options.first_share or (dice + 1) // 2,
            low=1,
            high=dice - 1,
            on_change=partial(panel.set, "first_share"),
        )
        splits = ui.element().classes("kr-splits")
        targets = {"": say(Text("the same", "dasselbe"))} | panel.controller.planner.enemies
        second = ui.select(targets, label=say(Text("Second target", "Zweites Ziel")))
        second.value = options.second_target if options.second_target in targets else ""
        second.on_value_change(lambda event: panel.set("second_target", event.value or None))
    both.on_value_change(lambda event: panel.set("first_share", share.value if event.value else None))
    panel.updates.append(lambda: odds.set_text(panel.odds(offer, first_share=share.value)))
    panel.updates.append(lambda: _compare_splits(panel, splits, offer, dice, share.value) if both.value else None)


def _compare_splits(panel: OptionsPanel, splits: ui.element, offer: Offer, dice: int, chosen: int) -> None:
    """Shows the odds of the chosen split and of its neighbours."""
    first = max(1, min(chosen - _SPLITS // 2, dice - _SPLITS))
    with splits.clear():
        for share in range(first, min(dice, first + _SPLITS)):
            if odds := panel.odds(offer, first_share=share):
                with ui.element().classes("kr-chosen" if share == chosen else ""):
                    ui.label(f"{share} + {dice - share}")
                    ui.label(odds).classes("kr-odds")


def _attribute(panel: OptionsPanel, possible: AttackOptions) -> None:
    say, usual = panel.page.say, possible.attribute
    named = {id: f"{name} ({dice})" for id, name, dice in possible.attributes}
    ui.select(
        named if usual else {"": say(Text("as usual", "wie üblich"))} | named,
        label=say(Text("Attribute", "Attribut")),
        value=options_in(panel.controller).attribute or usual or "",
        on_change=lambda event: panel.set("attribute", event.value or None),
    )


def _factors(panel: OptionsPanel) -> None:
    say, options = panel.page.say, options_in(panel.controller)
    grades = {-1: say(Text("by the map", "laut Karte"))} | {grade: str(grade) for grade in range(5)}

    def rule(factor: Factor, event: Any) -> None:
        ruled = {**options.factors, factor: event.value}
        panel.set("factors", {key: grade for key, grade in ruled.items() if grade >= 0})

    with ui.expansion(say(Text("What makes the shot hard", "Was den Schuss erschwert")), value=bool(options.factors)):
        for factor, name in FACTORS.items():
            ui.select(grades, label=say(name), value=options.factors.get(factor, -1), on_change=partial(rule, factor))
