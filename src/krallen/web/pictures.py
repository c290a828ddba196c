"""Pictures: their routes, and their addresses for a page. Each viewer gets only what it has seen or is shown."""

import zlib
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from krallen.board import Drawing, square_at
from krallen.files.errors import FileError
from krallen.files.pictures import MEDIA_TYPE, NoSuchPicture, PictureInfo
from krallen.rules.backdrop import BACKDROP
from krallen.table import Table
from krallen.views import GM, Viewer
from krallen.views.perspective import Perspective
from krallen.web.components import Tile
from krallen.web.host import Host


def map_tiles(host: Host, seen: Perspective, token: str) -> list[Tile]:
    """Returns the picture under the map, as far as the viewer has explored it."""
    picture, drawing = seen.picture, seen.map
    if picture is None or drawing is None or picture not in host.pictures:
        return []
    if seen.viewer == GM:
        return picture_tiles(host, picture)
    info, tiles = host.pictures.info(picture), []
    for x, y in _tiles_of(info):
        columns, rows = info.squares_of(x, y)
        unknown = bytes(
            one == " " for row in drawing.rows[rows.start : rows.stop] for one in row[columns.start : columns.stop]
        )
        if not all(unknown):
            version = zlib.crc32(picture.encode() + unknown)
            tiles.append(_tile(info, x, y, f"/api/map/tiles/{x}/{y}?t={token}&v={version}"))
    return tiles


def picture_tiles(host: Host, picture: str) -> list[Tile]:
    """Returns the tiles of any stored map picture. Only for the GM's pages."""
    info = host.pictures.info(picture)
    return [_tile(info, x, y, f"/api/pictures/{picture}/{x}/{y}?t={host.gm_token}") for x, y in _tiles_of(info)]


def preview_url(host: Host, picture: str) -> str:
    """Returns the address of the uncut picture, for fitting the grid. Only for the GM's pages."""
    return f"/api/pictures/{picture}?t={host.gm_token}"


def picture_routes(host: Host, identify: Callable[[Request, str], Viewer]) -> list[Route]:
    """Returns the routes. An image cannot send a header, so they also take the token as `?t=`."""

    def viewer_of(request: Request) -> Viewer:
        return identify(request, request.query_params.get("t", ""))

    async def map_tile(request: Request) -> Response:
        viewer, table, (x, y) = viewer_of(request), host.table, request.path_params.values()
        if (
            table is None
            or (picture := table.fight(viewer).scene.picture) is None
            or not (drawing := table.map(viewer))
        ):
            raise HTTPException(404)

        def masked() -> bytes:
            explored = None if viewer == GM else _explored(drawing, *host.pictures.info(picture).squares_of(x, y))
            return host.pictures.tile(picture, x, y, explored)

        return await _image(masked, lasting="v" in request.query_params)

    async def stored(request: Request) -> Response:
        if viewer_of(request) != GM:
            raise HTTPException(403)
        picture, *place = request.path_params.values()
        return await _image(lambda: host.pictures.tile(picture, *place) if place else host.pictures.preview(picture))

    async def portrait(request: Request) -> Response:
        viewer, table, picture = viewer_of(request), host.table, request.path_params["picture"]
        if viewer != GM and table is not None:
            sheets = table.fight(viewer).scene.creatures
            if not any(sheets[id].portrait == picture for id in table.view(viewer).creatures):
                raise HTTPException(404)
        return await _image(lambda: host.pictures.portrait(picture))

    async def illustration(request: Request) -> Response:
        viewer, table, picture = viewer_of(request), host.table, request.path_params["picture"]
        if viewer != GM and (table is None or picture not in _illustrations_for(table, viewer)):
            raise HTTPException(404)
        # A player's browser keeps no copy of what the GM may take down.
        return await _image(lambda: host.pictures.illustration(picture), lasting=viewer == GM)

    return [
        Route("/map/tiles/{x:int}/{y:int}", map_tile),
        Route("/pictures/{picture}", stored),
        Route("/pictures/{picture}/{x:int}/{y:int}", stored),
        Route("/portraits/{picture}", portrait),
        Route("/illustrations/{picture}", illustration),
    ]


def _illustrations_for(table: Table, viewer: Viewer) -> set[str | None]:
    return {BACKDROP.of(table.view(viewer)), *(handout.picture for handout in table.showing.to(viewer) if handout)}


async def _image(read: Callable[[], bytes], *, lasting: bool = True) -> Response:
    try:
        data = await run_in_threadpool(read)
    except (NoSuchPicture, FileError):
        raise HTTPException(404) from None
    return Response(data, media_type=MEDIA_TYPE, headers={"Cache-Control": "private, max-age=86400"} if lasting else {})


def _explored(drawing: Drawing, columns: range, rows: range) -> set[int]:
    return {square_at(x, y) for y in rows for x in columns if y < drawing.height and drawing.rows[y][x : x + 1].strip()}


def _tiles_of(info: PictureInfo) -> list[tuple[int, int]]:
    return [(x, y) for y in range(info.tiles_down) for x in range(info.tiles_across)]


def _tile(info: PictureInfo, x: int, y: int, url: str) -> Tile:
    columns, rows = info.squares_of(x, y)
    return Tile(url, columns.start, rows.start, len(columns), len(rows))
