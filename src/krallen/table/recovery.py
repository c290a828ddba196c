"""Finding the newest whole state of a damaged game, in its file or among its backups. It changes neither."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import structs

from krallen.files.errors import FileError
from krallen.files.pictures import Pictures
from krallen.table import database, sqlite_logs
from krallen.table.backups import backups_of
from krallen.table.database import explained, storage_error
from krallen.table.errors import Damaged, StorageError
from krallen.table.game_state import GameState
from krallen.table.journal import Journal
from krallen.table.private_records import decoded
from krallen.table.records import Digest, Head
from krallen.table.viewers import key_of, with_tokens
from krallen.views import GM
from krallen.words import Text

_NOTHING_WHOLE = Text(
    "Neither {file} nor a backup of it holds a whole state of a game.",
    "Weder {file} noch eine Sicherung davon enthält einen heilen Spielstand.",
)
_FROM_FILE = Text(
    "The newest whole state is step {step}, from the game's own file.",
    "Der neueste heile Stand ist Schritt {step}, aus der Datei des Spiels selbst.",
)
_FROM_BACKUP = Text(
    "The newest whole state is step {step}, from the backup of {made}.",
    "Der neueste heile Stand ist Schritt {step}, aus der Sicherung vom {made}.",
)
_NOTHING_LOST = Text("Nothing is lost.", "Nichts ist verloren.")
_LAST_STEP = Text("The last step is lost.", "Der letzte Schritt ist verloren.")
_LAST_STEPS = Text("The last {n} steps are lost.", "Die letzten {n} Schritte sind verloren.")
_ANY_LATER = Text("Whatever was played after it is lost.", "Was danach gespielt wurde, ist verloren.")
_HEAD = Text(
    "The file no longer says where the game stood. Steps that were undone may be back, and later ones may be lost.",
    "Die Datei sagt nicht mehr, wo das Spiel stand. "
    "Zurückgenommene Schritte können wieder da sein, und spätere können fehlen.",
)
_LINKS = Text(
    "The players need new links, and the table's settings are the usual ones.",
    "Die Runde braucht neue Links, und die Einstellungen des Tisches sind die üblichen.",
)
_WAITING = Text(
    "The command that was waiting for an answer is lost.", "Der Befehl, der auf eine Antwort wartete, ist verloren."
)
_GAPS = Text(
    "Damaged steps, which are missing from the story or which undo skips: {steps}.",
    "Beschädigte Schritte, die in der Geschichte fehlen oder beim Zurücknehmen übersprungen werden: {steps}.",
)
_PICTURES = Text("A picture is lost, or several.", "Ein Bild ist verloren, oder mehrere.")
_PRIVATE = Text(
    "A player's latest notes or messages are lost.", "Die neuesten Notizen oder Nachrichten einer Person sind verloren."
)
_STEPS_NAMED = 10


class Recovery(NamedTuple):
    """A sound game in memory, whose journal is to be closed."""

    journal: Journal
    title: str
    account: list[Text]
    """Sentences that say where it comes from and what is lost."""


class _Remains(NamedTuple):
    """What is whole in one file."""

    journal: Journal
    head: Head
    stored: Head | None
    """The file's own head, if that can be read."""
    losses: list[Text]

    @property
    def progress(self) -> tuple[int, bool]:
        """Unlike the number of a step, the GM's revision rises with an undo too."""
        return self.head.revisions.get(key_of(GM), 0), self.stored is not None


def recover(path: Path, data: Path) -> Recovery:
    """Looks at a game's file, and at its backups in the data folder. Raises `StorageError` if nothing is whole."""
    parts: dict[Digest, bytes] = {}
    backup, made = _newest_backup(path, data, parts)
    own, stored = None, None
    if path.exists() or backup is None:
        with closing(_read(path)) as source:
            stored = _head_of(source)
            if stored is None and database.is_newer(path):
                raise storage_error(database.NEWER, path)
            own = _salvage(source, parts, backup and backup.stored)
    if own is not None and (backup is None or own.progress >= backup.progress):
        best, other, origin = own, backup, _FROM_FILE.fill(step=own.head.step)
    elif backup is not None:
        best, other, origin = backup, own, _from_backup(backup.head.step, made)
    else:
        raise storage_error(_NOTHING_WHOLE, path)
    if other is not None:
        other.journal.close()
    losses = best.losses + _keep_newest_private(best.journal, parts, stored)
    if stored is not None and (lost := stored.step - best.head.step) > 0:
        losses = [_LAST_STEP if lost == 1 else _LAST_STEPS.fill(n=lost), *losses]
    elif best is backup:
        losses = [_ANY_LATER, *losses]
    return Recovery(best.journal, best.head.title, [origin, *(losses or [_NOTHING_LOST])])


def gaps_in_words(steps: list[int]) -> Text:
    return _GAPS.fill(steps=", ".join(map(str, steps[:_STEPS_NAMED])) + " …" * (len(steps) > _STEPS_NAMED))


def _keep_newest_private(journal: Journal, parts: dict[Digest, bytes], stored: Head | None) -> list[Text]:
    """Gives each player the newest whole record among all parts, unless the game's own head says that there is none."""
    records = {digest: record for digest, data in parts.items() if (record := decoded(data))}
    newest = {records[digest].hero: digest for digest in sorted(records, key=lambda digest: records[digest].saves)}
    if stored is not None:
        found = {hero: digest if digest in records else newest.get(hero) for hero, digest in stored.private.items()}
        newest = {hero: digest for hero, digest in found.items() if digest is not None}
    kept = {digest: parts[digest] if digest in newest.values() else None for digest in records}
    journal.write(structs.replace(journal.head(), private=newest), parts=kept)
    if records:
        journal.compact()
    return [_PRIVATE] if stored is not None and stored.private != newest else []


def _from_backup(step: int, made: float) -> Text:
    moment = datetime.fromtimestamp(made)
    return _FROM_BACKUP.fill(step=step, made=Text(f"{moment:%Y-%m-%d, %H:%M}", f"{moment:%d.%m.%Y, %H:%M} Uhr"))


def _newest_backup(path: Path, data: Path, parts: dict[Digest, bytes]) -> tuple[_Remains | None, float]:
    """Returns what is whole in the backup that has come furthest, and when that was made."""
    best, made = None, 0.0
    for backup in backups_of(data, path):
        with suppress(StorageError), closing(_read(backup.path)) as source:
            if (remains := _salvage(source, parts, None)) is None:
                continue
            if best is None or remains.progress > best.progress:
                best, made = remains, backup.made
            if remains.head == remains.stored:
                break
    return best, made


def _read(path: Path) -> Journal:
    """Returns a file as a journal in memory, even if its header is damaged or its end is cut off."""
    content = None
    with suppress(StorageError):
        content = sqlite_logs.settled_content(path)
    if not path.exists():
        raise storage_error(database.MISSING, path)
    with explained(path):
        return Journal(database.load(database.with_sound_header(content or path.read_bytes()), path), path)


def _head_of(journal: Journal) -> Head | None:
    with suppress(Damaged):
        return journal.head()
    return None


def _salvage(source: Journal, parts: dict[Digest, bytes], earlier: Head | None) -> _Remains | None:
    """Copies what is whole, and finds its newest state.

    `parts` gathers those of all files, since a digest means the same in each. `earlier` stands in for a lost head.
    """
    stored, copy, losses = _head_of(source), Journal.create(), list[Text]()
    last_step = source.last_stored_step() if stored is None else stored.last_step
    parts |= source.parts()
    gaps = copy.fill_from(source, last_step, parts, _whole_pictures(source, losses))
    for head in _heads_to_try(copy, stored, earlier, last_step):
        with suppress(Damaged):
            copy.write(head)
            viewers = list(GameState.resume(copy).viewers.values())
            copy.write(head := structs.replace(head, seating=with_tokens(head.seating, viewers)))
            break
    else:
        copy.close()
        return None
    if stored is None:
        losses += [_HEAD] if earlier else [_HEAD, _LINKS]
    elif stored.pending and not head.pending:
        losses.append(_WAITING)
    if gaps := sorted({*gaps, *_without_parts(copy, parts, last_step)}.intersection(range(head.last_step + 1))):
        losses.append(gaps_in_words(gaps))
    return _Remains(copy, head, stored, losses)


def _heads_to_try(journal: Journal, stored: Head | None, earlier: Head | None, last_step: int) -> Iterator[Head]:
    """Yields the stored head, and then one for each step from there back to the first, if its fight can be read."""
    if stored is not None:
        yield stored
    for step in range(last_step if stored is None else stored.step, -1, -1):
        try:
            fight = journal.unpack(journal.state(step))
        except Damaged:
            continue
        head = stored or earlier or Head(title=fight.scene.title, played=time.time(), seed=fight.seed)
        yield Head(
            title=head.title,
            played=head.played,
            seed=head.seed,
            step=step,
            last_step=step,
            revisions=_revisions_at(journal, step),
            preferences=head.preferences,
            shown=tuple(structs.replace(one, to=frozenset()) for one in head.shown),
            seating=structs.replace(head.seating, taking_back=()),
        )


def _revisions_at(journal: Journal, step: int) -> dict[str, int]:
    """Returns the revision at which each viewer last heard of a step, up to this one."""
    revisions: dict[str, int] = {}
    for number in range(step + 1):
        if (audience := journal.report_and_audience(number)[1]) is None:
            revisions[key_of(GM)] = revisions.get(key_of(GM), -1) + 1
        else:
            revisions |= {key: told[-1][0] for key, told in audience.told.items()}
    return revisions


def _without_parts(journal: Journal, parts: dict[Digest, bytes], last_step: int) -> Iterator[int]:
    """Yields the steps whose scene, charts or campaign are lost."""
    whole_scenes: set[Digest] = set()
    for number in range(last_step + 1):
        try:
            state = journal.state(number)
            journal.campaign(state)
            if state.scene not in whole_scenes:
                journal.scene(state.scene)
                whole_scenes.add(state.scene)
        except Damaged:
            yield number
        else:
            if any(digest not in parts for digest in (state.charts or {}).values()):
                yield number


def _whole_pictures(source: Journal, losses: list[Text]) -> Iterator[tuple[str, bytes]]:
    """Yields the pictures of an exported game, up to the first that is damaged, which adds to the `losses`."""
    try:
        for packed in source.pictures():
            with TemporaryDirectory() as folder:
                yield Pictures(Path(folder)).unpack(packed or b""), packed
    except (Damaged, FileError):
        losses.append(_PICTURES)
