"""Saves and skills: as an NPC or an old character stores them, or worked out from ranks."""

from collections.abc import Iterator

from krallen.files.importers.loose import first_number, slug
from krallen.games.pf2e.importers.creature import SAVES, SKILLS, Armour, lore_name, proficiency
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.modifiers import Modifier, total
from krallen.games.pf2e.importers.foundry.ranks import short_name
from krallen.games.pf2e.importers.foundry.rules import Rules

_MAX_LORES = 20
_GERMAN = {"heimlichkeit": "stealth", "athletik": "athletics", "akrobatik": "acrobatics"}


def attribute(name: str, rules: Rules) -> Modifier:
    return Modifier(name, rules.value_at(f"abilities.{name}.mod"), "ability")


def training(rank: int, actor: Actor) -> Modifier:
    return Modifier("proficiency", proficiency(rank, actor.level), "proficiency")


def selectors_of(name: str) -> tuple[str, ...]:
    """Returns every name by which a rule can mean a save, a skill, or any other as a lore."""
    key = SAVES.get(name) or SKILLS.get(name, "int")
    kinds = ("saving-throw",) if name in SAVES else ("skill-check", f"{key}-skill-check")
    return slug(name), f"{slug(name)}-check", *kinds, f"{key}-based", "check", "all"


def of_npc(actor: Actor) -> dict[str, int]:
    """Returns its saves, skills and lores. In a skill that it does not list, it has the attribute alone."""
    system, notes = actor.system, actor.notes
    lores = sorted((item for item in actor.items if item.type == "lore"), key=lambda item: -len(item.name))
    listed = {}
    for item in lores[-len(SKILLS) - _MAX_LORES :]:
        first = slug(item.name).partition("-")[0]
        skill = _GERMAN.get(first, first)
        is_skill = skill in SKILLS and "lore" not in item.name.lower()
        listed[skill if is_skill else lore_name(item.name)] = item.system["mod"]
        if is_skill and ("(" in item.name or item.system["variants"]):
            notes.unapplied("other", item.name)
    stored = {save: system["saves"][save].number for save in SAVES}
    for skill, key in SKILLS.items():
        values = system["skills"][skill]
        stored[skill] = first_number(values["base"], listed.pop(skill, values["base"]), system["abilities"][key]["mod"])
        for special in values["special"]:
            notes.unapplied("other", f"{skill.capitalize()} {special['base'].whole:+} {special['label'].text}")
    stored |= {name: value.number for name, value in listed.items()}
    return {
        name: total(actor.rules, selectors_of(name), Modifier("base", value))
        for name, value in stored.items()
        if value is not None
    }


def of_old_character(actor: Actor) -> dict[str, int]:
    """Returns the stored saves, skills and lores."""
    system, skills = actor.system, actor.system["skills"]
    stored = {save: system["saves"][save].number for save in SAVES}
    stored |= {skill: first_number(skills[short_name(skill)], skills[skill]) for skill in SKILLS}
    lores = [one for one in skills if one["lore"].raw is True][:_MAX_LORES]
    stored |= {lore_name(one["name"].text): one.number for one in lores}
    return {name: value for name, value in stored.items() if value is not None}


def of_character(actor: Actor, armour: Armour, resilient: int, shadow: int) -> dict[str, int]:
    """Returns the saves, skills and lores. The last two arguments are what the runes of its armour give."""
    rules, strength = actor.rules, actor.rules.value_at("abilities.str.mod")

    def parts() -> Iterator[tuple[str, int, list[Modifier]]]:
        for save in SAVES:
            yield save, rules.value_at(f"saves.{save}.rank"), [Modifier("resilient", resilient, "item")]
        for skill in SKILLS:
            rank = rules.value_at(f"skills.{short_name(skill)}.rank", rules.value_at(f"skills.{skill}.rank"))
            penalty = Modifier("armor-check-penalty", armour.on_skill(skill, strength))
            yield skill, rank, [penalty, Modifier("shadow", shadow * (skill == "stealth"), "item")]
        for item in [item for item in actor.items if item.type == "lore"][:_MAX_LORES]:
            yield lore_name(item.name), item.system["proficient"].whole, []

    keys = SAVES | SKILLS
    return {
        name: total(rules, selectors_of(name), attribute(keys.get(name, "int"), rules), training(rank, actor), *more)
        for name, rank, more in parts()
    }
