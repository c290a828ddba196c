"""What an action or a spell does, as far as its file states it: area, save or attack, damage, and conditions."""

import re
from contextlib import suppress

from krallen.dice import BadDice, parse_formula
from krallen.engine.ability import MAX_AREA
from krallen.games.pf2e.importers.abilities import AbilityDraft, Keys
from krallen.games.pf2e.importers.defences import our_word
from krallen.games.pf2e.importers.foundry.description import Description, is_at_once
from krallen.games.pf2e.importers.weapons import Damage, is_for_everyone, sum_of
from krallen.games.pf2e.ruleset import RULES

ANY_DISTANCE = 200
"""In squares: the range of what states none that can be read. The GM sees to it."""

_SHAPES = {"burst": "burst", "cylinder": "burst", "cone": "cone", "line": "line", "emanation": "around"}
_DEGREE = re.compile(r"(Critical Success|Critical Failure|Success|Failure) (.*)")
_NOTHING = re.compile(r"The (target|creature) (is unaffected|takes no damage)\.|No effect\.")
_SHARE = re.compile(r"The (?:target|creature) takes (half|full|double) damage(?:\.| and (?=is |becomes ))")
_GIVES = re.compile(r"(?:The (?:target|creature) )?(?:is|becomes|falls) (.+)\.")
_CONDITION = re.compile(r"([A-Za-z-]+)(?: ([1-9]))?(?: for ([1-9][0-9]?) (round|minute)s?| until (.+))?")
_UNTIL: dict[str, Keys] = {
    "the start of your next turn": {"rounds": 1, "clock": "source_start"},
    "the end of your next turn": {"rounds": 1, "clock": "source_end"},
    "the end of its next turn": {"rounds": 1},
}
_NEED_NO_DURATION = ("frightened", "sickened", "prone", "stunned", "drained", "doomed")
_BASIC_SHARES = {"success": "half", "failure": "full", "critical_failure": "double"}


def squares_in(words: str) -> int | None:
    """Returns the first distance in a text, such as `within 30 feet`."""
    match = re.search(r"\b([0-9]{1,4})[ -](?:feet|foot|ft)", words.replace(",", ""))
    return max(1, int(match[1]) // 5) if match else None


def add_area(draft: AbilityDraft, shape: str, feet: int) -> None:
    if shape in _SHAPES and 5 <= feet <= 5 * MAX_AREA:
        draft.effects["area"] = {_SHAPES[shape]: feet // 5}
    else:
        draft.missing.append(f"{feet}-foot {shape}")


def add_save(draft: AbilityDraft, save: Keys, damage: list[Damage], description: Description) -> None:
    """Adds a save, its damage if it is a basic one, and the conditions that the text gives plainly by degree."""
    degrees = _degrees(description)
    shares = {key: match[1] for key, words in degrees.items() if (match := _SHARE.match(words))}
    if damage and shares == _BASIC_SHARES:
        save = save | {"basic": True}
        degrees = {key: _SHARE.sub("", words, count=1) for key, words in degrees.items()}
    draft.effects["save"] = save
    if not save.get("basic"):
        draft.missing += map(" ".join, damage)
        draft.in_part |= not degrees
    elif dealt := _dealt(draft, damage):
        draft.effects["effect"] = _effect(dealt)
    given: set[str] = set()
    for key, words in degrees.items():
        gives = _conditions(words)
        draft.in_part |= gives is None
        draft.effects[key] = {"gives": gives or {}}
        given |= set(gives or ())
    _miss_conditions(draft, description, given)


def add_attack(draft: AbilityDraft, bonus: int, damage: list[Damage], description: Description) -> None:
    """Adds a roll against AC. A critical hit rolls the damage twice."""
    draft.effects |= {"check": {"bonus": bonus, "against": "ac"}, "counts_as": "attack"}
    if dealt := _dealt(draft, damage):
        draft.effects["success"] = _effect(dealt)
        with suppress(BadDice):
            formula = parse_formula(dealt.formula)
            twice = formula._replace(dice=tuple(sorted(formula.dice * 2)), bonus=2 * formula.bonus)
            draft.effects["critical_success"] = _effect(dealt._replace(formula=str(twice)))
    draft.in_part |= not dealt or bool(_degrees(description))
    _miss_conditions(draft, description, set())


def with_bonus(damage: list[Damage], bonus: int) -> list[Damage]:
    """Returns the damage with points added to its first part."""
    return [Damage(f"{first.formula}{bonus:+}", first.type) for first in damage[:1]] + damage[1:] if bonus else damage


def _dealt(draft: AbilityDraft, damage: list[Damage]) -> Damage | None:
    """Returns all that is dealt at once of the first type, as an effect has only one. The rest is missing."""
    at_once = [part for part in damage if is_at_once(part)]
    same = [part for part in at_once if part.type == at_once[0].type]
    try:
        dealt = Damage(sum_of(part.formula for part in same), same[0].type) if same else None
    except BadDice:
        dealt, same = None, []
    draft.missing += [" ".join(part) for part in damage if part not in same]
    if dealt and not is_for_everyone(dealt.type):
        draft.missing.append(f"{dealt.type} damage")
    return dealt


def _effect(damage: Damage) -> Keys:
    return {"damage": damage.formula, "type": damage.type or None}


def _degrees(description: Description) -> dict[str, str]:
    matches = filter(None, map(_DEGREE.fullmatch, description.paragraphs))
    return {our_word(match[1]): match[2] for match in matches}


def _conditions(words: str) -> Keys | None:
    """Reads a sentence that gives conditions and says nothing else. Returns None for any other."""
    if not words or _NOTHING.fullmatch(words):
        return {}
    sentence, gives = _GIVES.fullmatch(words), Keys()
    for part in re.split(r",? and |, ", sentence[1]) if sentence else [""]:
        match = _CONDITION.fullmatch(part)
        if not match or (id := our_word(match[1])) not in RULES.conditions:
            return None
        clock: Keys = {"value": int(match[2])} if match[2] else {}
        if match[3]:
            clock["rounds"] = int(match[3]) * (10 if match[4] == "minute" else 1)
        elif match[5] in _UNTIL:
            clock |= _UNTIL[match[5]]
        elif match[5] or id not in _NEED_NO_DURATION:
            return None
        gives[id] = clock
    return gives if gives.keys().isdisjoint(("persistent", "dying")) else None


def _miss_conditions(draft: AbilityDraft, description: Description, given: set[str]) -> None:
    names = (tag.label or tag.body.rpartition(".")[2] for tag in description.tags if tag.is_condition)
    draft.missing += [name for name in names if our_word(name.rstrip(" 0123456789")) not in given]
