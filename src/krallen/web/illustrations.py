"""The pictures of handouts and backdrops, as elements of a page."""

from nicegui import ui

from krallen.engine.handouts import BACKDROPS


def illustration(picture: str | None, token: str, description: str = "") -> ui.element:
    """Builds the image of a hash or of one of the `BACKDROPS`. None is the default backdrop."""
    picture, image = picture or BACKDROPS[0], ui.element("img").classes("kr-illustration")
    if picture in BACKDROPS:
        image.classes("kr-shipped").props["src"] = f"/static/backdrops/{picture}.svg"
    else:
        image.props["src"] = f"/api/illustrations/{picture}?t={token}"
    image.props.update(alt=description, draggable="false")
    return image
