"""Actors from Foundry VTT's Pathfinder 2e system. Old and new layouts mix, so each value is sought in every place."""

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson, first_number
from krallen.games.pf2e.importers.abilities import Abilities
from krallen.games.pf2e.importers.creature import Pf2eImport, finish
from krallen.games.pf2e.importers.foundry import features
from krallen.games.pf2e.importers.foundry.actions import add_actions, add_passives
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.character import read_character
from krallen.games.pf2e.importers.foundry.items import items_of
from krallen.games.pf2e.importers.foundry.npc import read_npc
from krallen.games.pf2e.importers.foundry.spells import add_spells
from krallen.words import Text


def read_actor(file: LooseJson, title: str) -> Pf2eImport:
    kind, system = file["type"].text.lower(), file["system"] or file["data"]
    actor = Actor(file["name"].text or title, kind, _level(file, system), system, items_of(file))
    sneak_attack = features.sneak_attack(actor)
    block = read_npc(actor) if actor.is_npc else read_character(actor)
    block.sneak_attack, block.shield, block.reactions = sneak_attack, features.shield(actor), features.reactions(actor)
    actor.strikes = block.strikes
    defences, abilities = features.defences(actor), Abilities(actor.notes)
    if actor.is_npc:
        features.mark_other_sneak_attacks(actor)
    else:
        points = first_number(system["resources.heroPoints"], system["attributes.heroPoints.rank"])
        abilities.add_hero_points(1 if points is None else points)
    add_actions(actor, abilities)
    add_spells(actor, abilities)
    add_passives(actor, abilities)
    block.conditions = actor.conditions()
    actor.rules.note_the_rest()
    return finish(block, defences, abilities, actor.notes)


def _level(actor: LooseJson, system: LooseJson) -> int:
    """Returns the level of an actor that can be imported."""
    kind = actor["type"].text.lower()
    if kind not in ("npc", "character"):
        reason = Text(
            "Only an NPC or a character can be imported from Foundry; this is of the type “{kind}”.",
            "Aus Foundry lassen sich nur NSC und Charaktere importieren; das hier ist vom Typ „{kind}“.",
        )
        raise FileError(reason.fill(kind=kind))
    game = (actor["_stats.systemId"] or actor["flags.exportSource.system"]).text
    level = system["details.level"].number
    if level is None or game not in ("", "pf2e", "sf2e"):
        raise FileError(
            Text(
                "This Foundry actor is not from Pathfinder 2e, or lacks its level.",
                "Dieser Foundry-Akteur stammt nicht aus Pathfinder 2e, oder ihm fehlt die Stufe.",
            )
        )
    return level
