import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from krallen.board import board_of
from krallen.files.errors import FileError
from krallen.files.importers import MAX_BYTES, ImportedMap, import_bytes
from krallen.files.pictures import Pictures
from tests.files.importers.made_up import (
    action,
    character,
    embedded,
    entry,
    imported,
    item,
    mill,
    npc,
    pathbuilder,
    spell,
)

RULES = [
    {"key": "FlatModifier", "selector": ["hp"], "value": "max(1, @actor.level)", "predicate": []},
    {"key": "Sense", "selector": "scent", "range": 30},
    {"key": "BaseSpeed", "selector": "fly", "value": 10},
    {"key": "ChoiceSet", "flag": "kind", "selection": "axe", "rollOption": "kind"},
    {"key": "RollOption", "option": "calm", "toggleable": True, "suboptions": [{"value": "very"}]},
    {"key": "ActiveEffectLike", "mode": "add", "path": "flags.pf2e.more", "value": {"brackets": [{"value": 1}]}},
    {"key": "FlatModifier", "selector": "damage", "value": "@actor.flags.pf2e.more", "predicate": [{"not": "calm"}]},
    {"key": "AdjustModifier", "selector": "damage", "mode": "multiply", "value": 2, "predicate": [{"lt": ["a", 1]}]},
    {"key": "Strike", "label": "A.b", "attackModifier": 3, "damage": {"base": {"dice": 1, "die": "d6"}}},
    {"key": "DamageDice", "selector": "{item|id}-damage", "diceNumber": 1, "dieSize": "d4"},
    {"key": "MartialProficiency", "definition": ["item:group:{item|flags.pf2e.rulesSelections.kind}"], "value": 2},
    {"key": "ItemAlteration", "itemType": "weapon", "property": "damage-dice-faces", "mode": "upgrade"},
]
TEXT = "<p>@Template[cone|distance:15] @Damage[(@item.rank)d6[fire]] @Check[will|dc:20]</p><p>Failure It is prone.</p>"
MAGIC = [
    action("Puff", TEXT, frequency={"max": 2, "per": "day"}),
    action("Sneak Attack", "1d6", "passive"),
    item("shield", acBonus=2, hardness=5, hp={"max": 20}),
    entry("prepared", spelldc={"dc": 20}, slots={"slot2": {"max": 1, "prepared": [{"id": "Zap"}]}}),
    spell(
        "Zap",
        "prepared",
        text=TEXT,
        area={"type": "burst", "value": 10},
        damage={"a": {"formula": "2d6", "type": "fire"}},
        defense={"save": {"statistic": "reflex", "basic": True}},
        heightening={"interval": 1, "damage": {"a": "1d6"}, "levels": {"2": {"range": {"value": "30 feet"}}}},
        overlays={"a": {"system": {"time": {"value": "1"}}}},
    ),
]
FILES = {
    "map": mill() | {"image": embedded(12, 8)},
    "npc": npc(3, item("action", rules=RULES), *MAGIC, adjustment="weak"),
    "character": character(5, item("feat", rules=RULES), item("weapon", damage={"dice": 1, "die": "d6"}, range=20)),
    "pathbuilder": pathbuilder(),
}
AWKWARD = [
    -1,
    0,
    1e-320,
    10**400,
    999_999_999,
    "9" * 300,
    "{name}",
    "\ud800\x1b[2J",
    "1/0",
    "1e999",
    "ß" * 200,
    "İ" * 200,
]
JSON = st.recursive(
    st.sampled_from(AWKWARD) | st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["value", "x", "y", "type"]), inner),
    max_leaves=4,
)


def places(node):
    """Every (container, key) in a file."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    return [place for key in keys for place in [(node, key), *places(node[key])]]


def gives_a_result_or_a_clear_error(data, pictures):
    try:
        result = import_bytes(data, "any.json", pictures)
    except FileError as error:
        assert "any.json" in str(error)
        return
    assert all(words.isprintable() for note in result.notes for words in (*note, result.name))
    if isinstance(result, ImportedMap):
        assert board_of(result.layout).width == result.width


@pytest.fixture(scope="module")
def pictures(tmp_path_factory):
    return Pictures(tmp_path_factory.mktemp("pictures"))


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_crlf_make_no_difference(kind, encoding, pictures):
    saved = (json.dumps(FILES[kind], indent=2, ensure_ascii=False) + "\n\n").replace("\n", "\r\n").encode(encoding)
    assert import_bytes(saved, "Old Mill.txt", pictures) == imported(FILES[kind], pictures)


@pytest.mark.parametrize("kind", FILES)
@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(changes=st.lists(st.tuples(st.integers(0, 10_000), JSON), min_size=1, max_size=4))
def test_any_change_to_a_file_gives_a_result_or_a_clear_error(kind, pictures, changes):
    file = json.loads(json.dumps(FILES[kind]))
    everywhere = places(file)
    for index, value in changes:
        container, key = everywhere[index % len(everywhere)]
        container[key] = value
    gives_a_result_or_a_clear_error(json.dumps(file).encode(), pictures)


@settings(derandomize=True, deadline=None, database=None)
@given(data=st.binary() | JSON.map(lambda value: json.dumps(value).encode()))
def test_any_bytes_give_a_result_or_a_clear_error(pictures, data):
    gives_a_result_or_a_clear_error(data, pictures)


REFUSED = {
    "not JSON, or is cut short": lambda: json.dumps(mill()).encode()[:-9],
    "not JSON text": lambda: b"\x89PNG\r\n\x1a\n",
    "nested too deeply": lambda: b"[" * 100_000,
    "too many entries": lambda: b"[" + b"[]," * 1_000_000 + b"[]]",
    "larger than 100 MB": lambda: bytes(MAX_BYTES + 1),
    "a single Foundry": lambda: json.dumps([npc()]).encode(),
    "type “hazard”": lambda: json.dumps(npc() | {"type": "hazard"}).encode(),
    "not from Pathfinder": lambda: json.dumps(npc() | {"_stats": {"systemId": "dnd5e"}}).encode(),
    "no ancestry or no class": lambda: json.dumps(character() | {"items": []}).encode(),
    "lacks its level": lambda: json.dumps(pathbuilder(level=None)).encode(),
    "how large": lambda: b'{"resolution": {"pixels_per_grid": 70}}',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause, pictures):
    with pytest.raises(FileError, match=cause):
        import_bytes(REFUSED[cause](), "any.json", pictures)
