"""Our styles and scripts use nothing newer than Safari 16.4, Chrome 111 and Firefox 128, and older ones are told so.

The lists name what is newer and tempting. What only adds polish where it is known, as `scrollbar-width` and
`text-wrap: balance` do, is allowed.
"""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import krallen.web

WEB = Path(krallen.web.__file__).parent
TOO_NEW_CSS = {
    # A pattern, and an example of what it finds.
    r"\b(light-dark|contrast-color|calc-size|sibling-index)\(": "color: light-dark(red, blue)",
    r"\b(rgb|hsl|hwb|lab|lch|oklab|oklch|color)a?\(from ": "color: rgb(from red r g b)",
    r"@(scope|starting-style|view-transition|position-try|function)\b|@container style\(": "@scope (a)",
    r":(popover-open|user-valid|user-invalid|details-content|state\(|dir\()": "a:dir(rtl)",
    r"\b(anchor-name|position-anchor|position-area|field-sizing|interpolate-size|content-visibility):": "field-sizing:",
    r"\b(transition-behavior|animation-timeline|view-transition-name|text-wrap-mode|text-box):": "text-box: trim-both",
    r"text-wrap: nowrap|\bsubgrid\b": "grid-template-rows: subgrid",
    r"\d(rlh|cap|rex|rch)\b": "height: 2rlh",
    r"^(?!.*display: grid).*-(content|items|self): safe ": "display: flex; justify-content: safe center",
    r"^(?!.*-webkit-mask).*(?<![-\w])mask(-image)?: (url|none|\w+-gradient)": "mask: url(a.svg)",
    r"^(?!.*-webkit-user-select).*\buser-select:": "user-select: none",
    r"^(?!.*-webkit-hyphens).*\bhyphens:": "hyphens: auto",
    r"^(?!.*-webkit-backdrop-filter).*\bbackdrop-filter:": "backdrop-filter: blur(1px)",
}
TOO_NEW_JS = {
    r"\b(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync|RegExp\.escape": "Object.groupBy(a, f)",
    r"\bURL\.(canParse|parse)\b|AbortSignal\.any|\bIterator\.|\bTemporal\.|Intl\.DurationFormat": "URL.canParse(a)",
    r"\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|union|intersection|difference)\(": "a.union(b)",
    r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|reduce|forEach|flatMap|toArray)\(": "a.keys().map(f)",
    r"\.(checkVisibility|startViewTransition|isWellFormed|toWellFormed|setHTMLUnsafe)\(": "a.checkVisibility()",
    r"\b(show|hide|toggle)Popover\b|\bpopover(target)?\b": "<div popover>",
    r"\brequestIdleCallback\b|\bscheduler\.|\bscrollend\b|\bcookieStore\b": "requestIdleCallback(f)",
    r"\bimport .* with \{|/v\.(test|exec)\(": 'import a from "a" with { type: "json" }',
}


def lines_of(*suffixes):
    for path in sorted(WEB.rglob("*")):
        if path.suffix in suffixes:
            for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
                yield f"{path.relative_to(WEB)}:{number}", line


def nests(css):
    """Whether a style rule has another rule inside it."""
    open_rules = []
    for before, brace in re.findall(r"([^{};]*)([{};])", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)):
        if brace == "{":
            if any(not rule.startswith("@") for rule in open_rules):
                return True
            open_rules.append(before.strip())
        elif brace == "}":
            open_rules.pop()
    return False


@pytest.mark.parametrize(
    ("features", "suffixes"), [(TOO_NEW_CSS, (".css", ".svg", ".js", ".py")), (TOO_NEW_JS, (".js", ".py"))]
)
def test_no_feature_is_too_new(features, suffixes):
    assert [pattern for pattern, example in features.items() if not re.search(pattern, example)] == []
    too_new = re.compile("|".join(features))
    assert [f"{place}: {found[0]}" for place, line in lines_of(*suffixes) if (found := too_new.search(line))] == []


def test_no_stylesheet_nests_its_rules():
    assert nests("a { color: red; b { color: blue; } }")
    assert not nests("@layer a { @media (hover) { b { color: blue; } } }")
    assert [path.name for path in WEB.rglob("*.css") if nests(path.read_text(encoding="utf-8"))] == []


def test_the_script_that_old_browsers_must_read_has_only_old_syntax():
    script = (WEB / "static" / "old_browser.js").read_text(encoding="utf-8")
    assert re.findall(r"=>|`|\?[.?]|\.\.\.|\b(?:let|const|class)\b|,\s*\)", script) == []


@pytest.mark.parametrize("lack", ["delete HTMLScriptElement.supports", "CSS.supports = () => false"])
def test_an_old_browser_is_told_so_in_both_languages(visit, gallery, lack):
    page = visit(f"{gallery}/controls", before_loading=lack)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Dieser Browser ist zu alt")).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()
