"""A small clean encounter that the tests bend and break."""

import pytest

from krallen.files.errors import FileError
from krallen.files.reader import parse_encounter
from krallen.rules import ruleset

KUK, PF2E = ruleset("kuk"), ruleset("pf2e")
BUILT_IN = [KUK, PF2E]

CLEAN = """\
format: 1
rules: kuk
title: By the well
map: |
  ......
  ..2.#.
  ~~..^.
creatures:
  mira:
    side: party
    player: true
    at: A1
    hp: 8
    facing: east
    conditions: {bleeding: 2, prone: null}
    attributes: {strength: 3}
    skills: {melee: {attribute: strength, dice: 4}, knots: 5}
    weapons: {sword: {}, short_bow: {}}
    wielding: [sword]
  rat:
    side: foes
    at: B1
    hp: 5
    detection: {mira: hidden}
    weapons: {teeth: {damage: 4, gives: {poisoned: fight}}}
script:
  - {who: mira, do: attack, target: rat, weapon: sword, manoeuvres: [heavy], dice: [4, 3]}
  - {who: mira, do: sprint, direction: southeast}
  - {who: mira, do: check, skill: knots}
  - {do: set, target: rat, hp: 3, status: unconscious, conditions: {dazed: 1}}
  - {do: give, target: mira, condition: frightened, source: rat}
"""


def read(text=CLEAN):
    return parse_encounter(text, "well.yaml")


def changed(old, new, text=CLEAN):
    assert old in text
    return text.replace(old, new, 1)


def error_in(text):
    with pytest.raises(FileError) as caught:
        read(text)
    return caught.value
