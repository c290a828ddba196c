"""Pathfinder creatures from Pathbuilder and from Foundry VTT."""

from krallen.files.importers.creatures import CreatureImporter
from krallen.games.pf2e.importers.foundry import read_actor
from krallen.games.pf2e.importers.pathbuilder import read_build
from krallen.words import Text

IMPORTERS = (
    CreatureImporter(
        Text("a Pathbuilder character", "ein Pathbuilder-Charakter"),
        recognises=lambda file: bool(file["build"] or file["proficiencies"]),
        read=lambda file, title: read_build(file["build"] or file, title),
    ),
    CreatureImporter(
        Text("a single Foundry PF2e actor", "ein einzelner Foundry-PF2e-Akteur"),
        recognises=lambda file: bool(file["type"] and (file["system"] or file["data"])),
        read=read_actor,
    ),
)
