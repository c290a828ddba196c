"""What players read of their sheets, and what they can change."""

import pytest
from msgspec import convert

from krallen.engine.refusal import Refusal
from krallen.files.examples import examples, open_example
from krallen.files.reader import encounter_of
from krallen.files.writer import as_written
from krallen.table import Forbidden, Stale, ViewerSession
from krallen.views import GM, TABLE
from krallen.views.sheets import sections_of
from tests.table.games import BO, MIRA, begin, do, duel

PATHFINDER = {
    "format": 1,
    "rules": "pf2e",
    "begin": "explore",
    "creatures": {"mira": {"side": "party", "player": True, "hp": 18, "weapons": {"bow": {"damage": "1d6"}}}},
}


def propose(table, **changes):
    player = ViewerSession(table, MIRA, "en").player
    before = player.sheet("mira")
    player.propose("mira", before, convert(as_written(before) | changes, type(before)))
    (proposal,) = table.sheets.proposals(GM)
    return proposal


def sheet(table):
    return table.sheets.sheet(GM, "mira")


def test_a_level_up_is_a_short_list_and_one_step():
    table = begin(duel(creatures={"mira": {"level": 1, "notes": "A changeling"}}))
    before = sheet(table)
    proposal = propose(table, level=2, hp=10, max_hp=10, skills={"melee": 9, "hide": 5}, side="foes", notes="Mine")
    assert table.sheets.differences(GM, proposal, "en") == [
        "Level: 1 → 2",
        "Hit points: 8 → 10",
        "Melee: 8 dice → 9 dice",
        "New: Hide – 5 dice",
    ]
    assert sheet(table) == before and table.sheets.proposals(BO) == []
    with pytest.raises(Forbidden):
        table.sheets.accept(MIRA, proposal)
    table.sheets.accept(GM, proposal)
    after = table.fight(GM).creatures["mira"]
    assert (after.sheet.level, after.hp, after.side, after.sheet.notes) == (2, 10, "party", "A changeling")
    with pytest.raises(Stale):
        table.sheets.accept(GM, proposal)
    do(table, do="undo")
    assert sheet(table) == before


def test_accepting_keeps_what_has_happened_since():
    table = begin(PATHFINDER)
    proposal = propose(table, hp=26, max_hp=26, weapons={"bow": {"damage": "1d6", "bonus": 7}}, saves={"will": 4})
    do(table, do="set", target="mira", hp=3, weapons={"bow": {"damage": "1d8"}, "loot": {"damage": "1d4"}})
    assert table.sheets.differences(GM, proposal, "de")[1:] == ["Willen: +0 → +4", "bow: +0, 1W8 → +7, 1W8"]
    table.sheets.accept(GM, proposal)
    now = sheet(table)
    assert (now.hp, now.max_hp, list(now.weapons), now.weapons["bow"].damage) == (3, 26, ["bow", "loot"], "1d8")


def test_a_proposal_outlasts_a_journey_and_brings_the_condition_that_it_names():
    table = begin(duel(begin="explore"))
    song = {"name": "Song", "effect": {"gives": {"merry": 2}}}
    proposal = propose(table, abilities={"song": song}, own_conditions={"merry": {"name": "Merry", "heal": 1}})
    table.travel(GM, encounter_of(duel(title="Elsewhere", begin="explore")))
    table.sheets.accept(GM, proposal)
    assert table.fight(GM).scene.conditions["merry"].heal == 1
    assert table.sheets.differences(GM, propose(table, armour=1, own_conditions={}), "en") == ["Armour: 0 → 1"]


def test_the_gm_never_accepts_what_was_not_shown():
    table = begin()
    shown = propose(table, defence=2)
    hidden = propose(table, defence=2, weapons={"sword": {"damage": 6, "small": True}})
    with pytest.raises(Stale):
        table.sheets.accept(GM, shown)
    assert table.sheets.differences(GM, hidden, "en") == ["Defence: 1 → 2", "weapons › sword › small: true"]


def test_what_is_sent_back_stays_with_its_player():
    table = begin()
    player = ViewerSession(table, MIRA, "en").player
    table.sheets.decline(GM, propose(table, armour=5))
    assert table.sheets.proposals(GM) == [] and player.messages()[-1].verdict == "declined"
    assert player.proposed_sheet(player.proposal("mira")).armour == 5
    player.withdraw("mira")
    assert player.proposal("mira") is None
    with pytest.raises(Refusal):
        propose(table, side="foes")


def test_a_portrait_counts_at_once_and_can_be_undone():
    table = begin()
    player = ViewerSession(table, MIRA, "en").player
    player.set_portrait("mira", "🦊")
    assert table.view(TABLE).creatures["mira"].portrait == "🦊"
    assert table.story(BO, "en", 1)[0].lines[0].text == "mira has a new portrait."
    with pytest.raises(Refusal):
        player.set_portrait("mira", "x" * 201)
    do(table, do="undo")
    assert sheet(table).portrait is None


def test_a_seat_gets_its_own_sheet_and_nothing_of_the_gms():
    curse = {"curse": {"name": "Secret curse"}}
    table = begin(duel(notes="Secret plot", conditions=curse, creatures={"mira": {"notes": "Secret past"}}))
    player = ViewerSession(table, MIRA, "en").player
    assert "Secret" not in repr((player.sheet("mira"), player.bare_scene("mira"), player.whole_sheet("mira")))
    for ask in (player.sheet, player.bare_scene, player.whole_sheet, lambda who: player.set_portrait(who, "🐀")):
        for who in ("bo", "rat", "nobody"):
            with pytest.raises(Forbidden):
                ask(who)


@pytest.mark.parametrize("example", examples("de"), ids=lambda example: example.id)
def test_a_whole_sheet_names_all_that_a_creature_has(example):
    scene = open_example(example.id, "de")
    for one in scene.creatures.values():
        labels = {row.label for section in sections_of(scene, one, "de") for row in section.rows}
        kinds = (getattr(one, key, {}) for key in ("weapons", "abilities", "spells", "potions", "resources", "objects"))
        assert {entry.name for entries in kinds for entry in entries.values() if entry.name} <= labels
