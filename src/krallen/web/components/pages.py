"""A long text on a screen that nobody can scroll."""

from nicegui import ui


class Pages(ui.element, component="js/pages.js"):
    """Shows its children a page at a time, and turns the pages by itself."""
