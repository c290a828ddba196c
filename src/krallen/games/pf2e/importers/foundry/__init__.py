"""Actors from Foundry VTT's Pathfinder 2e system. Old and new layouts mix, so each value is sought in every place."""

from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson
from krallen.games.pf2e.importers.creature import Pf2eImport, finish
from krallen.games.pf2e.importers.foundry.actor import Actor
from krallen.games.pf2e.importers.foundry.character import read_character
from krallen.games.pf2e.importers.foundry.items import items_of
from krallen.games.pf2e.importers.foundry.npc import read_npc
from krallen.words import Text


def read_actor(file: LooseJson, title: str) -> Pf2eImport:
    kind, system = file["type"].text.lower(), file["system"] or file["data"]
    actor = Actor(file["name"].text or title, kind, _level(file, system), system, items_of(file))
    block = read_npc(actor) if kind == "npc" else read_character(actor)
    block.conditions = actor.conditions()
    actor.rules.note_the_rest()
    return finish(block, actor.notes)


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
