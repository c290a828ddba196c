import json
import pickle

import pytest

from krallen.files.errors import FileError
from krallen.files.reader import read_command, read_encounter
from krallen.files.writer import as_written
from tests.files.encounters import CLEAN, KUK, changed, error_in, read

ERRORS = [
    ("title:", "titel:", 3, "titel", "Did you mean “title”?"),
    ("format: 1\n", "", 1, "format", "missing"),
    ("format: 1", "format: true", 1, "format", "Expected 1"),
    ("rules: kuk", "rules: kuck", 2, "rules", "Did you mean “kuk”?"),
    ("    hp: 8", "    hp: 8\n    armor: 1", 14, "creatures.mira.armor", "Did you mean “armour”?"),
    ("    hp: 8", "    hp: lots", 13, "creatures.mira.hp", "whole number"),
    ("    hp: 8", "    HP: -1", 13, "creatures.mira.HP", "from 0 to"),
    ("    hp: 8", "    hp: '8'", 13, "creatures.mira.hp", "quotation marks"),
    ("    hp: 8", "    hp: 8.5", 13, "creatures.mira.hp", "whole number"),
    ("    hp: 8", "    hp: true", 13, "creatures.mira.hp", "whole number"),
    ("    hp: 8", "    hp: " + "9" * 5000, 13, "creatures.mira.hp", "whole number"),
    ("    hp: 8", "    hp:", 13, "creatures.mira.hp", "found nothing"),
    ("    hp: 8\n", "", 9, "creatures.mira.hp", "missing"),
    ("    hp: 8", "    hp: 8\n    hp: 9", 14, "creatures.mira.hp", "already in line 13"),
    ("    hp: 8", "    hp: 8\n    Hp: 9", 14, "creatures.mira.Hp", "twice"),
    ("    hp: 8", "    hp: 8\n    max_hp: 7", 13, "creatures.mira.hp", "more than `max_hp`"),
    ("    hp: 8", "    hp: 8\n    name: " + "x" * 201, 14, "creatures.mira.name", "200 characters"),
    ("    hp: 8", "    hp: 8\n    ac: 17", 14, "creatures.mira.ac", "Pathfinder"),
    ("    hp: 8", "\thp: 8", 13, "", "tab"),
    ("    hp: 8", "    hp: !!python/object:os.system 8", 13, "", "tag"),
    ("    hp: 8", "    hp: *eight", 13, "creatures.mira.hp", "anchor"),
    ("    hp: 5", "    hp: 5\n    wounds: 1", 24, "creatures.rat.wounds", "wound_track"),
    ("    hp: 5", "    hp: 5\n    companion_of: mirra", 24, "creatures.rat.companion_of", "“mira”?"),
    ("at: A1", "at: 1A", 12, "creatures.mira.at", "square such as B2"),
    ("at: A1", "at: G1", 12, "creatures.mira.at", "A1 to F3"),
    ("at: A1", "at: E3", 12, "creatures.mira.at", "does not fit"),
    ("    at: A1\n", "", 9, "creatures.mira.at", "needs a square"),
    ("  ..2.#.", "  ..2.X.", 6, "map", "'X' on E2"),
    ("map: |\n  ......\n  ..2.#.", "Map: |\n\n  ......\n  ..2.#", 7, "Map", "length"),
    ("creatures:", "walls: |\n  0,0 1,1\n  2,2 x\ncreatures:", 10, "walls", "not a point"),
    ("creatures:", "picture: ../cat.png\ncreatures:", 8, "picture", "hash"),
    ("creatures:", "karma: {partie: 2}\ncreatures:", 8, "karma.partie", "“party”?"),
    ("creatures:", "initiative: {foe: {}}\ncreatures:", 8, "initiative.foe", "“foes”?"),
    ("creatures:", "house_rules: {fumble: halve}\ncreatures:", 8, "house_rules.fumble", "“half”?"),
    ("  rat:", "  gm:", 20, "creatures.gm", "meaning of their own"),
    ("bleeding: 2", "bleding: 2", 15, "creatures.mira.conditions.bleding", "“bleeding”?"),
    ("bleeding: 2", "Benomen: 2", 15, "creatures.mira.conditions.Benomen", "“Benommen”?"),
    ("bleeding: 2", "Blutet: {source: cat}", 15, "creatures.mira.conditions.Blutet.source", "no creature"),
    ("bleeding: 2", "Blutet: 1, bleeding: 2", 15, "creatures.mira.conditions.Blutet", "twice"),
    (" {bleeding: 2, prone: null}", "\n    - prone\n    - dazd", 17, "creatures.mira.conditions[2]", "“dazed”?"),
    ("{strength: 3}", "{strenght: 3}", 16, "creatures.mira.attributes.strenght", "“strength”?"),
    ("dice: 4}", "dice: 98}", 17, "creatures.mira.skills.melee", "101 dice"),
    ("knots: 5", "knots: 101", 17, "creatures.mira.skills.knots", "0 to 100"),
    ("short_bow: {}", "shortbow: {}", 18, "creatures.mira.weapons.shortbow", "“short_bow”?"),
    ("[sword]", "[swort]", 19, "creatures.mira.wielding[1]", "“sword”?"),
    ("{mira: hidden}", "{myra: hidden}", 24, "creatures.rat.detection.myra", "“mira”?"),
    ("damage: 4", "damage: 1d6", 25, "creatures.rat.weapons.teeth.damage", "number of dice"),
    ("damage: 4", "damage: 101", 25, "creatures.rat.weapons.teeth.damage", "0 to 100"),
    ("damage: 4", "damage:4", 25, "creatures.rat.weapons.teeth.damage:4", "space after the colon"),
    ("do: attack", "do: atack", 27, "script[1].do", "“attack”?"),
    ("target: rat, weapon", "taget: rat, weapon", 27, "script[1].taget", "“target”?"),
    ("dice: [4, 3]", "dice: [4, many]", 27, "script[1].dice[2]", "whole number"),
    ("who: mira, do: sprint", "do: sprint", 28, "script[2].who", "needs `who`"),
    ("do: sprint, ", "", 28, "script[2]", "needs `do`"),
    ("hp: 3, status", "hp: few, status", 30, "script[4].hp", "whole number"),
    ("hp: 3, status", "defense: 3, status", 30, "script[4].defense", "“defence”?"),
    ("source: rat}\n", "source: rat\n", 31, "", "not valid YAML"),
    ("source: rat}\n", "source: rat}\n---\nformat: 1\n", 33, "", "second document"),
]


@pytest.mark.parametrize(("old", "new", "line", "key", "words"), ERRORS, ids=[error[1][:40] for error in ERRORS])
def test_an_error_names_the_file_the_line_the_key_and_the_cause(old, new, line, key, words):
    error = error_in(changed(old, new))
    assert (error.file, error.line, error.key) == ("well.yaml", line, key)
    assert words in str(error)
    assert error.say("de").startswith(f"well.yaml, Zeile {line}")


def test_a_message_reads_as_one_line():
    assert str(error_in(changed("hp: 8", "hpp: 8"))) == (
        "well.yaml, line 13, creatures.mira.hpp: The key “hpp” is unknown here. Did you mean “hp”?"
    )


def test_an_error_in_json_has_its_line_too():
    text = json.dumps(as_written(read()), indent="\t").replace('"hp": 5', '"hp": "five"')
    assert '"five"' in text.split("\n")[error_in(text).line - 1]


def test_broken_json_is_blamed_for_the_break_and_not_for_its_tabs():
    error = error_in('{\n\t"format": 1,\n\t"rules": "kuk"\n\t"title": "x"\n}')
    assert (error.line, "not valid" in str(error)) == (4, True)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"# nothing yet\n", "empty"),
        (b"- a\n- b\n", "Expected a mapping"),
        (b"just words", "Expected a mapping"),
        (CLEAN.replace("well", "Mühle").encode("cp1252"), "line 3: This is not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (b"format: \x00", "not valid YAML"),
        (b"%YAML 1.7\n---\nformat: 1", "not valid YAML"),
        (b'title: "\\UFFFFFFFF"', "not valid YAML"),
        (b'{"format": 1, "format": 1}', "duplicate"),
        (b'{"format": 1, "rules": "kuk", "title": "\\ud800"}', "half a character"),
        (b"? [a]\n: b", "must be a word"),
        (b"a: &a [*a]", "anchor"),
        (b"#" * (5 * 2**20 + 1), "5 MB"),
        (b"[" * 100_000, "too deep"),
        (b'{"a":' * 100_000, "too deep"),
        (b"a: &a " + b"[" * 15 + b"]" * 15 + b"\nb: [[[[[[*a]]]]]]", "too deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_encounter_at_all_is_told_so(data, words):
    assert words in str(error_in(data))


@pytest.mark.parametrize("level", ["&a{n} [{aliases}]", "&a{n} {{<<: [{aliases}]}}"])
def test_an_alias_bomb_is_refused(level):
    levels = [f"k{n}: " + level.format(n=n, aliases=", ".join([f"*a{n - 1}"] * 9)) for n in range(1, 9)]
    assert "aliases repeat too much" in str(error_in("\n".join(["k0: &a0 {a: b}", *levels])))


def test_two_hundred_creatures_are_the_most():
    def horde(count):
        return "format: 1\nrules: kuk\ncreatures:\n  r: &r {side: a, hp: 1}\n" + "".join(
            f"  r{number}: *r\n" for number in range(count - 1)
        )

    assert len(read(horde(200)).creatures) == 200
    assert "200 is the limit" in str(error_in(horde(201)))
    assert "200 is the limit" in str(error_in(horde(300) + "the rest is never parsed: ["))


def test_an_endless_list_is_refused_before_its_end_is_read():
    error = error_in("format: 1\ndoors: [" + "a," * 21_000 + "the rest is never parsed: [")
    assert (error.line, "20000 is the limit" in str(error)) == (2, True)


def test_a_script_may_be_longer_than_any_other_list():
    def scripted(steps):
        return json.dumps({"format": 1, "rules": "kuk", "Script": [{"do": "undo"}] * steps})

    assert len(read(scripted(20_001)).script) == 20_001
    assert "200000 is the limit" in str(error_in(scripted(200_001)))


def test_a_missing_file_and_a_folder_are_errors(tmp_path):
    with pytest.raises(FileError, match=r"gone\.yaml: There is no such file"):
        read_encounter(tmp_path / "gone.yaml")
    with pytest.raises(FileError, match="folder"):
        read_encounter(tmp_path)


def test_a_message_holds_no_control_characters():
    assert "\\x1b[2J" in str(error_in('"\\e[2J": 1')) and str(error_in('"\\e[2J": 1')).isprintable()


def test_a_malformed_request_has_a_key_but_no_line():
    with pytest.raises(FileError) as caught:
        read_command({"who": "mira", "do": "move", "path": ["A1", 7]}, KUK)
    assert str(caught.value) == "path[2]: Expected a square such as B2, but found “7”."


def test_an_error_can_be_sent_to_another_process():
    error = error_in(changed("hp: 8", "hpp: 8"))
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
