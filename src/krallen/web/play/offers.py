"""Which of a creature's offers the GM's bar and a phone show, in which order, and with which icons."""

from collections import Counter

from krallen.engine.action import Group
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.actions.abilities import Disarm
from krallen.rules.actions.handing import Take
from krallen.rules.actions.hiding import Sneak
from krallen.rules.actions.moving import Move
from krallen.rules.actions.unlocking import Unlock
from krallen.rules.paths import Walk
from krallen.views.offers import Offer, Refused
from krallen.web.play.controller import Controller
from krallen.web.play.game_screens import Kind
from krallen.words import Text

NOBODY_IN_REACH = Text("Nobody is within reach.", "Niemand ist in Reichweite.")
ABILITIES = Text("Abilities", "Fähigkeiten")
GROUPS: dict[Group, tuple[str, Text]] = {
    "attack": ("gps_fixed", Text("Attack", "Angriff")),
    "ability": ("stars", ABILITIES),
    "magic": ("auto_awesome", Text("Magic", "Zauber")),
    "skill": ("sports_kabaddi", Text("Skill actions", "Fertigkeitsaktionen")),
    "move": ("directions_walk", Text("Moving", "Bewegen")),
    "guard": ("shield", Text("Caution", "Umsicht")),
    "stealth": ("visibility_off", Text("Stealth", "Heimlichkeit")),
    "item": ("backpack", Text("Gear", "Ausrüstung")),
    "condition": ("healing", Text("First aid", "Hilfe")),
    "other": ("more_horiz", Text("Other", "Sonstiges")),
}

_ALWAYS_SEEN, _ON_THE_BAR = 3, 9
"""So many buttons fit a phone or the narrowest bar, and so many have a digit key."""
_ABILITIES_ON_THE_BAR = 3


def shortlist(controller: Controller) -> list[Offer]:
    """Returns the offers that get a button of their own. What is begun and what a condition calls for lead.

    The GM gets every offer of each kind, since a refusal can be overruled. A phone gets the one that is of most use.
    """
    if controller.who is None:
        return []
    planner, screens, on_phone = controller.planner, controller.screens, not controller.is_gm
    if planner.round and not planner.my_turn:
        offers = planner.offers_of(screens.reactions) if on_phone else planner.offers
        return [offer for offer in offers if not offer.refused][:_ON_THE_BAR]
    offers = planner.offers
    kinds = screens.phone_dock if on_phone else screens.gm_bar
    usual: list[Offer] = []
    for at_hand in (Disarm, Unlock) if planner.round else (Disarm, Unlock, Take):
        usual += [offer for offer in _of_kind(controller, at_hand) if not offer.refused][:1]
    for kind in ("condition", *(kinds.fighting if planner.round else kinds.exploring)):
        found = [
            offer
            for offer in _of_kind(controller, kind)
            if not screens.is_unlikely(planner, offer, on_phone)
            and (on_phone or planner.stealth or offer.group != "stealth")
        ]
        usual += _most_useful(controller, found) if on_phone else found
    begun = [offer for offer in offers if offer.progress and (not offer.refused if on_phone else planner.me.effort)]
    leading = [offer for offer in begun if on_phone or offer not in usual[:_ALWAYS_SEEN]]
    ranked = [*leading, *(offer for offer in usual if offer not in leading)]
    return ranked[: _ALWAYS_SEEN if on_phone else _ON_THE_BAR]


def own_abilities(controller: Controller) -> list[Offer]:
    """Returns the offers of the abilities that are the creature's own, rather than everyone's."""
    uses = (offer for offer in controller.offers if isinstance(offer.choice.command, UseAbility))
    return [offer for offer in uses if offer.group in ("ability", "magic")]


def _of_kind(controller: Controller, kind: Kind) -> list[Offer]:
    if kind == "attack":
        return controller.attacks
    if kind is UseAbility:
        own = own_abilities(controller)
        if len(own) > _ABILITIES_ON_THE_BAR:
            own.sort(key=lambda offer: (offer.refused is not None, _is_only_told(controller, offer)))
        return own[:_ABILITIES_ON_THE_BAR]
    if isinstance(kind, str):
        return [offer for offer in controller.offers if offer.group == kind]
    if kind is not Walk:
        return [offer for offer in controller.offers if isinstance(offer.choice.command, kind)]
    planner = controller.planner
    if not controller.is_gm:
        return [controller.walk] if planner.has_map and controller.walk else []
    if controller.sneaks:
        return _of_kind(controller, Sneak) + _of_kind(controller, Move)
    clicks_suffice = planner.has_map and planner.me.size == 1  # A large creature covers its nearest goals.
    return [] if clicks_suffice else _of_kind(controller, Move)


def _is_only_told(controller: Controller, offer: Offer) -> bool:
    command = offer.choice.command
    ability = controller.planner.me.abilities.by_id.get(command.ability) if isinstance(command, UseAbility) else None
    return ability is not None and ability.written.is_only_told


def _most_useful(controller: Controller, offers: list[Offer]) -> list[Offer]:
    """Returns the first that can be used now. Otherwise an attack or the like stays, greyed, and a remedy goes."""
    allowed = [offer for offer in offers if not offer.refused]
    if usable := next((one for one in allowed if one.choice.aim != "target" or controller.targets(one)), None):
        return [usable]
    if not controller.planner.round or any(offer.group == "condition" for offer in offers):
        return []
    nobody = Refused("too_far", controller.page.say(NOBODY_IN_REACH), forceable=False)
    return [offer._replace(refused=nobody) for offer in allowed[:1]] or offers[:1]


def by_group(offers: list[Offer]) -> dict[Group, list[Offer]]:
    """Returns the groups that have any of these offers, in the order of `GROUPS`."""
    return {group: members for group in GROUPS if (members := [one for one in offers if one.group == group])}


def shared_reason(offers: list[Offer]) -> str | None:
    """Returns the refusal that most of them have, so that a list can say it once."""
    reasons = Counter(offer.refused.reason for offer in offers if offer.refused)
    return next((reason for reason, count in reasons.items() if count > len(offers) / 2), None)


def icon_of(controller: Controller, offer: Offer) -> str:
    own = (icon for kind, icon in controller.screens.icons.items() if isinstance(offer.choice.command, kind))
    return next(own, GROUPS[offer.group][0])
