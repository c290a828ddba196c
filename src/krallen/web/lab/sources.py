"""Where the Lab's encounter comes from. A source's key is the query that leads to it, such as `example=ford`."""

from collections.abc import Mapping

from krallen.engine.fight import Fight
from krallen.engine.scene import Scene
from krallen.files.errors import FileError
from krallen.files.examples import examples, open_example
from krallen.lab.simulation import LabError
from krallen.views import GM
from krallen.web.host import Host
from krallen.web.launching.usual_rules import with_table_rules
from krallen.web.shell import Page
from krallen.words import Text

GAME, DRAFT = "game=1", "draft=1"

_GONE = Text("That encounter is no longer there.", "Diese Begegnung gibt es nicht mehr.")
_UNTITLED = Text("untitled", "ohne Titel")


def sources(page: Page, host: Host) -> dict[str, str]:
    """Returns each key with its label."""
    found: list[tuple[str, Text, str]] = []
    if host.table is not None:
        found.append((GAME, Text("On the table, as it stands", "Auf dem Tisch, wie es gerade steht"), host.table.title))
    if (draft := host.draft.scene).creatures:
        found.append((DRAFT, Text("In preparation", "In Vorbereitung"), draft.title))
    own = (item for item in host.library.encounters.search(page.language) if not item.stock)
    found += [(f"encounter={item.id}", Text("Library", "Bibliothek"), item.name) for item in own]
    found += [(f"example={one.id}", Text("Example", "Beispiel"), one.title) for one in examples(page.language)]
    return {key: f"{page.say(kind)}: {title or page.say(_UNTITLED)}" for key, kind, title in found}


def asked_for(query: Mapping[str, str], keys: Mapping[str, str]) -> str:
    """Returns the key that the link names, or else the first that is not the running game."""
    asked = (f"{key}={value}" for key, value in query.items())
    return next((key for key in asked if key in keys), next(key for key in keys if key != GAME))


def fetch(page: Page, host: Host, key: str) -> Scene | Fight:
    """Returns an encounter, which may have errors, or the running game. Raises `LabError` or `FileError`."""
    kind, _, id = key.partition("=")
    try:
        if key == GAME:
            if host.table is None:
                raise KeyError(key)
            return host.table.fight(GM)
        if key == DRAFT:
            return host.draft.scene
        if kind == "example":
            return open_example(id, page.language)
        return host.library.encounters.get(id, page.language).content
    except KeyError as error:
        raise LabError(_GONE) from error


def scene_as_played(page: Page, host: Host, key: str) -> Scene | None:
    """Returns the scene with the house rules under which it is played, or None if it cannot be read."""
    try:
        start = fetch(page, host, key)
    except (LabError, FileError):
        return None
    return start.scene if isinstance(start, Fight) else with_table_rules(host, start)
