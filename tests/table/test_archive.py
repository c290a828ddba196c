"""Backing up everything, and restoring it."""

import io
import json
import random
import stat
import warnings
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from PIL import Image
from typer.testing import CliRunner

from krallen.cli import app
from krallen.files.errors import FileError
from krallen.files.library import Library
from krallen.games.kuk.sheet import KukSheet
from krallen.table import GameStore, StorageError
from krallen.table.archive import back_up_everything, restore_everything
from krallen.table.backups import back_up
from krallen.views import GM, TABLE
from tests.table.games import do
from tests.table.test_game_store import played, tamper

MANIFEST = "krallen-backup.json"
SAVED = Path(__file__).parent / "saved" / "backup-1.zip"
RULES = '{"house_rules": {"stealth": false}}'


def fill(store):
    """A game, a creature with a portrait, a map picture and house rules. Gives the game's id."""
    picture = io.BytesIO()
    Image.new("RGB", (16, 16), "green").save(picture, "PNG")
    store.pictures.store(picture.getvalue(), 2, 2)
    portrait = store.pictures.store_portrait(picture.getvalue())
    Library(store.folder / "library").creatures.save("Toad", KukSheet(side="foes", hp=3, portrait=portrait), "kuk")
    (store.folder / "habits.json").write_text(RULES)
    return played(store)[0]


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def own_creatures(folder):
    return [item for item in Library(folder / "library").creatures.search("en") if not item.stock]


def said(result):
    return [line.en for line in result.lines]


def test_everything_arrives_from_a_game_being_played_but_no_link(store, tmp_path):
    id, file, new = fill(store), tmp_path / "all.zip", tmp_path / "new"
    with closing(store.open(id)) as table:
        view, secrets = do(table, who="mira", do="end_turn"), (table.seats.token(TABLE), store.gm_token())
        back_up_everything(store.folder, file)
    restore_everything(file, new, "en")
    with closing(GameStore(new).open(id)) as table:
        assert table.json(GM) == view
        assert table.seats.token(TABLE) not in (*secrets, None)
    assert secrets[1].encode() not in file.read_bytes()
    assert own_creatures(new) == own_creatures(store.folder)
    assert files(new / "pictures") == files(store.folder / "pictures")
    assert json.loads((new / "habits.json").read_text()) == json.loads(RULES)


def test_the_saved_archive_of_format_1_restores(tmp_path):
    assert said(restore_everything(SAVED, tmp_path, "en")) == [
        "Restored: 1 game, 1 library entry and 2 pictures.",
        "The house rules are restored.",
    ]
    assert [(game.title, game.steps) for game in GameStore(tmp_path).games()] == [("Duel", 1)]
    (toad,) = own_creatures(tmp_path)
    assert toad.content.portrait in GameStore(tmp_path).pictures


@pytest.mark.parametrize("name", [None, "Meine Runde", "con"])
def test_restoring_what_is_there_changes_nothing(store, tmp_path, name):
    id = fill(store)
    store.file_of(id).rename(store.file_of(name or id))
    back_up_everything(store.folder, tmp_path / "all.zip")
    store.open(name or id).close()
    before = files(store.folder)
    assert said(restore_everything(tmp_path / "all.zip", store.folder, "en")) == [
        "Already here: 1 game, 1 library entry and 2 pictures.",
        "The house rules are the same as yours.",
    ]
    assert files(store.folder) == before


def test_what_differs_is_kept_side_by_side_once(store):
    restore_everything(SAVED, store.folder, "en")
    with closing(store.open(store.latest().id)) as table:
        do(table, who="mira", do="end_turn")
    Library(store.folder / "library").creatures.save(
        "Toad", KukSheet(side="foes", hp=9), "kuk", own_creatures(store.folder)[0].id
    )
    (store.folder / "habits.json").write_text('{"house_rules": {}}')
    before = files(store.folder)
    result = restore_everything(SAVED, store.folder, "en")
    assert result.side_by_side == ["Duel (from the backup)", "Toad (from the backup)"]
    assert result.unused_house_rules == {"stealth": False}
    after = files(store.folder)
    assert after.items() > before.items()
    assert [(game.title, game.steps) for game in store.games()] == [("Duel", 2), ("Duel (from the backup)", 1)]
    assert [item.content.hp for item in own_creatures(store.folder)] == [9, 3]
    restore_everything(SAVED, store.folder, "de")
    assert files(store.folder) == after


def test_a_game_that_has_been_damaged_since_is_restored_beside_it(store):
    restore_everything(SAVED, store.folder, "en")
    tamper(store.file_of(store.latest().id), "UPDATE parts SET data = x'00'")
    assert restore_everything(SAVED, store.folder, "en").side_by_side == ["Duel (from the backup)"]


def test_a_restored_game_never_takes_the_place_of_a_deleted_one(store):
    restore_everything(SAVED, store.folder, "en")
    store.delete(id := store.latest().id)
    restore_everything(SAVED, store.folder, "en")
    store.restore(id)
    assert [game.title for game in store.games()] == ["Duel", "Duel"]


def test_a_damaged_game_goes_in_as_its_backup_or_is_named_as_left_out(store, tmp_path):
    (id, saved), (_, lost) = played(store), played(store)
    back_up(store.folder, saved)
    tamper(saved, "UPDATE head SET data = x'00'")
    lost.write_bytes(b"rot")
    told = " ".join(warning.en for warning in back_up_everything(store.folder, tmp_path / "all.zip").warnings)
    assert "“Duel” cannot be read, so its automatic backup" in told
    assert f"Left out: {lost}" in told
    restore_everything(tmp_path / "all.zip", tmp_path / "new", "en")
    assert [(game.id, game.error) for game in GameStore(tmp_path / "new").games()] == [(id, None)]


def test_a_game_with_a_damaged_old_step_is_restored(store, tmp_path):
    id, path = played(store)
    tamper(path, "UPDATE steps SET report = x'00' WHERE number = 0")
    back_up_everything(store.folder, tmp_path / "all.zip")
    restore_everything(tmp_path / "all.zip", tmp_path / "new", "en")
    assert GameStore(tmp_path / "new").ids() == {id}


def test_a_backup_replaces_only_a_backup(store, tmp_path):
    _, game = played(store)
    before = game.read_bytes()
    with pytest.raises(StorageError, match="not a backup"):
        back_up_everything(store.folder, game)
    assert game.read_bytes() == before
    (tmp_path / "all.zip").write_bytes(SAVED.read_bytes())
    with pytest.raises(StorageError, match="no data folder"):
        back_up_everything(tmp_path / "typo", tmp_path / "all.zip")
    assert said(back_up_everything(store.folder, tmp_path / "all.zip")) == ["Backed up: 1 game."]


def altered(extra=(), *, format=1, listed=None):
    """The saved archive with more members, which its manifest vouches for."""
    with ZipFile(SAVED) as saved:
        members = [(name, saved.read(name)) for name in saved.namelist() if name != MANIFEST] + list(extra)
    digests = {getattr(name, "filename", name): sha256(content).hexdigest() for name, content in members}
    with ZipFile(result := io.BytesIO(), "w", ZIP_DEFLATED) as archive, warnings.catch_warnings(action="ignore"):
        for name, content in members:
            archive.writestr(name, content)
        archive.writestr(MANIFEST, json.dumps({"format": format, "files": digests | (listed or {})}))
    return result.getvalue()


def member(**fields):
    info = ZipInfo("games/a.krallen")
    for key, value in fields.items():
        setattr(info, key, value)
    return info


ITEM = f"library/maps/{'a' * 16}.json"
FOREIGN = [
    *("../out", "/out", "games/../../out.krallen", "games\\..\\a.krallen", "C:/a", "games/a.krallen:x", "gm-token"),
    *("games/con.krallen", "games/A.krallen", "games/a.krallen.", "games/a.krallen-wal", "games/\x1b[2J.krallen"),
]
BAD = {
    **{name: (lambda name=name: altered([(name, b"x")]), "does not belong") for name in FOREIGN},
    "link": (lambda: altered([(member(external_attr=(stat.S_IFLNK | 0o777) << 16), b"..")]), "is a link"),
    "bzip2": (lambda: altered([(member(compress_type=ZIP_BZIP2), b"x")]), "unusual way"),
    "bomb": (lambda: altered([("games/a.krallen", bytes(25_000_000))]), "far more"),
    "twice": (lambda: altered([("habits.json", b"{}")]), "twice"),
    "cut short": (lambda: SAVED.read_bytes()[:-1], "cut short"),
    "empty": (lambda: b"", "not a backup"),
    "another zip": (SAVED.with_name("folder-1.zip").read_bytes, "not a backup"),
    "newer": (lambda: altered(format=2), "newer version"),
    "missing": (lambda: altered(listed={ITEM: "0"}), "is missing"),
    "changed": (lambda: altered(listed={"habits.json": "0"}), "is damaged"),
    "no game": (lambda: altered([("games/a.krallen", b"x" * 200)]), "games/a.krallen is not a saved game"),
    "no map": (lambda: altered([(ITEM, b'{"format": 1}')]), "damaged"),
    "newer map": (lambda: altered([(ITEM, b'{"format": 2}')]), "newer version"),
    "no picture": (lambda: altered([(f"pictures/{sha256(b'x').hexdigest()}", b"x")]), "cannot be used"),
    "another picture": (lambda: altered([(f"pictures/{'0' * 64}", b"x")]), "is damaged"),
}


@pytest.mark.parametrize("case", BAD, ids=ascii)
def test_a_bad_archive_is_refused_whole_with_its_cause(tmp_path, case):
    content, cause = BAD[case]
    (tmp_path / "bad.zip").write_bytes(content())
    with pytest.raises(FileError, match=f"{cause}.*Nothing was restored") as refusal:
        restore_everything(tmp_path / "bad.zip", tmp_path / "data", "en")
    assert str(refusal.value).isprintable()
    assert [path.name for path in tmp_path.iterdir()] == ["bad.zip"]


def test_a_flipped_bit_is_refused_or_harmless(tmp_path):
    whole, chance = SAVED.read_bytes(), random.Random(1)
    for number in range(40):
        content = bytearray(whole)
        content[-chance.randint(1, 1500)] ^= 1 << chance.randrange(8)
        (tmp_path / "bad.zip").write_bytes(content)
        try:
            assert restore_everything(tmp_path / "bad.zip", tmp_path / str(number), "en").added.total() == 4
        except FileError:
            assert not (tmp_path / str(number)).exists()


def test_the_commands(store, tmp_path):
    def run(command, file, data):
        result = CliRunner().invoke(
            app, [command, str(tmp_path / file), "--data", str(tmp_path / data), "--lang", "de"]
        )
        return result.exit_code, result.stdout

    played(store)
    assert run("backup", "all.zip", "data") == (0, "Gesichert: 1 Spiel.\n")
    assert run("restore", "all.zip", "new") == (0, "Wiederhergestellt: 1 Spiel.\n")
    assert run("restore", "none.zip", "new") == run("backup", "no/folder.zip", "data") == (2, "")
