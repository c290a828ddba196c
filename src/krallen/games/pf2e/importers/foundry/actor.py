"""What NPCs and characters share: the facts that rules ask about, and their Speeds, senses, size and conditions."""

import re

from krallen.files.importers.loose import LooseJson, first_number, slug
from krallen.games.pf2e.importers.creature import StatBlock
from krallen.games.pf2e.importers.foundry.description import Description
from krallen.games.pf2e.importers.foundry.formulas import NotUnderstood
from krallen.games.pf2e.importers.foundry.items import Item, first_of, size_named, worn_armour
from krallen.games.pf2e.importers.foundry.modifiers import Modifier, total
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.notes import CreatureNotes
from krallen.games.pf2e.importers.senses import BLIND, LOW_LIGHT, Sense, read_sense, read_senses, sense
from krallen.games.pf2e.importers.weapons import Strike

_MAX_SPEEDS = 10
_ADJUSTMENTS = {"elite": 2, "weak": -2}
_NAMED_SPEED = re.compile(r"\b(fly|climb|swim|burrow)\D{0,8}([0-9]{1,4})")
_LAND_TOTALS = ("attributes.speed.total", "movement.speeds.land.value")
_LAND_BASES = ("attributes.speed.value", "movement.speeds.land.base")
_OWN_CONDITIONS = ("invisible", "blinded")
_HARMLESS_CONDITIONS = ("friendly", "helpful", "hostile", "indifferent", "unfriendly", "observed")


class Actor:
    """An NPC or a character while it is being imported."""

    def __init__(self, name: str, kind: str, level: int, system: LooseJson, items: list[Item]) -> None:
        self.name, self.level, self.system, self.items = name, level, system, items
        self.is_npc = kind == "npc"
        self.adjustment = _ADJUSTMENTS.get(system["attributes.adjustment"].text, 0) if self.is_npc else 0
        """What being elite or weak adds to its checks and DCs."""
        self.strikes: list[Strike] = []
        """Set once they have been read."""
        self.notes = CreatureNotes()
        effects = (item.system["attackEffects"].texts for item in items if item.type == "melee")
        self._strike_effects = {slug(name) for names in effects for name in names}
        self.rules = Rules(level, system, items, _facts(kind, level, system, items), self.notes)

    def description(self, item: Item, rank: int | None = None) -> Description:
        """Returns an item's description. `rank` is that at which a spell is cast."""
        own = item.system["level"].whole if rank is None else rank
        return Description(item.system["description"], {"actor.level": self.level, "item.level": own, "item.rank": own})

    def comes_with_a_strike(self, item: Item) -> bool:
        """Returns whether one of its Strikes names this among its effects."""
        return item.slug in self._strike_effects

    def stored_totals(self, statistics: dict[str, int]) -> StatBlock:
        """Returns the totals that NPCs and old characters store."""
        system, values = self.system, self.system["attributes"]
        speed = values["speed"]
        speeds = {pace: int(feet) for pace, feet in _NAMED_SPEED.findall(speed.text.lower())}
        speeds |= {slug(other["type"].text): other.whole for other in speed["otherSpeeds"]}
        if re.search(r"[0-9]", remark := (speed["details"] or speed["special"]).text):
            self.notes.add(
                "The Speed “{pace}” was left out.", "Die Bewegungsart „{pace}“ wurde weggelassen.", pace=remark
            )
        return StatBlock(
            name=self.name,
            player=False,
            level=self.level,
            size=self.size(system["traits.size"].text),
            hp=first_number(values["hp.max"], values["hp"]),
            ac=values["ac"].number,
            speed=speed.whole if speed else None,
            speeds=speeds,
            perception=first_number(system["perception.mod"], values["perception"]),
            statistics=statistics,
            senses=self.senses(),
            strikes=[],
        )

    def speeds(self, bases: dict[str, int], *penalties: Modifier) -> dict[str, int]:
        """Returns each Speed in feet, `land` among them, with those that rules give and all modifiers."""
        rules = self.rules

        def modified(pace: str, feet: int, has_general_modifiers: bool) -> int:
            if has_general_modifiers:
                return max(5, feet + total(rules, [f"{pace}-speed"]))
            return max(5, feet + total(rules, [f"{pace}-speed", "speed", "all-speeds"], *penalties))

        granted = [rule for rule in rules.of("BaseSpeed") if rules.applies(rule)]
        paces = {rule: "".join(rules.targets(rule)).removesuffix("-speed") for rule in granted}
        speeds: dict[str, int] = {}
        for pace in list(dict.fromkeys(["land", *bases, *paces.values()]))[:_MAX_SPEEDS]:
            base = bases.get(pace, 0)
            offers = [(rules.value_at(_LAND_BASES[0], base) if pace == "land" else base, False)]
            if pace == "land":
                rules.base_values |= dict.fromkeys((*_LAND_BASES, *_LAND_TOTALS), base)
            for rule in granted:
                if paces[rule] == pace:
                    with rules.reading(rule):
                        from_land = pace != "land" and any(path in rule.fields["value"].text for path in _LAND_TOTALS)
                        offers.append((rules.number(rule), from_land))
            speeds[pace] = max((modified(pace, *offer) for offer in offers if offer[0] > 0), default=0)
            if pace == "land":
                rules.base_values |= dict.fromkeys(_LAND_TOTALS, speeds[pace])
        if "land" not in bases and not speeds["land"]:
            del speeds["land"]
        return speeds

    def size(self, stored: str) -> str | None:
        rules, size = self.rules, size_named(stored)
        for rule in rules.of("CreatureSize"):
            if rules.applies(rule):
                with rules.reading(rule):
                    named = size_named(rules.text(rule, "value"))
                    size = named or size
                    if not named or rule.fields["reach"]:
                        raise NotUnderstood
        return size

    def senses(self) -> list[Sense]:
        """Returns the senses that are stored, and those from the ancestry, rules and feats."""
        rules, senses = self.rules, _stored_senses(self.system, self.notes)
        if (vision := first_of(self.items, "ancestry")["vision"].text) not in ("", "normal"):
            senses.append(sense(vision))
        for rule in rules.of("Sense"):
            if rules.applies(rule):
                with rules.reading(rule):
                    feet = rules.number(rule, "range") if rule.fields["range"] else 0
                    senses.append(sense(rules.text(rule, "selector"), rules.text(rule, "acuity"), feet))
        sees_in_low_light = Sense(LOW_LIGHT) in senses
        for item in self.items:
            for kind, details in item.system["subfeatures.senses"].pairs():
                # Some heritages give darkvision only to one who has low-light vision already, and that to the rest.
                lesser = details["special.llv"].raw is True and not sees_in_low_light
                senses.append(sense(LOW_LIGHT if lesser else kind, details["acuity"].text, details["range"].whole))
        return senses

    def conditions(self) -> list[str]:
        """Returns the stored conditions that a sheet can hold. The others are noted."""
        conditions = []
        for item in self.items:
            if item.type != "condition" or item.slug in _HARMLESS_CONDITIONS:
                continue
            if item.slug in _OWN_CONDITIONS:
                conditions.append(item.slug)
            else:
                value = item.system["value"].number
                self.notes.add(
                    "The condition “{name}” was left out.",
                    "Der Zustand „{name}“ wurde weggelassen.",
                    name=f"{item.name} {value}" if value and not re.search(r"[0-9]", item.name) else item.name,
                )
        return conditions


def _facts(kind: str, level: int, system: LooseJson, items: list[Item]) -> Facts:
    """Returns what is true of an actor in every situation."""
    true = [f"self:type:{kind}", *(f"self:trait:{trait}" for trait in system["traits"].texts)]
    true += [f"self:trait:{trait}" for trait in system["traits.traits"].texts]
    for item in items:
        if item.type == "feat":
            true += [f"feat:{item.slug}", f"feature:{item.slug}"]
        elif item.type in ("class", "ancestry", "heritage", "background"):
            true += [f"{item.type}:{item.slug}", f"self:{item.type}:{item.slug}"]
        if item.type in ("ancestry", "heritage"):
            true += [f"self:trait:{trait}" for trait in item.traits]
    true += [f"deity:primary:favored-weapon:{weapon}" for weapon in first_of(items, "deity")["weapons"].texts]
    armour = worn_armour(items)
    if armour:
        true += [f"armor:category:{armour.category}", f"armor:slug:{armour.slug}", f"armor:id:{armour.id}"]
        true += [f"armor:group:{armour.system['group'].text}", f"armor:base:{armour.system['baseItem'].text}"]
        true += [f"armor:trait:{trait}" for trait in armour.traits]
    options = {"self:armored": bool(armour and armour.category != "unarmored"), "armor:equipped": bool(armour)}
    vision = sense(first_of(items, "ancestry")["vision"].text).kind
    options |= {f"self:{sight}:from-ancestry": sight == vision for sight in (LOW_LIGHT, "darkvision")}
    complete = (
        *("feat", "feature", "class", "ancestry", "heritage", "background", "deity:primary:favored-weapon"),
        *(f"self:{name}" for name in ("type", "trait", "class", "ancestry", "heritage", "background")),
        *(f"armor:{name}" for name in ("category", "slug", "id", "group", "base", "trait")),
    )
    return Facts(options | dict.fromkeys(true, True), {"self:level": level}, tuple(f"{name}:" for name in complete))


def _stored_senses(system: LooseJson, notes: CreatureNotes) -> list[Sense]:
    senses = []
    for listed in (system["perception.senses"], system["traits.senses"]):
        for entry in listed if isinstance(listed.raw, list) else [listed]:
            if entry["type"].text:
                found = read_sense(entry["type"].text)
                feet = entry["range"].whole or entry.whole or found.feet
                senses.append(sense(found.kind, entry["acuity"].text or found.acuity, feet))
            else:
                for words in entry.texts or entry["label"].texts:
                    senses += read_senses(words, notes)
    if system["perception.vision"].raw is False:
        senses.append(Sense(BLIND))
    return senses + read_senses(system["perception.details"].text, notes)
