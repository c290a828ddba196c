"""`krallen play` and `krallen show`: a script or a saved game, as one viewer knows it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from krallen.cli.terminal import Lang, exit_on_error, fail
from krallen.words import Language, Text

As = Annotated[
    str, typer.Option("--as", metavar="VIEWER", help="gm, table (what any player knows) or a player creature's id.")
]

_NO_VIEWER = Text(
    "{name} is no viewer of this game. There are: {known}", "{name} schaut hier nicht zu. Es gibt: {known}"
)
_REFUSED = Text("Step {number} is refused: {why}", "Schritt {number} wird abgelehnt: {why}")
_ROUND = Text("Round {round}", "Runde {round}")
_HP = Text("{hp} HP", "{hp} TP")
_WINNER = Text("Winner: {side}", "Gewonnen hat: {side}")


def play(
    file: Annotated[Path, typer.Argument(help="An encounter file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the view after each step, as JSON Lines.")] = False,
    viewer: As = "gm",
    save: Annotated[Path | None, typer.Option(metavar="GAME", help="Save the game in this file.")] = None,
    lang: Lang = "en",
) -> None:
    """Play an encounter's script, and tell the fight."""
    from krallen.files.reader import read_encounter
    from krallen.table.game_store import check_not_served
    from krallen.table.journal import check_replaceable
    from krallen.table.script import ScriptRun, viewers_of

    with exit_on_error(lang):
        encounter = read_encounter(file)
        viewers = viewers_of(encounter)
        if viewer not in viewers:
            _no_such_viewer(viewer, viewers, lang)
        if save is not None:
            check_replaceable(save)
            check_not_served(save)
        performance = ScriptRun(encounter, viewers[viewer], to_be_saved=save is not None)
        views = performance.views(lang)
        for line in map(json.dumps, views) if as_json else _told(encounter.title, views, lang):
            print(line)
        if save is not None:
            performance.save(save)


def show(
    game: Annotated[Path, typer.Argument(help="A saved game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the view as JSON.")] = False,
    viewer: As = "gm",
    lang: Lang = "en",
) -> None:
    """Show how a saved game stands."""
    from krallen.table import Table

    with exit_on_error(lang), closing(Table.open(game, playing=False)) as table:
        viewers = table.seats.viewers_by_name()
        if viewer not in viewers:
            _no_such_viewer(viewer, viewers, lang)
        view = table.json(viewers[viewer], lang)
        print(json.dumps(view) if as_json else "\n".join(_told(table.title, [view], lang)))


def _no_such_viewer(name: str, known: Iterable[str], language: Language) -> NoReturn:
    from krallen.engine.spelling import printable, quoted

    fail(_NO_VIEWER.say(language, name=quoted(name), known=printable(", ".join(known))))


def _told(title: str, views: Iterable[dict[str, Any]], language: Language) -> Iterator[str]:
    """The story and how things stand at its end, with nothing in it that a terminal would obey."""
    from krallen.engine.spelling import printable

    if title:
        yield from (printable(title), "")
    for number, view in enumerate(views):
        yield from map(printable, view["log"])
        if view["refused"]:
            yield printable(_REFUSED.say(language, number=number, why=view["message"]))
        elif view["message"]:
            yield printable(view["message"])
    yield ""
    yield from map(printable, _standing(view, language))


def _standing(view: dict[str, Any], language: Language) -> Iterator[str]:
    from krallen.engine.terms import STATUSES, side_name

    if view["round"]:
        yield _ROUND.say(language, round=view["round"])
    for id, creature in view["creatures"].items():
        hp = None if creature.get("hp") is None else _HP.say(language, hp=creature["hp"])
        facts = filter(None, (creature.get("at"), hp, STATUSES[creature["status"]].say(language)))
        yield f"{'>' if id == view['turn'] else ' '} {creature['name']}: {', '.join(facts)}"
    if view["winner"]:
        yield _WINNER.say(language, side=side_name(view["winner"]))
