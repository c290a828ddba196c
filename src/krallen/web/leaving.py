"""Sending the browser to another page, once.

A page goes on hearing news and clicks until the next one has arrived. Each further order to leave would start that
load anew, so a slow phone at a busy table would never get there.
"""

import json

from nicegui import ui

_LEAVING = "leaving"


def is_leaving() -> bool:
    return _LEAVING in ui.context.client.storage


def go_to(address: str) -> None:
    _leave(f"location.assign({json.dumps(address)})")


def replace_with(address: str) -> None:
    """Goes there without leaving the present page in the browser's history."""
    _leave(f"location.replace({json.dumps(address)})")


def reload() -> None:
    _leave("location.reload()")


def _leave(script: str) -> None:
    if not is_leaving():
        ui.context.client.storage[_LEAVING] = True
        ui.run_javascript(script)
