"""A web page that needs no server, for when Krallen has ended or could not start."""

from html import escape

from krallen.words import Language

_STYLE = """
:root { color-scheme: light dark; }
body { max-width: 40rem; margin: 12vh auto; padding: 0 1.5rem; font: 1.1rem/1.5 system-ui, sans-serif;
       background: #faf5ea; color: #221a10; overflow-wrap: anywhere; }
h1 { font: bold 1.7rem/1.2 Georgia, serif; }
section + section { margin-top: 3rem; }
@media (prefers-color-scheme: dark) { body { background: #1c1813; color: #f1e8d8; } }
"""


def plain_page(sections: dict[Language, list[str]]) -> str:
    """Returns HTML with one section for each language: a heading, then paragraphs."""
    body = "".join(
        f'<section lang="{language}"><h1>{escape(heading)}</h1>'
        + "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        + "</section>"
        for language, (heading, *paragraphs) in sections.items()
    )
    return (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Krallen</title><style>{_STYLE}</style><main>{body}</main>"
    )
