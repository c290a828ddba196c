"""The claims of docs/architecture.md that neither `lint-imports` nor mypy can hold."""

import ast
import re
from pathlib import Path

import krallen
from krallen.rules import ruleset_ids

SOURCE = Path(krallen.__file__).parent
MODULES = {path.relative_to(SOURCE): ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
GAME_WORDS = re.compile("kuk|k&k|kräuter|karma|pf2e|pathfinder", re.IGNORECASE)
PLANNING = ("prepare", "checks", "choices", "area", "warnings", "check_unaimed", "check_action", "check_plan")


def test_no_code_outside_a_game_names_its_id():
    built_in = [id for id in ruleset_ids() if (SOURCE / "games" / id).is_dir()]
    naming = [
        f"{path}:{node.lineno}"
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if path.parts[0] != "games" and isinstance(node, ast.Constant) and node.value in built_in
    ]
    assert (len(built_in), naming) == (2, [])


def test_the_engine_and_the_table_name_no_game_even_in_a_comment():
    files = [path for folder in ("engine", "table") for path in (SOURCE / folder).rglob("*.py")]
    naming = [path.name for path in files if GAME_WORDS.search(path.read_text(encoding="utf-8"))]
    assert files and naming == []


def test_plans_and_bots_do_not_read_whom_their_creature_has_fooled():
    bots = [(path, module) for path, module in MODULES.items() if {"bots", "bots.py"} & set(path.parts)]
    plans = [
        (path, node)
        for path, module in MODULES.items()
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef) and node.name in PLANNING
    ]
    reading = [
        f"{path}:{node.lineno}"
        for path, code in (*bots, *plans)
        for node in ast.walk(code)
        if isinstance(node, ast.Attribute) and node.attr in ("secrets", "wary_of")
    ]
    assert bots and plans and reading == []
