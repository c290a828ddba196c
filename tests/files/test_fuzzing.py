"""Any input gives a result that the engine's own types accept, or an error that can be said in both languages."""

import copy
import json

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from krallen.engine.command import Options
from krallen.files.errors import FileError
from krallen.files.reader import read_command
from krallen.files.shapes import fields_of
from krallen.files.writer import as_written, write_encounter
from krallen.rules.data import command_data, command_from, scene_data, scene_from
from tests.files.encounters import BUILT_IN, CLEAN, KUK, read

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

SCENES = {rules: read() if rules is KUK else None for rules in BUILT_IN}
COMMANDS = [kind for rules in BUILT_IN for kind in rules.commands.values()]
OPTIONS = list(fields_of(KUK.own_type(Options)))
DOCUMENT = as_written(read())
KEYS = sorted({key for kind in (*KUK.entry_types, *COMMANDS) for key in fields_of(kind)})
WORDS = st.sampled_from([*KEYS, "mira", "RAT", "Blutet", "Schwert", "a1", "fight", "", " ", "0,0 1,1", "\ud800"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.integers() | st.floats() | WORDS | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
SCRAPS = st.sampled_from(
    [*"\n\t :-?,[]{}#&*!|>'\"%@`\\\x00\x85", "&a ", "*a", "<<: ", "---\n", "!!", "~", "1e999", "|9"]
)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def check(data):
    try:
        encounter = read(data)
    except FileError as error:
        assert error.line >= 1
        assert str(error).isprintable() and error.say("de").startswith("well.yaml, Zeile")
    else:
        assert scene_from(json.loads(msgspec.json.encode(scene_data(encounter)))) == encounter
        assert read(write_encounter(encounter)) == encounter


@seeded
@given(st.binary(max_size=40) | st.lists(SCRAPS | WORDS, max_size=12).map("".join))
def test_any_bytes_or_text(data):
    check(data)


@seeded
@given(st.lists(st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 6), SCRAPS | WORDS), min_size=1, max_size=2))
def test_a_good_file_with_slips_of_the_finger(slips):
    text = CLEAN
    for at, dropped, typed in slips:
        text = text[:at] + typed + text[at + dropped :]
    check(text)


@seeded
@given(st.integers(0, 1000), st.none() | st.sampled_from(KEYS), VALUES)
def test_a_good_file_with_any_value_anywhere(number, new_key, value):
    document = copy.deepcopy(DOCUMENT)
    everywhere = list(places(document))
    holder, key = everywhere[number % len(everywhere)]
    holder[new_key if new_key and isinstance(holder, dict) else key] = value
    check(json.dumps(document, indent=1))


@seeded
@given(st.sampled_from(BUILT_IN), st.sampled_from(COMMANDS), st.data())
def test_any_request(rules, kind, data):
    verb = kind.__struct_config__.tag
    keys = st.sampled_from([*fields_of(kind), *OPTIONS, "hp", "weapons"])
    required = {key: "b2" for key, field in fields_of(kind).items() if field.required}
    request = {"do": verb, "who": "mira"} | required | data.draw(st.dictionaries(keys, VALUES, max_size=2))
    try:
        command = read_command(request, rules, SCENES[rules])
    except FileError as error:
        assert error.path and error.say("de").isprintable()
    else:
        assert command_from(json.loads(msgspec.json.encode(command_data(command))), rules).do == verb
