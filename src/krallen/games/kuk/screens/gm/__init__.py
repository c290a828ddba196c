"""K&K's dialogs, panels and buttons on the GM's screen."""
