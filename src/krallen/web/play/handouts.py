"""What handouts are called, on the GM's screen and on the players'."""

from krallen.engine.handouts import Handout
from krallen.words import Text

LAST_TIME = Text("Last time", "Letztes Mal")

_A_PICTURE = Text("A picture", "Ein Bild")
_LONGEST_TITLE = 40


def title_of(handout: Handout | None) -> Text | str:
    """Returns its name, or else how its text begins. None is the story of last time."""
    if handout is None:
        return LAST_TIME
    words = " ".join(handout.text.split())
    return handout.name or (f"{words[:_LONGEST_TITLE]}…" if words[_LONGEST_TITLE:] else words) or _A_PICTURE
