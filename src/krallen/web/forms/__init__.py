"""Forms for creatures, which the Prepare screen and the GM's screen share. Each opens a dialog of its own."""

from krallen.web.forms.file_chooser import FileChooser
from krallen.web.forms.running import add_creatures, edit_creature, reopen_forms
from krallen.web.forms.sheet import edit_sheet

__all__ = ["FileChooser", "add_creatures", "edit_creature", "edit_sheet", "reopen_forms"]
