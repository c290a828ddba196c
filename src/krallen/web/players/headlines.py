"""Whose turn it is, in the words of the players' screens."""

from krallen.table.session import ViewerSession
from krallen.views import View
from krallen.words import Text

_EXPLORING = Text("Exploring", "Erkunden")
_INITIATIVE = Text("Rolling initiative", "Initiative wird gewürfelt")
_GM = Text("The story goes on", "Die Geschichte geht weiter")


def whose_turn(game: ViewerSession) -> Text:
    """Returns the headline. Every turn of the GM's reads the same, so a lurker's does not stand out."""
    view = game.view
    if not view.round:
        return _INITIATIVE if game.rolling_initiative else _EXPLORING
    one = view.creatures.get(view.turn or "")
    if one is None or one.hero is not True:
        return _GM
    return Text("{who}'s turn", "{who} ist dran").fill(who=one.name)


def round_of(view: View) -> Text | str:
    return Text("Round {n}", "Runde {n}").fill(n=view.round) if view.round else ""
