"""What a browser remembers besides the GM's token. The server sets it: Safari drops a script's cookie after a week."""

from typing import Literal

from nicegui import app
from starlette.responses import Response

from krallen.words import Language

Theme = Literal["system", "light", "dark"]

LANGUAGE_COOKIE = "krallen_language"
THEME_COOKIE = "krallen_theme"
SEAT_COOKIE = "krallen_seat"
"""The seat that this browser had last, so that scanning the invitation again leads back to it."""

A_YEAR = 365 * 24 * 60 * 60
_A_MONTH = 31 * 24 * 60 * 60


@app.post("/preferences", include_in_schema=False)
async def remember_preferences(language: Language | None = None, theme: Theme | None = None) -> Response:
    """Answers with a cookie for each choice that is given."""
    response = Response(status_code=204)
    for name, value in ((LANGUAGE_COOKIE, language), (THEME_COOKIE, theme)):
        if value is not None:
            response.set_cookie(name, value, max_age=A_YEAR, samesite="lax")
    return response


def seat_cookie(token: str) -> str:
    """Returns the `Set-Cookie` header that remembers this seat."""
    return f"{SEAT_COOKIE}={token}; Path=/join; Max-Age={_A_MONTH}; HttpOnly; SameSite=lax"
