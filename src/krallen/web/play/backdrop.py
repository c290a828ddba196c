"""The picture that stands in for a map."""

from krallen.rules.backdrop import BACKDROP
from krallen.web.illustrations import illustration
from krallen.web.play.parts import Redrawn, flag
from krallen.web.session import PageSession


class Backdrop(Redrawn[str | None]):
    def __init__(self, session: PageSession) -> None:
        super().__init__(lambda picture: illustration(picture, session.token))
        self._session = session
        self.classes("kr-backdrop")

    def refresh(self) -> None:
        game = self._session.game
        self.visible = game.map is None
        if self.visible:
            self.show(BACKDROP.of(game.view))
            flag(self, "data-fight", bool(game.view.round))
