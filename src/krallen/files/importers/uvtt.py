"""Universal VTT maps (`.dd2vtt`, `.df2vtt`, `.uvtt`). Walls keep their exact course, clipped to the map.

A light just outside the map is kept if it can shine in, and with it whatever stands in its way out there.
"""

import binascii
import re
from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from msgspec import Struct, structs

from krallen.board import DoorSpec, Layout, LightSpec
from krallen.board.layout import MAX_COORDINATE, MAX_SEGMENTS
from krallen.board.light import FURTHEST_OUTSIDE
from krallen.board.squares import MAX_EDGE
from krallen.board.terrain import FLOOR
from krallen.files.errors import FileError
from krallen.files.importers.loose import LooseJson, Notes
from krallen.files.pictures import DamagedPicture, Pictures, UnsupportedPicture
from krallen.words import Text

_Point = tuple[float, float]

_EMBEDDED_PICTURE = re.compile(r"\s*(?:data:[^,]{0,60},)?(?=iVBORw0KGg|UklGR|/9j/|R0lGOD|AAAA..Z0eXB)")
"""How PNG, WebP, JPEG, GIF, HEIC and AVIF begin in base64."""


class ImportedMap(Struct, frozen=True, kw_only=True):
    """A map. `walls` and `objects` count the segments of walls and of furniture, which are both walls in `layout`.

    Like `lights`, they count only what is on the map.
    """

    name: str
    layout: Layout
    picture: str | None
    width: int
    height: int
    walls: int
    objects: int
    lights: int
    notes: tuple[Text, ...]
    walls_without_furniture: str = ""

    def adjusted(self, *, furniture: bool = True, windows: Collection[str] = ()) -> Layout:
        """Returns the layout with these doors as shut windows, and perhaps without the outlines of furniture."""
        doors = self.layout.doors
        marked = {id: structs.replace(door, window=True, open=False) for id, door in doors.items() if id in windows}
        walls = self.layout.walls if furniture else self.walls_without_furniture
        return structs.replace(self.layout, walls=walls, doors=doors | marked)


class _Frame(NamedTuple):
    """The part of the file's plane that is the map."""

    left: float
    top: float
    width: float
    height: float

    def point(self, place: LooseJson) -> _Point | None:
        x, y = place["x"].real, place["y"].real
        # Rounding keeps a wall on the border there, whatever the subtraction does to its last digit.
        return None if x is None or y is None else (round(x - self.left, 9), round(y - self.top, 9))

    def beyond_edge(self, point: _Point) -> float:
        """Returns how far off the map a point lies; 0 or less if it is on it."""
        return max(-point[0], -point[1], point[0] - self.width, point[1] - self.height)

    def clip(self, start: _Point, end: _Point) -> tuple[_Point, _Point] | None:
        """The part of a segment that is on the map, border included, if that has any length (Liang and Barsky)."""
        run, rise = end[0] - start[0], end[1] - start[1]
        enters, leaves = 0.0, 1.0
        for origin, change, edge in ((start[0], run, self.width), (start[1], rise, self.height)):
            if change:
                near, far = sorted((-origin / change, (edge - origin) / change))
                enters, leaves = max(enters, near), min(leaves, far)
            elif not 0 <= origin <= edge:
                return None
        if (leaves - enters) * dist(start, end) < 1e-9:
            return None
        return (start[0] + enters * run, start[1] + enters * rise), (start[0] + leaves * run, start[1] + leaves * rise)


def read_map(file: LooseJson, name: str, pictures: Pictures) -> ImportedMap:
    reader = _Reader(_frame(file["resolution"]))
    width, height = ceil(reader.frame.width), ceil(reader.frame.height)
    walls = reader.polylines(file, "line_of_sight")
    objects = reader.polylines(file, "objects_line_of_sight")
    doors, lights = reader.doors(file), reader.lights(file)
    outside = reader.walls_outside()
    layout = Layout(
        map=(FLOOR * width + "\n") * height,
        walls=_as_text(walls + objects + outside),
        doors=doors,
        lights=lights,
    )
    _note_what_to_check(file, layout, bool(objects), reader.notes)
    return ImportedMap(
        name=name,
        layout=layout,
        picture=_picture(file, reader.frame, pictures, reader.notes),
        width=width,
        height=height,
        walls=sum(len(polyline) - 1 for polyline in walls),
        objects=sum(len(polyline) - 1 for polyline in objects),
        lights=len(lights) - len(reader.lights_outside),
        notes=reader.all_notes(),
        walls_without_furniture=_as_text(walls + outside),
    )


def _as_text(polylines: list[list[str]]) -> str:
    return "".join(" ".join(polyline) + "\n" for polyline in polylines)


class _Reader:
    """Takes a file's walls, doors and lights onto the map, and counts those that it cannot take."""

    def __init__(self, frame: _Frame) -> None:
        self.frame = frame
        self.notes = Notes()
        self.lights_outside: list[_Point] = []
        """Where the lights are that may shine in."""
        self._cut_off: list[tuple[_Point, _Point]] = []
        """The parts of walls and closed doors that are off the map."""
        self._segments = 0
        self._unreadable: Counter[str] = Counter()
        self._outside: Counter[str] = Counter()

    def polylines(self, file: LooseJson, key: str) -> list[list[str]]:
        kept: list[list[str]] = []
        for polyline in self._entries(file, key):
            points = [self.frame.point(place) for place in polyline]
            if None in points or not isinstance(polyline.raw, list):
                self._unreadable[key] += 1
            for start, end in pairwise(points):
                if start and end and (ends := self._on_map(start, end, key)):
                    if kept and kept[-1][-1] == ends[0]:
                        kept[-1].append(ends[1])
                    else:
                        kept.append(list(ends))
                    self._count_segments(1)
        return kept

    def doors(self, file: LooseJson) -> dict[str, DoorSpec]:
        doors: dict[str, DoorSpec] = {}
        for portal in self._entries(file, "portals"):
            bounds = [self.frame.point(place) for place in portal["bounds"]]
            start, end = bounds if len(bounds) == 2 else (None, None)
            is_open = portal["closed"].raw is False
            if not (start and end and start != end):
                self._unreadable["portals"] += 1
            elif (ends := self._on_map(start, end, "portals", is_open)) and ends[0] != ends[1]:
                doors[f"door{len(doors) + 1}"] = DoorSpec(line=" ".join(ends), open=is_open)
                _check_count(len(doors), Text("doors", "Türen"))
        return doors

    def lights(self, file: LooseJson) -> dict[str, LightSpec]:
        lights: dict[str, LightSpec] = {}
        for light in self._entries(file, "lights"):
            at, reach = self.frame.point(light["position"]), light["range"].real
            if at is None or reach is None or reach < 0:
                self._unreadable["lights"] += 1
            elif self.frame.beyond_edge(at) > max(0, min(reach - 0.5, FURTHEST_OUTSIDE)):
                self._outside["lights"] += 1
            else:
                if self.frame.beyond_edge(at) > 0:
                    self.lights_outside.append(at)
                lights[f"light{len(lights) + 1}"] = LightSpec(_written(at), round(min(reach, MAX_COORDINATE), 4))
                _check_count(len(lights), Text("lights", "Lichter"))
        return lights

    def walls_outside(self) -> list[list[str]]:
        """Returns what may stand between a light outside and the map. Ask this last."""
        furthest = max(map(self.frame.beyond_edge, self.lights_outside), default=0)
        if not furthest:
            return []
        margin = ceil(furthest)
        wider = _Frame(0, 0, self.frame.width + 2 * margin, self.frame.height + 2 * margin)
        parts = (wider.clip(*((x + margin, y + margin) for x, y in part)) for part in self._cut_off)
        kept = [[_written((x - margin, y - margin)) for x, y in part] for part in parts if part]
        self._count_segments(len(kept))
        return kept

    def all_notes(self) -> tuple[Text, ...]:
        if self.lights_outside:
            self.notes.add(
                "Lights beyond the edge that shine in unless a wall is in the way: {count}.",
                "Lichter jenseits des Rands, die hereinscheinen, wenn keine Wand im Weg ist: {count}.",
                count=len(self.lights_outside),
            )
        for key, count in self._outside.items():
            self.notes.add(
                "{what} outside the map, left out: {count}.",
                "{what} außerhalb der Karte, weggelassen: {count}.",
                what=_CALLED[key],
                count=count,
            )
        for key, count in self._unreadable.items():
            self.notes.add(
                "{what} that could not be read (“{key}”): {count}.",
                "{what}, die nicht lesbar waren („{key}“): {count}.",
                what=_CALLED[key],
                key=key,
                count=count,
            )
        return self.notes.all()

    def _entries(self, file: LooseJson, key: str) -> LooseJson:
        if file[key] and not isinstance(file[key].raw, list | dict):
            self._unreadable[key] += 1
        return file[key]

    def _count_segments(self, more: int) -> None:
        self._segments += more
        _check_count(self._segments, Text("wall segments", "Wandstücke"))

    def _on_map(self, start: _Point, end: _Point, key: str, is_open: bool = False) -> tuple[str, str] | None:
        clipped = self.frame.clip(start, end)
        if not is_open:
            rest = [(start, clipped[0]), (clipped[1], end)] if clipped else [(start, end)]
            self._cut_off += [part for part in rest if dist(*part) > 1e-6]
        if clipped:
            return _written(clipped[0]), _written(clipped[1])
        if start != end:
            self._outside[key] += 1
        return None


_CALLED = {
    "line_of_sight": Text("Walls", "Wände"),
    "objects_line_of_sight": Text("Outlines of objects", "Umrisse von Gegenständen"),
    "portals": Text("Doors", "Türen"),
    "lights": Text("Lights", "Lichter"),
}


def _frame(resolution: LooseJson) -> _Frame:
    width, height = (round(resolution["map_size"][axis].real or 0, 3) for axis in "xy")
    if width <= 0 or height <= 0:
        raise FileError(
            Text(
                "The map does not say how large it is (resolution.map_size).",
                "Die Karte gibt ihre Größe nicht an (resolution.map_size).",
            )
        )
    if max(width, height) > MAX_EDGE:
        reason = Text(
            "The map has {width:g} × {height:g} squares; {limit} × {limit} is the most.",
            "Die Karte hat {width:g} × {height:g} Felder; mehr als {limit} × {limit} geht nicht.",
        )
        raise FileError(reason.fill(width=width, height=height, limit=MAX_EDGE))
    return _Frame(resolution["map_origin.x"].real or 0, resolution["map_origin.y"].real or 0, width, height)


def _check_count(count: int, what: Text) -> None:
    if count > MAX_SEGMENTS:
        reason = Text("The map has more than {limit} {what}.", "Die Karte hat mehr als {limit} {what}.")
        raise FileError(reason.fill(limit=MAX_SEGMENTS, what=what))


def _written(point: _Point) -> str:
    """Returns a point as a layout writes it, as fine as the board measures."""
    return ",".join(f"{along:z.4f}".rstrip("0").rstrip(".") for along in point)


def _picture(file: LooseJson, frame: _Frame, pictures: Pictures, notes: Notes) -> str | None:
    image = file["image"].raw
    if not file["image"]:
        notes.add("The file has no picture.", "Die Datei enthält kein Bild.")
        return None
    if not (isinstance(image, str) and (embedded := _EMBEDDED_PICTURE.match(image))):
        notes.add(
            "The file holds no picture, only “{name}”, which was not opened. Add the picture in the editor.",
            "Die Datei enthält kein Bild, nur „{name}“; das wurde nicht geöffnet. Füge das Bild im Editor hinzu.",
            name=file["image"].text[:80],
        )
        return None
    columns, rows = ceil(frame.width), ceil(frame.height)
    # Pictures are often scaled down after the export, so the stated scale is used only where squares are cut off.
    scale = None if (columns, rows) == (frame.width, frame.height) else file["resolution.pixels_per_grid"].real
    try:
        picture = pictures.store(binascii.a2b_base64(image[embedded.end() :].encode() + b"=="), columns, rows, scale)
    except UnsupportedPicture:
        notes.add(
            "The picture is HEIC or AVIF, and was left out. Export the map again with a PNG, JPEG or WebP picture.",
            "Das Bild ist HEIC oder AVIF und wurde weggelassen. Exportiere die Karte neu, mit PNG, JPEG oder WebP.",
        )
        return None
    except (binascii.Error, UnicodeError, DamagedPicture):
        notes.add("The picture is damaged and was left out.", "Das Bild ist beschädigt und wurde weggelassen.")
        return None
    info = pictures.info(picture)
    if not 0.98 < info.width * frame.height / (info.height * frame.width) < 1.02:
        notes.add(
            "The picture has another shape than the map. Check in the editor that the grid fits.",
            "Das Bild hat eine andere Form als die Karte. Prüfe im Editor, ob das Raster passt.",
        )
    return picture


def _note_what_to_check(file: LooseJson, layout: Layout, has_objects: bool, notes: Notes) -> None:
    if not layout.walls:
        notes.add("The map has no walls.", "Die Karte hat keine Wände.")
    if has_objects:
        notes.add(
            "The outlines of furniture and pillars became walls: they block sight and movement.",
            "Die Umrisse von Möbeln und Säulen sind jetzt Wände: Sie versperren Sicht und Weg.",
        )
    if opened := sum(door.open for door in layout.doors.values()):
        notes.add(
            "Open doors: {count}. The format does not tell doors from windows, so some may be windows.",
            "Offene Türen: {count}. Das Format unterscheidet Türen nicht von Fenstern; es können also Fenster sein.",
            count=opened,
        )
    ambient = re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", file["environment.ambient_light"].text.lower())
    if layout.lights or (ambient and max(bytes.fromhex(ambient[1])) < 0xC0):
        notes.add(
            "The whole map is brightly lit. Lights matter once you paint dim light or darkness in the editor.",
            "Die ganze Karte ist hell. Lichter wirken erst, wenn du im Editor Dämmerlicht oder Dunkelheit malst.",
        )
