"""The manual and the lesson name only labels that the screens have."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from krallen.files.examples import examples
from krallen.games.kuk.screens.lesson import tips
from krallen.words import LANGUAGES

ROOT = Path(__file__).parents[2]


@cache
def phrases():
    """Every `Text(english, german)` that is written out in the source."""
    nodes = (node for file in (ROOT / "src").rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    calls = (node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text")
    return {tuple(getattr(part, "value", None) for part in call.args) for call in calls if len(call.args) == 2}


def labels_in(page):
    _, body = (ROOT / "docs" / page).read_text(encoding="utf-8").split("\n## ", 1)
    return {" ".join(label.split()) for label in re.findall(r"\*\*([^*]+)\*\*", body)}


@pytest.mark.parametrize(
    ("page", "language"), [("guide.md", 0), ("guide.de.md", 1), ("screens.md", 0), ("backups.md", 0)]
)
def test_each_bold_word_is_a_label_of_the_interface(page, language):
    labels = labels_in(page)
    assert labels and labels - {phrase[language] for phrase in phrases()} == set()


@pytest.mark.parametrize("language", [0, 1])
def test_each_button_that_the_coach_quotes_exists(language):
    sayings = (tip.words[language] for tip in vars(tips).values() if isinstance(tip, tips.Tip))
    quoted = {label for words in sayings for label in re.findall(r"[“„]([^“”{]+)[”“]", words)}
    titles = {example.title for example in examples(LANGUAGES[language])}
    assert quoted and quoted - titles - {phrase[language] for phrase in phrases()} == set()
