"""Encounters with abilities, resources and traps, for both games."""

FIELD = "..........\n" * 7

FEATS = {
    "cleave": {"name": "Cleave", "when": "attack", "cost": {"grit": 1}, "success": {"harm": 2}},
    "whirl": {
        "name": "Whirl",
        "cost": {"grit": 1},
        "area": {"around": 1},
        "target": "enemy",
        "check": {"skill": "melee", "difficulty": 1},
        "success": {"damage": 3},
        "extras": {"topple": {"name": "Topple", "cost": 1, "effect": {"gives": {"prone": None}}}},
    },
    "sparks": {
        "name": "Sparks",
        "text": "A fan of embers <b>from</b> the paw.",
        "area": {"cone": 2},
        "effect": {"harm": 1},
        "boosts": {"wider": {"name": "Wider", "cost": {"grit": 1}, "area": 1, "most": 2}},
    },
    "breather": {"name": "Breather", "actions": 0, "cost": {"grit": 4}, "target": "self", "effect": {"heal": 3}},
    "thorns": {"name": "Thorns", "when": "hurt", "ask": True, "effect": {"harm": 1}},
}
TRICKS = {
    "breath": {
        "name": "Fire breath",
        "actions": 2,
        "cost": {"fire": 1},
        "area": {"cone": 3},
        "save": {"skill": "athletics", "difficulty": 2},
        "failure": {"harm": 2},
    },
    "roar": {"name": "Roar", "actions": 0, "cooldown": 2, "area": {"around": 3}, "effect": {"harm": 1}},
    "mend": {"name": "Mending scales", "when": "turn_start", "target": "self", "effect": {"heal": 1}},
}


def lair():
    """Mira, with five feats and a pool, then Bo, a wyrm with three abilities, and a rat. A snare lies hidden."""
    hero = {"side": "party", "player": True, "hp": 40, "move": 4, "weapons": {"sword": {"name": "Sword", "damage": 4}}}
    foe = {"side": "foes", "hp": 200, "skills": {"melee": 40}, "weapons": {"bite": {"name": "Bite", "damage": 4}}}
    pool = {"grit": {"name": "Grit", "max": 4}, "arrows": {"name": "Arrows", "start": 12, "reset": "never"}}
    creatures = {
        "mira": hero
        | {"name": "Mira", "at": "C3", "initiative": 9, "skills": {"melee": 40}, "resources": pool, "abilities": FEATS},
        "bo": hero | {"name": "Bo", "at": "B5", "initiative": 7, "skills": {"athletics": 40}},
        "wyrm": foe
        | {"name": "Wyrm", "at": "D3", "initiative": 5, "abilities": TRICKS}
        | {"resources": {"fire": {"name": "Embers", "max": 2}}},
        "rat": foe | {"name": "Rat", "at": "F6", "initiative": 1},
    }
    snare = {"name": "Snare", "at": ["B6"], "notice": 9, "effect": {"harm": 1}}
    hazards = {"snare": snare | {"disarm": {"skill": "athletics", "difficulty": 1}}}
    return {"format": 1, "rules": "kuk", "seed": 1, "map": FIELD, "creatures": creatures, "hazards": hazards}


def ambush():
    """Pathfinder: Vala the fighter, then Ezren the caster, a sergeant with Reactive Strike, and a guard."""
    sword = {"name": "Longsword", "bonus": 9, "damage": "1d8+4", "type": "slashing"}
    saves = {"fortitude": 8, "reflex": 5, "will": 4}
    anyone = {"ac": 17, "saves": saves, "perception": 6, "weapons": {"sword": sword}}
    fireball = {
        "name": "Fireball",
        "actions": 2,
        "counts_as": "spell",
        "cost": {"slots": 1},
        "range": 20,
        "area": {"burst": 2},
        "save": {"skill": "reflex", "difficulty": 19, "basic": True},
        "effect": {"damage": "2d6", "type": "fire"},
    }
    heal = {"name": "Heal", "counts_as": "spell", "target": "ally", "range": 8, "effect": {"heal": 9}}
    bite = {"name": "Vicious Swing", "when": "attack", "cooldown": 0, "success": {"gives": {"frightened": 2}}}
    vala = {
        "skills": {"athletics": 9, "intimidation": 5},
        "shield": {"hardness": 5, "hp": 20},
        "reactions": ["reactive_strike", "shield_block"],
        "abilities": {"swing": bite},
    }
    ezren = {
        "resources": {
            "slots": {"name": "Rank 3", "max": 2},
            "hero_points": {"name": "Hero points", "max": 3, "start": 0},
        },
        "abilities": {"fireball": fireball, "heal": heal},
    }
    sergeant = {"reactions": ["reactive_strike"], "resistances": {"fire": 2}, "immunities": ["precision", "sickened"]}
    hero, foe = anyone | {"side": "party", "player": True}, anyone | {"side": "foes", "hp": 90}
    creatures = {
        "vala": hero | vala | {"name": "Vala", "at": "D2", "hp": 15, "initiative": 20},
        "ezren": hero | ezren | {"name": "Ezren", "at": "C3", "hp": 30, "initiative": 15},
        "sergeant": foe | sergeant | {"name": "Sergeant", "at": "D3", "initiative": 10},
        "guard": foe | {"name": "Guard", "at": "H3", "initiative": 5},
    }
    rules = {"rules": "pf2e", "house_rules": {"dying": True}}
    return {"format": 1, "seed": 1, "map": FIELD, "creatures": creatures} | rules
