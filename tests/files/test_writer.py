from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import structs

from krallen.files.writer import write_encounter
from krallen.games.kuk.scene import KukScene
from krallen.games.kuk.sheet import KukSheet
from krallen.rules.actions.basic import Speak
from tests.files.encounters import read

TRICKY = st.text(" \n\t\r#:-?*&!|>'\"%@`{}[],~<=.01aeé\x85\u2028\ufeff\x00🐀\\", min_size=1, max_size=8)
WORDS = st.sampled_from(["null", "~", "true", "no", "007", "1e3", "0x1F", "1_000", "2026-01-02", "<<", "=", ".inf"])


def test_saving_and_loading_loses_nothing():
    assert read(write_encounter(read())) == read()


def test_a_scene_is_written_without_a_script():
    assert read(write_encounter(read().without_script())) == structs.replace(read(), script=())


def test_the_file_is_tidy():
    text = write_encounter(read())
    assert text.startswith(
        "format: 1\nrules: kuk\ntitle: By the well\nmap: |\n  ......\n  ..2.#.\n  ~~..^.\ncreatures:\n"
    )
    assert "    conditions: {bleeding: 2, prone: null}\n" in text
    assert "  - {do: set, target: rat, status: unconscious, hp: 3, conditions: {dazed: 1}}\n" in text


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given((TRICKY | WORDS).filter(str.strip))
@example("two\nlines " * 15)
@example("one\n\n  two\n")
def test_any_text_comes_back_as_it_was(text):
    creature = KukSheet(name=text, side=text, hp=1, notes=text, scars=(text,))
    encounter = KukScene(
        format=1, rules="kuk", title=text, notes=text, creatures={text: creature}, script=(Speak(who=text, note=text),)
    )
    assert read(write_encounter(encounter)) == encounter
