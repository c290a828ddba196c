"""A character's proficiency ranks, from 0 (untrained) to 4 (legendary)."""

from collections import defaultdict

from krallen.files.importers.loose import LooseJson, slug
from krallen.games.pf2e.importers.creature import RANKS, SAVES, SKILLS
from krallen.games.pf2e.importers.foundry.items import Item, first_of
from krallen.games.pf2e.importers.foundry.predicates import Facts
from krallen.games.pf2e.importers.foundry.rules import Rules
from krallen.games.pf2e.importers.foundry.weapon import Weapon

_CATEGORIES = {
    "attacks": ("unarmed", "simple", "martial", "advanced"),
    "defenses": ("unarmored", "light", "medium", "heavy"),
}


def short_name(skill: str) -> str:
    """Returns the three letters by which earlier files know a skill."""
    return {"intimidation": "itm", "performance": "prf"}.get(skill, skill[:3])


def base_ranks(system: LooseJson, items: list[Item]) -> dict[str, int]:
    """Returns the ranks that are stored or come with the class, background and feats, by Foundry's paths."""
    calling = first_of(items, "class")
    offers = [("perception", calling["perception"].whole), ("perception", system["attributes.perception.rank"].whole)]
    granted = [pair for item in items for pair in item.system["subfeatures.proficiencies"].pairs()]
    offers += [(name, entry["rank"].whole) for name, entry in granted if name == "perception"]
    for group, categories in _CATEGORIES.items():
        stored = (*granted, *system["martial"].pairs(), *system["proficiencies"][group].pairs())
        offers += [(f"proficiencies.{group}.{name}", entry["rank"].whole) for name, entry in stored]
        offers += [(f"proficiencies.{group}.{name}", calling[group][name].whole) for name in categories]
    # A class, or in old files an item, can name one kind of weapon in words: "Alchemical Bombs".
    named = [(item.name, item.system["proficient"].whole) for item in items if item.type == "martial"]
    for name, rank in (*named, (calling["attacks.other.name"].text, calling["attacks.other.rank"].whole)):
        offers.append((f"proficiencies.attacks.weapon-base-{slug(name).removesuffix('s')}", rank))
    for save in SAVES:
        ranks_of_save = (calling["savingThrows"][save], system["saves"][save]["rank"])
        offers += [(f"saves.{save}", rank.whole) for rank in ranks_of_save]
    offers += [(f"saves.{name}", entry["rank"].whole) for name, entry in granted if name in SAVES]
    trained = calling["trainedSkills"].texts + first_of(items, "background")["trainedSkills"].texts
    for skill in SKILLS:
        for name in (skill, short_name(skill)):
            offers.append((f"skills.{skill}", max(int(name in trained), system["skills"][name]["rank"].whole)))
    ranks: dict[str, int] = defaultdict(int)
    for path, rank in offers:
        ranks[f"{path}.rank"] = max(ranks[f"{path}.rank"], rank)
    return ranks


def weapon_rank(weapon: Weapon, rules: Rules) -> int:
    base = weapon.base or ("alchemical-bomb" if weapon.group == "bomb" else weapon.slugs[0])
    bases = dict.fromkeys((base, base.removeprefix("composite-")))
    names = (weapon.category, f"weapon-group-{weapon.group}", *(f"weapon-base-{one}" for one in bases))
    rank = max(_rank(rules, "attacks", name) for name in names)
    if weapon.is_favoured:
        rank = max(rank, rules.value_at("flags.favoredWeaponRank"))
    return max(rank, _rank_by_definition(rules, "attacks", weapon.facts()))


def armour_rank(category: str, facts: Facts, rules: Rules) -> int:
    return max(_rank(rules, "defenses", category), _rank_by_definition(rules, "defenses", facts))


def _rank(rules: Rules, group: str, name: str, at_least: int = 0) -> int:
    path = f"proficiencies.{group}.{name}.rank"
    return rules.value_at(f"martial.{name}.rank", rules.value_at(path, max(at_least, rules.base_values.get(path, 0))))


def _rank_by_definition(rules: Rules, group: str, facts: Facts) -> int:
    """Returns the best rank from the rules that describe some weapons or armours and give them a rank of their own."""
    best = 0
    for rule in rules.of("MartialProficiency"):
        fields = rule.fields
        if (fields["kind"].text == "defense") != (group == "defenses"):
            continue
        if rules.applies(rule, facts, key="definition") and rules.applies(rule):
            with rules.reading(rule):
                if fields["sameAs"]:
                    rank = _rank(rules, group, rules.text(rule, "sameAs"))
                else:
                    given = rules.number(rule) if fields["value"] else 1
                    rank = _rank(rules, group, fields["slug"].text or rule.item.slug, given)
                highest = fields["maxRank"].text
                best = max(best, min(rank, RANKS.index(highest) if highest in RANKS else len(RANKS) - 1))
    return best
