"""Handouts, backdrops, measuring, pings, blows and the recap: who gets what."""

import io
from contextlib import closing

import pytest
from PIL import Image

from krallen.engine.handouts import Handout
from krallen.engine.refusal import Refusal
from krallen.files.errors import FileError
from krallen.files.pictures import NoSuchPicture, Pictures
from krallen.table import Forbidden, GameStore, StorageError, ViewerSession
from krallen.table.archive.backing_up import back_up_everything
from krallen.table.archive.restoring import restore_everything
from krallen.table.showing import REMEMBERED
from krallen.views import GM, TABLE, seat
from krallen.views.blows import Blow
from krallen.web.pings import Ping, ping_by
from tests.table.games import BO, MIRA, add_game, all_of, begin, do, duel, with_lurker
from tests.web.players import without_map

LETTER, RIDDLE = Handout(name="A letter", text="Trust nobody."), Handout(text="What has roots?")


def png(colour, size=(300, 200)):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_only_those_who_are_shown_a_handout_hear_of_it():
    table, heard = begin(duel(handouts={"riddle": {"text": RIDDLE.text}})), []
    table.listen(heard.append)
    before = [all_of(table, viewer) for viewer in (MIRA, BO, TABLE)]
    table.showing.show(GM, LETTER, [MIRA])
    assert [table.showing.to(viewer) for viewer in (MIRA, BO, TABLE)] == [[LETTER], [], []]
    assert table.showing.to(seat("bo", "mira")) == [LETTER]
    table.showing.take_all_down(GM)
    assert heard == [{GM, MIRA}] * 2 and table.showing.to(MIRA) == []
    assert [all_of(table, viewer) for viewer in (MIRA, BO, TABLE)] == before and "roots" not in str(before)


def test_the_tv_shows_one_at_a_time_and_undo_leaves_it_there():
    table = begin()
    do(table, who="mira", do="defend")
    for handout in (LETTER, RIDDLE):
        table.showing.show(GM, handout, [TABLE, MIRA])
    do(table, do="undo")
    assert (table.showing.to(TABLE), table.showing.to(MIRA)) == ([RIDDLE], [LETTER, RIDDLE])
    assert table.showing.audience(GM, LETTER) == {MIRA}
    table.showing.forget(GM, RIDDLE)
    assert table.showing.lately(GM) == [LETTER] and table.can_redo


def test_the_list_forgets_only_old_ones_that_nobody_is_shown():
    table = begin()
    table.showing.show(GM, LETTER, [BO])
    for number in range(REMEMBERED + 3):
        table.showing.show(GM, Handout(text=str(number)), [TABLE])
    assert len(table.showing.lately(GM)) == REMEMBERED + 2 and table.showing.to(BO) == [LETTER]


def test_only_the_gm_shows_and_only_what_can_be_read_back():
    showing = begin().showing
    for call in (showing.lately, showing.take_all_down, lambda by: showing.show(by, LETTER, [by])):
        with pytest.raises(Forbidden):
            call(MIRA)
    with pytest.raises(Refusal, match="Write something"):
        showing.show(GM, Handout(text=" "), [TABLE])
    with pytest.raises(StorageError):
        showing.show(GM, Handout(text="x" * 10_001), [TABLE])
    assert showing.lately(GM) == []


@pytest.mark.parametrize("way", ["export", "backup"])
def test_handouts_and_their_pictures_reach_another_computer(tmp_path, way):
    here, there, file = GameStore(tmp_path / "here"), GameStore(tmp_path / "there"), tmp_path / "file"
    backdrop, prepared, shown = (here.pictures.store_illustration(png(one)) for one in ("red", "green", "blue"))
    id = add_game(here, without_map(duel(backdrop=backdrop, handouts={"map": {"picture": prepared}})))
    with closing(here.open(id)) as table:
        table.showing.show(GM, Handout(picture=shown), [MIRA])
    if way == "export":
        here.export(id, file)
        there.bring_in(file)
    else:
        back_up_everything(here.folder, file)
        restore_everything(file, there.folder, "en")
    for picture in (backdrop, prepared, shown):
        assert there.pictures.illustration(picture) == here.pictures.illustration(picture)
    with closing(there.open(there.latest().id)) as table:
        assert table.showing.to(MIRA) == [Handout(picture=shown)]


def test_an_illustration_is_scaled_down_and_no_map_passes_for_one(tmp_path):
    pictures = Pictures(tmp_path)
    stored = pictures.store_illustration(png("red", (4096, 100)))
    assert Image.open(io.BytesIO(pictures.illustration(stored))).size == (2048, 50)
    with pytest.raises(NoSuchPicture):
        pictures.illustration(pictures.store(png("red"), 3, 2))
    with pytest.raises(FileError, match="damaged"):
        pictures.unpack(b"illustration\n" + png("red"))


def test_a_backdrop_is_in_the_view_only_without_a_map():
    assert begin(without_map(duel(backdrop="cave"))).json(TABLE)["backdrop"] == "cave"
    assert "backdrop" not in begin(duel(backdrop="cave")).json(TABLE)
    for wrong in ({"backdrop": "inn.png"}, {"handouts": {"inn": {"picture": "inn.png"}}}):
        with pytest.raises(FileError, match="hash"):
            begin(duel(**wrong))


@pytest.mark.parametrize(
    ("rules", "distances"),
    [("kuk", ["1 square", "2 squares", "7 squares"]), ("pf2e", ["5 feet", "15 feet", "40 feet"])],
)
def test_a_distance_is_counted_by_the_games_rule_whatever_lies_between(rules, distances):
    hero = {"side": "party", "player": True, "hp": 8, "at": "A1", "initiative": 1}
    for rows in ("........\n" * 3, "..#~~.#.\n" * 3):
        table = begin({"format": 1, "rules": rules, "map": rows, "begin": "explore", "creatures": {"mira": hero}})
        seen = ViewerSession(table, MIRA, "en").perspective
        assert [seen.distance("A1", end) for end in ("B2", "C3", "H3", "I1")] == [*distances, None]


def test_a_ping_is_the_same_on_a_lurker_as_on_any_square():
    table = begin(with_lurker())
    gm, mira, tv = (ViewerSession(table, viewer, "en") for viewer in (GM, MIRA, TABLE))
    assert [ping_by(mira, square) for square in ("K2", "B2", "M1")] == [Ping("K2", "mira"), Ping("B2", "mira"), None]
    assert ping_by(tv, "B2") is None
    table.pause()
    assert (ping_by(mira, "B2"), ping_by(gm, "B2")) == (None, Ping("B2", None))


def test_the_tv_plays_each_blow_that_it_saw_once_and_no_other():
    table = begin(with_lurker())
    start = table.revision(TABLE)
    do(table, do="damage", target="spider", amount=3)
    do(table, who="mira", do="attack", target="rat", dice=[6, 3])
    lost = 20 - table.fight(GM).creatures["rat"].hp
    assert table.blows_since(TABLE, start) == [Blow("rat", by="mira"), Blow("rat", damage=lost)]
    do(table, who="mira", do="defend")
    played = table.revision(TABLE)
    do(table, do="undo")
    assert table.blows_since(TABLE, played) == []


def test_last_time_tells_each_viewer_in_brief_what_it_witnessed():
    table = begin(with_lurker())
    do(table, do="set", target="rat", hp=1)
    for note in ("Stand back", "Now", "Stand back"):
        do(table, who="mira", do="speak", note=note, force=True)
    do(table, do="damage", target="spider", amount=99)
    do(table, who="mira", do="attack", target="rat", dice=[8, 6])
    session = ViewerSession(table, TABLE, "en")
    assert session.recap_of_last_time() == []
    table.begin_evening(GM)
    do(table, who="mira", do="speak", note="Tonight")
    told = " ".join(line.text for line in session.recap_of_last_time())
    assert told.count("Stand back") == 1 and "rat is defeated" in told
    assert not [word for word in ("spider", "Tonight", "success", "damage", "allows") if word in told]
