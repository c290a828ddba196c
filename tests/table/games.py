"""Small games for the table's tests."""

from krallen.files.reader import encounter_of, read_command
from krallen.table import Preferences, Table
from krallen.views import GM, seat

MIRA, BO = seat("mira"), seat("bo")

HERO = {
    "side": "party",
    "player": True,
    "hp": 8,
    "move": 4,
    "skills": {"melee": 8},
    "weapons": {"sword": {"damage": 6}},
}
FOE = {"side": "foes", "hp": 20, "move": 4, "skills": {"melee": 8}, "weapons": {"bite": {"damage": 20}}}


def duel(**changes):
    """Mira stands beside a rat, and has the first turn; Bo looks on from afar."""
    creatures = {
        "mira": HERO | {"at": "A1", "initiative": 3},
        "rat": FOE | {"at": "B1", "initiative": 2},
        "bo": HERO | {"at": "H3", "initiative": 1},
    }
    for id, fields in changes.pop("creatures", {}).items():
        creatures[id] = creatures.get(id, {}) | fields
    scene = {"format": 1, "rules": "kuk", "title": "Duel", "seed": 1, "map": "........\n" * 3, "creatures": creatures}
    return scene | changes


def with_lurker(**changes):
    """The duel, and behind a wall a spider that nobody has noticed."""
    spider = FOE | {"at": "K2", "initiative": 0, "detection": {"all": "unnoticed"}}
    return duel(map="........#...\n" * 3, creatures={"spider": spider}, **changes)


def begin(encounter=None, **preferences):
    return Table.begin(encounter_of(encounter or duel()), Preferences(**preferences))


def add_game(store, encounter=None, **preferences):
    return store.create(encounter_of(encounter or duel()), Preferences(**preferences))


def do(table, viewer=GM, /, revision=None, **command):
    table.do(viewer, read_command(command, table.fight(viewer).rules), revision)
    return table.json(viewer)


def answer(table, viewer, value):
    table.answer(viewer, table.question(viewer).id, value)
    return table.json(viewer)


def asked(table, viewer=GM):
    question = table.question(viewer)
    return question and (question.kind, question.who)


def creature(table, id, viewer=GM):
    return table.json(viewer)["creatures"][id]


def all_of(table, viewer):
    """Everything that a viewer can get."""
    return table.json(viewer), table.story(viewer, "de", None), table.map(viewer)
