"""The encounters that come with the package, easiest first."""

from typing import NamedTuple

from krallen.engine.scene import Scene
from krallen.files.shipped import FOLDER, read_shipped
from krallen.files.stock import stock_of
from krallen.words import Language, Text

_TEASERS = {
    "ford": (
        "🐀",
        Text(
            "Three rats want your lunch. A first fight, over in five minutes.",
            "Drei Ratten wollen euren Proviant. Ein erster Kampf, in fünf Minuten gespielt.",
        ),
    ),
    "night": (
        "🔥",
        Text(
            "The stew is nearly done, and something in the dark has smelt it.",
            "Der Eintopf ist fast fertig, und etwas im Dunkeln hat ihn gerochen.",
        ),
    ),
    "bridge": (
        "🐗",
        Text(
            "Archers in cover, a boar on the bridge and a captive beyond the gorge.",
            "Schützen in Deckung, ein Keiler auf der Brücke und eine Gefangene jenseits der Schlucht.",
        ),
    ),
    "dragon": (
        "🐉",
        Text(
            "She has the village bell. Mind her jaws, her tail and her breath.",
            "Sie hat die Dorfglocke. Hütet euch vor Rachen, Schwanz und Feueratem.",
        ),
    ),
    "key": (
        "🗝️",
        Text(
            "Smuggle a key past the guards, by shadow or by charm.",
            "Schmuggelt einen Schlüssel an den Wachen vorbei, im Schatten oder mit Charme.",
        ),
    ),
    "warehouse": (
        "🌙",
        Text(
            "Patrols, lanterns, a dog and one loose window. And a sergeant, if it goes wrong.",
            "Wachen, Laternen, ein Hund und ein loses Fenster. Und eine Wachtmeisterin, falls es schiefgeht.",
        ),
    ),
}


class Example(NamedTuple):
    id: str
    title: str
    teaser: str
    rules: str
    emoji: str


def examples(language: Language) -> list[Example]:
    """Returns what the Start screen shows of each."""
    listed = []
    for id, (emoji, teaser) in _TEASERS.items():
        encounter = open_example(id, language)
        listed.append(Example(id, encounter.title, teaser.say(language), encounter.rules, emoji))
    return listed


def open_example(id: str, language: Language) -> Scene:
    """Returns an example, or raises `KeyError`. Its German words are those of its game's stock, and its own."""
    if id not in _TEASERS:
        raise KeyError(id)
    file = FOLDER / "examples" / f"{id}.yaml"
    english = read_shipped(file, "en")
    if language == "en":
        return english
    stock = stock_of(english.rules)
    return read_shipped(file, language, *([stock.glossary] if stock else []), FOLDER / "de.yaml")
