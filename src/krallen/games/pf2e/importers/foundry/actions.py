"""An actor's actions, reactions, passive abilities and healing potions, as abilities."""

import re

from msgspec import to_builtins

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.basic_abilities import GRAPPLE, SHOVE, TRIP
from krallen.games.pf2e.checks import SAVE_NAMES
from krallen.games.pf2e.importers.abilities import Abilities, AbilityDraft, Keys
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.description import Description
from krallen.games.pf2e.importers.foundry.effects import ANY_DISTANCE, add_area, add_save, squares_in, with_bonus
from krallen.games.pf2e.importers.foundry.features import is_on_the_sheet
from krallen.games.pf2e.importers.foundry.items import Item
from krallen.games.pf2e.importers.notes import Counts

MAX_READ = 300
"""Of actions, and of spells."""
REACTION = " ⤾"
"""After the name of a reaction."""

_EVERYONES = {
    *("administer-first-aid", "aid", "avoid-notice", "conceal-an-object", "crawl", "create-a-diversion", "delay"),
    *("demoralize", "drop-prone", "escape", "grapple", "hide", "interact", "leap", "point-out", "raise-a-shield"),
    *("ready", "release", "seek", "shove", "sneak", "stand", "step", "stride", "strike", "take-cover", "trip"),
}
_AFTER_A_HIT = {"grab": GRAPPLE, "knockdown": TRIP, "push": SHOVE}
_RESETS = {"turn": "turn", "round": "turn", "PT1M": "fight", "PT10M": "fight"}
_RECHARGE = re.compile(r"again for (1d([2-9])(?:\+([1-9]))?|[1-9]) rounds?")
_WHEN_HURT = re.compile(r"Trigger [^\n;]{0,120}\b(hits|damages|is hit|is damaged)\b")
_FIGHTING_WORDS = re.compile(
    r"\b(damage|bonus|penalty|AC|DC|saves?|saving|Strikes?|hits?|off-guard|flat-footed|Hit Points)\b", re.IGNORECASE
)
_A_MODIFIER = re.compile(r"\b(bonus|penalty) to\b|\b(extra|additional) (\w+ ){0,2}damage")


def add_actions(actor: Actor, abilities: Abilities) -> None:
    for item in _own_items(actor):
        if not item.is_passive and (actor.is_npc or item.slug not in _EVERYONES):
            abilities.add(_action(actor, item, actor.description(item), abilities))
    for item in actor.items[: 3 * MAX_READ]:
        if item.type == "consumable" and "healing" in item.traits:
            _add_potion(actor, item, abilities)


def add_passives(actor: Actor, abilities: Abilities) -> None:
    for item in _own_items(actor):
        if item.is_passive:
            _add_passive(actor, item, actor.description(item), abilities)


def _own_items(actor: Actor) -> list[Item]:
    return [item for item in actor.items if item.type in ("action", "feat") and not is_on_the_sheet(item)][:MAX_READ]


def _add_passive(actor: Actor, item: Item, description: Description, abilities: Abilities) -> None:
    """Adds a passive ability.

    An NPC's is there to be read. One without rules is marked if its words suggest that it changes a number.
    """
    text, has_rules = description.text, bool(item.system["rules"])
    if not actor.is_npc:
        if not has_rules and not item.system["subfeatures"] and _A_MODIFIER.search(text):
            actor.notes.unapplied("other", item.name)
        return
    if text:
        abilities.add(AbilityDraft(item.name, text, {"when": "always"}))
    counts = _counts(item)
    if not (has_rules or actor.comes_with_a_strike(item)) and (
        _FIGHTING_WORDS.search(text) or (not text and counts != "other")
    ):
        actor.notes.unapplied(counts, item.name)


def _counts(item: Item) -> Counts:
    category = (item.system["category"] or item.system["actionCategory"]).text
    return "attack" if category == "offensive" else "defence" if category == "defensive" else "other"


def _action(actor: Actor, item: Item, description: Description, abilities: Abilities) -> AbilityDraft:
    kind = item.system["actionType"].text
    actions = min(max(item.system["actions"].whole, 1), 3) if kind == "action" else 0
    draft = AbilityDraft(item.name + REACTION * (kind == "reaction"), description.text)
    limit = _frequency(item.name, item.system["frequency"], abilities) or _recharge(draft)
    draft.use = {"actions": actions, "provokes": "manipulate" in item.traits, **limit}
    if kind == "reaction" and _WHEN_HURT.search(draft.text) and not _areas(description):
        _add_effects(draft, actor, item, description, is_limited=bool(limit))
        if draft.effects:
            draft.effects |= {"when": "hurt", "ask": True}
            draft.missing.append("uses its reaction")
    if kind == "reaction" and _FIGHTING_WORDS.search(draft.text) and not item.system["rules"]:
        actor.notes.unapplied(_counts(item), item.name)
    if kind == "action" and actor.is_npc and item.slug in _AFTER_A_HIT:
        draft.effects = to_builtins(_AFTER_A_HIT[item.slug].written) | {"counts_as": None, "range": _reach(actor)}
        draft.missing.append("only after a hit")
    elif kind == "action":
        _add_effects(draft, actor, item, description, is_limited=bool(limit))
    if not draft.effects:
        draft.use["target"] = "self"
    return draft


def _add_effects(draft: AbilityDraft, actor: Actor, item: Item, description: Description, is_limited: bool) -> None:
    """Adds the first save that has a DC, with the first area and damage."""
    checks = [tag.options for tag in description.tags if tag.kind == "Check"]
    save = next((one for one in checks if one.get("type") in SAVE_NAMES and LooseJson(one.get("dc")).whole > 0), None)
    if save is None:
        return
    areas = _areas(description)
    rolls = [description.damage(tag) for tag in description.tags if tag.is_damage]
    text, change = draft.text, actor.adjustment
    within = re.search(r"within [0-9,]{1,5} feet|range of [0-9,]{1,5} feet", text)
    if areas:
        add_area(draft, areas[0].get("type", ""), LooseJson(areas[0].get("distance")).whole)
    if item.slug in ("constrict", "greater-constrict"):
        draft.effects |= {"needs": {"target_has": "grabbed"}, "range": _reach(actor), "target": "enemy"}
        draft.in_part = item.slug != "constrict" or " plus " in text.partition("DC")[0]
    else:
        near = _reach(actor) if not areas and re.search(r"\b(adjacent|reach)\b", text) else ANY_DISTANCE
        if not areas or areas[0].get("type") not in ("cone", "line", "emanation"):
            draft.effects["range"] = (within and squares_in(within[0])) or near
        draft.in_part = not areas or bool(re.search(r"\b(Requirements?|Strikes?|Strides?|enem\w+|instead)\b", text))
    draft.in_part |= len(areas) > 1 or any(one != save for one in checks)
    draft.missing += [" ".join(part) for roll in rolls[1:] for part in roll]
    dc, basic = LooseJson(save["dc"]).whole + change, save.get("basic") == "true"
    damage = with_bonus(rolls[0], change * (2 if is_limited else 1)) if rolls else []
    add_save(draft, {"skill": save["type"], "difficulty": dc, "basic": basic}, damage, description)


def _areas(description: Description) -> list[dict[str, str]]:
    return [tag.options for tag in description.tags if tag.kind == "Template"]


def _reach(actor: Actor) -> int:
    return max((strike.reach // 5 for strike in actor.strikes if not strike.feet), default=1) or 1


def _frequency(name: str, frequency: LooseJson, abilities: Abilities) -> Keys:
    most, reset = frequency["max"].whole, _RESETS.get(frequency["per"].text, "rest")
    return {"cooldown": 0} if most == 1 and reset == "turn" else abilities.cost(name, most, reset)


def _recharge(draft: AbilityDraft) -> Keys:
    """Returns the wait that the text names. One that is rolled becomes its mean, rounded down."""
    match = _RECHARGE.search(draft.text)
    if match is None:
        return {}
    if not match[2]:
        return {"cooldown": int(match[1])}
    draft.missing.append(f"{match[1]} rounds")
    return {"cooldown": (1 + int(match[2])) // 2 + int(match[3] or 0)}


def _add_potion(actor: Actor, item: Item, abilities: Abilities) -> None:
    values, description = item.system, actor.description(item)
    formula = values["damage.formula"].text if values["damage.kind"].text == "healing" else values["consume"].text
    count = values["quantity"].number
    if formula and count != 0:
        use = {"provokes": True, **abilities.cost(item.name, count or 1, "never")}
        effects: Keys = {"target": "ally", "effect": {"heal": description.formula(formula)}}
        abilities.add(AbilityDraft(item.name, description.text, use, effects, in_part="bonus" in description.text))
