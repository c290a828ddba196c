"""What views show in place of a map."""

from krallen.engine.fight import Fight
from krallen.engine.view_fields import SceneField


def _backdrop(fight: Fight, *_: object) -> str | None:
    return fight.scene.backdrop if fight.board is None else None


BACKDROP: SceneField[str] = SceneField("backdrop", _backdrop, _backdrop)
