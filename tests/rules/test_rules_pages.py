"""The rules pages keep up with the code, and both languages with each other."""

import re
from pathlib import Path

import pytest

from krallen.games.kuk.manoeuvres import MANOEUVRES
from krallen.games.kuk.scene import KukHouseRules
from krallen.rules import ruleset

ROOT = Path(__file__).parents[2]
PAGES = "".join(
    (ROOT / "docs" / page).read_text(encoding="utf-8")
    for page in ("rules.md", "stealth.md", "pathfinder.md", "evening.md")
)
ROWS = [[cell.strip() for cell in line.split("|")[1:-1]] for line in PAGES.splitlines() if line.startswith("|")]
NUMBER = r"\b(?:K[1-4]?\d|[SP]1?\d|[BX]\d)\b"
LAST_NUMBERS = {"K": 45, "B": 7, "S": 15, "P": 12, "X": 5}

GAMES = ruleset("kuk"), ruleset("pf2e")
ENTRIES = {
    f"{one.id}-{one.name.en}": one
    for game in GAMES
    for one in (*game.actions.values(), *game.conditions.values(), *MANOEUVRES.values())
}


@pytest.mark.parametrize("entry", ENTRIES.values(), ids=list(ENTRIES))
def test_each_action_manoeuvre_and_condition_has_its_row_and_its_german(entry):
    assert [f"`{entry.id}`", entry.name.de] in [row[:2] for row in ROWS]
    assert entry.explains.de not in ("", entry.explains.en)


def test_each_switch_has_its_row_with_its_default_first():
    values = {row[0].strip("`"): row[1].split(",")[0].strip("`") for row in ROWS}
    for switch in KukHouseRules.__struct_fields__:
        assert values[switch] == str(getattr(KukHouseRules(), switch)).lower()


def test_each_numbered_rule_stands_once_and_is_marked():
    rules = [row for row in ROWS if re.fullmatch(NUMBER, row[0])]
    numbers = [f"{letter}{number}" for letter, last in LAST_NUMBERS.items() for number in range(1, last + 1)]
    assert sorted(row[0] for row in rules) == sorted(numbers)
    assert [row[0] for row in rules if not row[-1].startswith(("text", "reading", "assumed"))] == []
