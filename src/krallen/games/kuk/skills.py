"""The attributes, and the skills that the rules or the weapon table name. A sheet may have any others."""

from krallen.words import Text

ATTRIBUTES: dict[str, Text] = {
    "strength": Text("Strength", "Stärke"),
    "dexterity": Text("Dexterity", "Geschick"),
    "toughness": Text("Toughness", "Zähigkeit"),
    "senses": Text("Senses", "Sinnesschärfe"),
    "intellect": Text("Intellect", "Verstand"),
    "instinct": Text("Instinct", "Instinkt"),
    "resilience": Text("Resilience", "Resilienz"),
    "attention": Text("Attention", "Aufmerksamkeit"),
    "presence": Text("Presence", "Ausstrahlung"),
    "influence": Text("Influence", "Einfluss"),
    "willpower": Text("Willpower", "Willenskraft"),
    "empathy": Text("Empathy", "Empathie"),
}

SKILLS: dict[str, Text] = {
    "melee": Text("Melee", "Nahkampf"),
    "ranged": Text("Ranged", "Fernkampf"),
    "unarmed": Text("Unarmed", "Unbewaffnet"),
    "athletics": Text("Athletics", "Athletik"),
    "deceive": Text("Deceive", "Täuschen"),
    "lead": Text("Lead", "Anführen"),
    "medicine": Text("Medicine", "Heilkunde"),
    "self_control": Text("Self-control", "Selbstbeherrschung"),
    "magic": Text("Magic", "Magie"),
    "perception": Text("Perception", "Wahrnehmung"),
    "hide": Text("Hide", "Verstecken"),
    "sneak": Text("Sneak", "Schleichen"),
    # The weapon categories, of which `unarmed` is one too.
    "striking": Text("Striking weapons", "Hiebwaffen"),
    "blades": Text("Blades", "Klingenwaffen"),
    "polearms": Text("Polearms", "Stangenwaffen"),
    "thrusting": Text("Thrusting weapons", "Stichwaffen"),
    "crossbows": Text("Crossbows", "Armbrüste"),
    "bows": Text("Bows", "Bögen"),
}
