"""A Foundry player character's numbers, rebuilt from its items, since current files store no totals."""

from math import floor

from krallen.files.errors import FileFault
from krallen.files.importers.creature import ATTRIBUTES, Armour, StatBlock, Strike, modifier, proficiency
from krallen.files.importers.foundry_items import Item, Rules, feet_in_traits, size_named
from krallen.files.importers.loose import Loose, Notes, first_number
from krallen.files.importers.senses import LOW_LIGHT, Sense, sense
from krallen.words import Text

_OLD_STRIKING_RUNES = {"striking": 1, "greaterStriking": 2, "majorStriking": 3}
_SPECIALISATION = {"weapon-specialization": 1, "greater-weapon-specialization": 2}


class Character:
    """Works out what Foundry itself works out each time it loads a character."""

    def __init__(self, level: int, system: Loose, items: list[Item], notes: Notes) -> None:
        self._level, self._system, self._items, self._notes = level, system, items, notes
        self._ancestry, self._background, self._class = map(self._only, ("ancestry", "background", "class"))
        facts = {f"{item.type}:{item.slug}" for item in items}
        facts |= {f"feature:{item.slug}" for item in items if item.type == "feat"}
        facts.add(f"self:{sense(self._ancestry['vision'].text).kind}:from-ancestry")
        self._rules = Rules(items, level, facts, notes)
        self._attributes = self._worked_out_attributes()
        self._granted: dict[str, int] = {}
        for item in items:
            for name, granted in item.system["subfeatures.proficiencies"].pairs():
                self._granted[name] = max(self._granted.get(name, 0), granted["rank"].whole)

    def stat_block(self, name: str, stored_senses: list[Sense]) -> StatBlock:
        if not (self._ancestry and self._class):
            raise FileFault(
                Text(
                    "This character has no ancestry or no class yet, so its numbers cannot be worked out.",
                    "Diesem Charakter fehlt noch die Abstammung oder die Klasse; so lassen sich keine Werte berechnen.",
                )
            )
        self._notes.add(
            "Foundry stores no totals for a character, so they were worked out. Compare them with the sheet there.",
            "Foundry speichert für Charaktere keine Summen; sie wurden berechnet. Vergleiche sie mit dem Bogen dort.",
        )
        worn = next((item for item in self._items if _is_worn_armour(item)), Item("armor", "", Loose()))
        armour = _armour(worn)
        speeds = self._speeds(armour)
        sizes = [self._ancestry["size"].text, *(rule.fields.text for rule in self._rules.of("CreatureSize"))]
        return StatBlock(
            name=name,
            player=True,
            level=self._level,
            size=next(filter(None, map(size_named, reversed(sizes))), None),
            hp=self._hp(),
            ac=self._ac(worn.system),
            speed=speeds.pop("land", None),
            speeds=speeds,
            perception=self._perception(),
            stealth=self._stealth(armour),
            senses=self._senses(stored_senses),
            strikes=self.strikes(),
        )

    def strikes(self) -> list[Strike]:
        """Each weapon carried, once more if it can be thrown, and the fist."""
        fist = {"category": "unarmed", "damage": {"dice": 1, "die": "d4"}, "traits": ["finesse"]}
        weapons = [*(item for item in self._items if item.type == "weapon"), Item("weapon", "Fist", Loose(fist))]
        favoured = self._only("deity")["weapons"].texts
        specialisation = max((_SPECIALISATION.get(item.slug, 0) for item in self._items), default=0)
        finesse_rules = self._rules.of("FlatModifier", "melee-strike-damage", also_true=("item:trait:finesse",))
        finesse_harms = any(rule.fields["ability"].text == "dex" for rule in finesse_rules)
        strength, dexterity = self._attributes["str"], self._attributes["dex"]
        strikes = []
        for weapon in weapons:
            values, traits = weapon.system, weapon.traits
            category = (values["category"] or values["weaponType"]).text
            rank = self._rank(category, "attacks")
            if values["baseItem"].text in favoured:
                rank = max(rank, self._rules.raised("flags.pf2e.favoredWeaponRank"))
            if not rank and weapon is not weapons[-1]:
                self._notes.add(
                    "“{name}” counts as untrained. If a feat says otherwise, raise its bonus on the sheet.",
                    "„{name}“ zählt als ungeübt. Falls ein Talent das ändert, erhöhe den Bonus im Bogen.",
                    name=weapon.name,
                )
            potency = max(values["runes.potency"].whole, values["potencyRune"].whole, values["bonus"].whole)
            bonus = proficiency(rank, self._level) + potency
            extra = values["bonusDamage"].whole + (specialisation * rank if rank >= 2 else 0)
            dice = _damage_dice(values)
            if feet := values["range"].whole:
                damage = dice and f"{dice}{extra + _strength_at_range(traits, strength):+}"
                strikes.append(Strike(weapon.name, bonus + dexterity, damage, feet))
                continue
            best = max(strength, dexterity) if "finesse" in traits else strength
            damage = dice and f"{dice}{extra + (best if finesse_harms else strength):+}"
            strikes.append(Strike(weapon.name, bonus + best, damage, reach=10 if "reach" in traits else 5))
            if feet := feet_in_traits(weapon, "thrown"):
                strikes.append(Strike(weapon.name, bonus + dexterity, dice and f"{dice}{extra + strength:+}", feet))
        return strikes

    def _only(self, kind: str) -> Loose:
        return next((item.system for item in self._items if item.type == kind), Loose())

    def _worked_out_attributes(self) -> dict[str, int]:
        build = self._system["build.attributes"] or self._system["build.abilities"]
        stored = self._system["abilities"]
        if stored and (build["manual"].raw is True or not any(build["boosts"])):
            return {name: _stored_modifier(stored[name]) for name in ATTRIBUTES}
        ancestry = self._ancestry
        boosts, flaws = ancestry["alternateAncestryBoosts"].texts, []
        if not boosts:
            boosts, flaws = _chosen(*ancestry["boosts"]), _chosen(*ancestry["flaws"])
        boosts += ancestry["voluntary.boost"].texts + _chosen(*self._background["boosts"])
        boosts += _chosen(self._class["keyAbility"]) or self._system["details.keyability"].texts
        for level, chosen in build["boosts"].pairs():
            if Loose(level).whole <= self._level:
                boosts += chosen.texts
        flaws += ancestry["voluntary.flaws"].texts
        steps = {name: boosts.count(name) - flaws.count(name) for name in ATTRIBUTES}
        # From +4 on, a boost gives only a half.
        attributes = {name: min(count, floor(2 + count / 2)) for name, count in steps.items()}
        for item in self._items:
            apex = item.system["apex.attribute"].text
            if apex in attributes and item.system["apex.selected"].raw is True and item.is_in_use:
                attributes[apex] = max(4, attributes[apex] + 1)
        return attributes

    def _rank(self, category: str, group: str) -> int:
        """The rank in a category of weapons (`attacks`) or of armour (`defenses`)."""
        return max(
            self._class[group][category].whole,
            self._granted.get(category, 0),
            self._system["proficiencies"][group][category]["rank"].whole,
            self._system["martial"][category]["rank"].whole,
            self._rules.raised(f"system.proficiencies.{group}.{category}.rank"),
            self._rules.raised(f"system.martial.{category}.rank"),
        )

    def _hp(self) -> int:
        """The maximum. The file has only the current HP, which are a floor for it."""
        ancestry = self._rules.raised("system.attributes.ancestryhp") or self._ancestry["hp"].whole
        per_level = self._class["hp"].whole + self._attributes["con"] + self._rules.bonus("hp-per-level")
        return max(ancestry + self._level * per_level + self._rules.bonus("hp"), self._system["attributes.hp"].whole)

    def _ac(self, worn: Loose) -> int:
        cap = first_number(worn["dexCap"], worn["dex"])
        dexterity = self._attributes["dex"] if cap is None else min(self._attributes["dex"], cap)
        rank = self._rank((worn["category"] or worn["armorType"]).text or "unarmored", "defenses")
        from_armour = (worn["acBonus"] or worn["armor"]).whole + (worn["runes.potency"] or worn["potencyRune"]).whole
        return 10 + dexterity + proficiency(rank, self._level) + self._rules.bonus("ac", item_bonus=from_armour)

    def _speeds(self, armour: Armour) -> dict[str, int]:
        speeds = {"land": self._ancestry["speed"].whole} if self._ancestry["speed"] else {}
        for rule in self._rules.of("BaseSpeed"):
            pace = rule.fields["selector"].text.removesuffix("-speed")
            speeds[pace] = max(speeds.get(pace, 0), self._rules.value(rule))
        everywhere = armour.on_speed(self._attributes["str"])
        return {
            pace: max(5, feet + everywhere + self._rules.bonus(f"{pace}-speed", "speed", "all-speeds")) if feet else 0
            for pace, feet in list(speeds.items())[:10]
        }

    def _perception(self) -> int:
        rank = max(
            self._class["perception"].whole,
            self._granted.get("perception", 0),
            self._system["attributes.perception.rank"].whole,
            self._rules.raised("system.perception.rank"),
            self._rules.raised("system.attributes.perception.rank"),
        )
        return self._attributes["wis"] + proficiency(rank, self._level) + self._rules.bonus("perception")

    def _stealth(self, armour: Armour) -> int:
        trained = self._class["trainedSkills"].texts + self._background["trainedSkills"].texts
        rank = max(
            max(
                name in trained,
                self._system["skills"][name]["rank"].whole,
                self._rules.raised(f"system.skills.{name}.rank"),
            )
            for name in ("stealth", "ste")
        )
        bonuses = self._rules.bonus("stealth", "skill-check") + armour.on_stealth(self._attributes["str"])
        return self._attributes["dex"] + proficiency(rank, self._level) + bonuses

    def _senses(self, stored: list[Sense]) -> list[Sense]:
        senses = list(stored)
        if (vision := self._ancestry["vision"].text) != "normal":
            senses.append(sense(vision))
        for rule in self._rules.of("Sense"):
            fields = rule.fields
            senses.append(sense(fields["selector"].text, fields["acuity"].text, self._rules.value(rule, "range")))
        sees_in_low_light = Sense(LOW_LIGHT) in senses
        for item in self._items:
            for kind, details in item.system["subfeatures.senses"].pairs():
                # Some heritages give darkvision only to one who has low-light vision already, and that to the rest.
                lesser = details["special.llv"].raw is True and not sees_in_low_light
                senses.append(sense(LOW_LIGHT if lesser else kind, details["acuity"].text, details["range"].whole))
        return senses


def _chosen(*slots: Loose) -> list[str]:
    """The attribute of each slot: the one selected, or else the only one on offer."""
    options = (slot["selected"].texts or slot.texts for slot in slots)
    return [names[0] for names in options if len(names) == 1]


def _stored_modifier(attribute: Loose) -> int:
    score = attribute.number
    return attribute["mod"].whole if score is None else modifier(score)


def _is_worn_armour(item: Item) -> bool:
    return (
        item.type == "armor" and item.is_worn and (item.system["category"] or item.system["armorType"]).text != "shield"
    )


def _armour(worn: Item) -> Armour:
    values = worn.system
    strength = values["strength"].whole
    return Armour(
        check_penalty=-abs((values["checkPenalty"] or values["check"]).whole),
        strength=modifier(strength) if strength >= 8 else strength,  # Older files give a score.
        noisy="noisy" in worn.traits,
        speed_penalty=-abs((values["speedPenalty"] or values["speed"]).whole),
    )


def _damage_dice(weapon: Loose) -> str:
    dice, die = weapon["damage.dice"].whole, weapon["damage.die"].text
    striking = weapon["runes.striking"].whole or _OLD_STRIKING_RUNES.get(weapon["strikingRune"].text, 0)
    return f"{max(dice, 1 + striking)}{die}" if dice else ""


def _strength_at_range(traits: list[str], strength: int) -> int:
    if "propulsive" in traits:
        return min(strength, strength // 2)
    return strength if "thrown" in traits and "splash" not in traits else 0
