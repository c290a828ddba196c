"""A Pathbuilder character's spells. The file has their names and slots, and nothing of what they do."""

from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.abilities import Abilities, AbilityDraft, Keys
from krallen.games.pf2e.importers.creature import proficiency
from krallen.games.pf2e.importers.notes import CreatureNotes

_USUAL_ACTIONS = 2
_MAX_READ = 20
"""Of casters, of ranks, and of spells of one rank."""


def add_spells(build: LooseJson, attributes: dict[str, int], abilities: Abilities, notes: CreatureNotes) -> None:
    def add(name: str, source: LooseJson, attribute: str, cost: Keys) -> None:
        bonus = attributes.get(attribute, 0) + proficiency(source["proficiency"].whole // 2, build["level"].whole)
        bonus += source["itemBonus"].whole
        use: Keys = {"actions": _USUAL_ACTIONS, "counts_as": "spell", "provokes": True, "target": "self", **cost}
        abilities.add(AbilityDraft(name, f"DC {10 + bonus}, attack {bonus:+}", use))

    for caster in list(build["spellCasters"])[:_MAX_READ]:
        slots = dict(enumerate(one.whole for one in caster["perDay"]))
        prepared = any(one["list"] for one in caster["prepared"])
        for listed in list(caster["prepared" if prepared else "spells"])[:_MAX_READ]:
            rank = listed["spellLevel"].whole
            for name in listed["list"].texts[:_MAX_READ]:
                cost = abilities.cost(f"{caster['name'].text[:150]} {rank}", slots.get(rank, 0)) if rank else {}
                add(f"{name[:180]} ({rank})" if rank else name, caster, caster["ability"].text, cost)
    points = build["focusPoints"].whole or build["focus.focusPoints"].whole or 1
    for tradition in list(build["focus"])[:_MAX_READ]:
        for attribute, source in tradition.pairs()[:_MAX_READ]:
            for name in source["focusCantrips"].texts[:_MAX_READ]:
                add(name, source, attribute, {})
            for name in source["focusSpells"].texts[:_MAX_READ]:
                add(name, source, attribute, abilities.cost("Focus Points", points))
    if abilities.abilities:
        notes.add(
            "Pathbuilder gives only the names of spells. Each takes two actions until you change it on the sheet.",
            "Pathbuilder nennt von Zaubern nur die Namen. Jeder kostet zwei Aktionen, bis du das im Bogen änderst.",
        )
