"""Small files of our own in each format."""

import base64
import json
from io import BytesIO

from PIL import Image

from krallen.files.importers import import_bytes

WORN = {"carryType": "worn", "inSlot": True}


def imported(file, pictures=None):
    return import_bytes(json.dumps(file).encode(), "Old Mill.json", pictures)


def said(result):
    return "\n".join(note.en for note in result.notes)


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"
"""How a phone's photo begins."""


def embedded(width, height, kind="PNG"):
    data = BytesIO()
    Image.new("RGB", (width, height), "green").save(data, kind)
    return base64.b64encode(data.getvalue()).decode()


def uvtt(size=(6, 4), origin=(0, 0), **keys):
    resolution = {"map_origin": points(origin)[0], "map_size": points(size)[0], "pixels_per_grid": 20}
    return {"format": 0.3, "resolution": resolution, **keys}


def mill():
    """A slanted wall with a door in it, a millstone and a lamp, cropped out of a larger drawing."""
    return uvtt(
        origin=(10, 20),
        line_of_sight=[points((12, 18), (12.75, 21)), points((13, 22), (14, 26)), points((40, 0), (41, 0))],
        objects_line_of_sight=[points((14.2, 20.2), (14.8, 20.2), (14.5, 20.8), (14.2, 20.2))],
        portals=[{"bounds": points((12.75, 21), (13, 22)), "closed": True}],
        lights=[{"position": {"x": 11.5, "y": 21.5}, "range": 3, "color": "ffFFEBBF"}],
        environment={"ambient_light": "ffffffff"},
        image="",
    )


def item(kind, name="Etwas", **system):
    return {"type": kind, "name": name, "system": system}


def npc(level=3, *items, adjustment=None):
    claw = item(
        "melee",
        "Claw",
        bonus={"value": 11},
        damageRolls={
            "a": {"damage": "1d8+4"},
            "b": {"damage": "1d4"},
            "c": {"damage": "1d6", "category": "persistent", "damageType": "fire"},
        },
        traits={"value": ["agile", "reach-10"]},
    )
    system = {
        "abilities": {"dex": {"mod": 2}},
        "details": {"level": {"value": level}},
        "traits": {"size": {"value": "lg"}},
        "attributes": {
            "adjustment": adjustment,
            "hp": {"value": 7, "max": 50},
            "ac": {"value": 18},
            "speed": {"value": 20, "otherSpeeds": [{"type": "burrow", "value": 15}]},
        },
        "perception": {
            "mod": 9,
            "senses": [{"type": "scent", "acuity": "imprecise", "range": 60}, {"type": "greater-darkvision"}],
        },
        "saves": {"fortitude": {"value": 10}, "reflex": {"value": "7"}, "will": {"value": 5}},
        "skills": {"stealth": {"base": 8, "special": [{"base": 12, "label": "in hedges"}]}},
    }
    return {"name": "Hedge Badger", "type": "npc", "system": system, "items": [claw, *items]}


def character(level=5, *items):
    """Str +1, Dex +4, Con +1, Wis +2 at level 1; level 5 boosts Dex by half, and Con, Wis and Cha."""
    free = ["str", "dex", "con", "int", "wis", "cha"]
    ancestry = item(
        "ancestry",
        hp=6,
        size="sm",
        speed=25,
        vision="low-light-vision",
        boosts={"0": {"value": ["dex"]}, "1": {"value": ["wis"]}, "2": {"value": free, "selected": "str"}},
        flaws={"0": {"value": ["str"]}},
    )
    background = item(
        "background",
        boosts={"0": {"value": ["dex", "int"], "selected": "dex"}, "1": {"value": free, "selected": "int"}},
        trainedSkills={"value": ["stealth"]},
    )
    calling = item(
        "class",
        hp=8,
        keyAbility={"value": ["dex"]},
        perception=1,
        attacks={"simple": 1, "unarmed": 1},
        defenses={"unarmored": 1, "light": 1},
    )
    boosts = {"1": ["str", "dex", "con", "wis"], "5": ["dex", "con", "wis", "cha"], "10": ["dex", "con", "wis", "cha"]}
    system = {
        "abilities": None,
        "details": {"level": {"value": level}, "keyability": {"value": "str"}},
        "attributes": {"hp": {"value": 3}},
        "build": {"attributes": {"boosts": boosts}},
    }
    return {"name": "Tilda", "type": "character", "system": system, "items": [ancestry, background, calling, *items]}


def pathbuilder(armour="Leather Armor", **changes):
    build = {
        "name": " Brösel ",
        "level": 4,
        "size": 1,
        "abilities": {"str": 9, "dex": 18, "con": 12, "int": 10, "wis": 14, "cha": 10},
        "attributes": {
            "ancestryhp": 6,
            "classhp": 8,
            "bonush p": 2,
            "bonushpPerLevel": 1,
            "speed": 25,
            "speedBonus ": 5,
        },
        "proficiencies": {"perception": 4, "stealth": 2, "simple": 2},
        "mods": {"Stealth": {"Item Bonus": 1}},
        "specials": ["Sneak Attack", "Darkvision", "Scent (imprecise) 30 feet", "Darkvision", "Incredible Stride 10"],
        "armor": [
            {"name": "Steel Shield", "prof": "shield", "worn": True},
            {"name": "Full Plate", "prof": "heavy", "worn": False},
            {"name": armour, "prof": "light", "worn": True},
        ],
        "weapons": [
            {
                "name": "Rapier",
                "die": "d6",
                "str": "striking",
                "attack": 11,
                "damageBonus": -1,
                "extraDamage": ["1d6 Fire"],
            },
            {"name": "Sling", "prof": "simple", "die": "d6", "pot": 1, "str": ""},
        ],
        "acTotal": {"acTotal": 21},
    }
    return {"success": True, "build": build | changes}


def numbers(result):
    sheet = result.sheet
    return sheet.level, sheet.hp, sheet.ac, sheet.speed, sheet.perception, sheet.stealth


def weapons(result):
    return {key: (weapon.bonus, weapon.damage, weapon.range) for key, weapon in result.sheet.weapons.items()}


def feat(*rules, **system):
    return item("feat", rules=list(rules), **system)


def flat(selector, value, **more):
    return {"key": "FlatModifier", "selector": selector, "value": value, **more}


def action(name, text="", kind="action", **system):
    return item("action", name, actionType={"value": kind}, description={"value": text}, **system)


def entry(kind, **system):
    """A spellcasting entry, whose id is its kind."""
    return item("spellcastingEntry", kind.capitalize(), prepared={"value": kind}, **system) | {"_id": kind}


def spell(name, kind, *traits, rank=1, text="", place=None, **system):
    values = {
        "level": {"value": rank},
        "time": {"value": "2"},
        "traits": {"value": traits},
        "description": {"value": text},
    }
    return item("spell", name, location={"value": kind, **(place or {})}, **values | system) | {"_id": name}


def old_npc(senses="", speed="25 feet", items=()):
    values = {"hp": {"max": "30"}, "ac": {"value": "17"}, "speed": {"value": speed}, "perception": {"value": "+6"}}
    data = {
        "details": {"level": {"value": "2"}},
        "abilities": {"dex": {"mod": -1}},
        "skills": {"ste": {"value": 0}},
        "traits": {"size": {"value": "med"}, "senses": {"value": senses}},
        "attributes": values,
    }
    return {"name": "Pond Lurker", "type": "npc", "data": data, "items": list(items)}


def strikes(result):
    """Each weapon in words, such as `Sling +7 1d6 range 50`."""

    def words(weapon):
        distances = {"range": weapon.range, "max": weapon.max_range, "reach": weapon.reach > 1 and weapon.reach}
        far = "".join(f" {name} {value}" for name, value in distances.items() if value)
        return f"{weapon.name} {weapon.bonus:+} {weapon.damage}{far}"

    return [words(weapon) for weapon in result.sheet.weapons.values()]
