"""Moving the party: back to a place as it was left, or on to a new one."""

from functools import partial

from nicegui import ui

from krallen.engine.scene import Scene
from krallen.files.editing.problems import problems_of
from krallen.files.examples import examples, open_example
from krallen.table.party import carry_over, party_in
from krallen.table.places import Place
from krallen.views import GM
from krallen.web.errors import showing_errors
from krallen.web.forms.game import QUICK_FIGHT, forms_of
from krallen.web.gm.context import GmContext
from krallen.web.gm.dialogs import parts
from krallen.web.gm.extensions import GameMenuItem
from krallen.web.widgets import dialog
from krallen.words import Text

PLACES = Text("Places", "Orte")
ONWARDS = Text("Next encounter", "Nächste Begegnung")

_LATEST = 5
_UNTITLED = Text("Place {n}", "Ort {n}")
_DRAFT = Text("Your draft", "Dein Entwurf")
_CARRIED = Text(
    "The party goes as it is, and phones and TV come along. This place stays as it is left.",
    "Die Gruppe zieht weiter, wie sie ist; Handys und Fernseher kommen mit. Dieser Ort bleibt, wie ihr ihn verlasst.",
)


def choose_place(gm: GmContext) -> None:
    page, fight = gm.page, gm.fight
    rules, (_, *visited) = fight.scene.rules, gm.table.places
    quick_fight = forms_of(rules).quick_fight

    def staying() -> list[str]:
        return [id for id, tick in coming.items() if not tick.value]

    def go(to: Scene | int) -> None:
        if box.value:
            with showing_errors(page):
                gm.table.travel(GM, to, staying=staying())
                box.close()

    def offer(places: list[Place]) -> None:
        for number, title in places:
            parts.pick("📍", title or page.say(_UNTITLED, n=number + 1), partial(go, number)).classes("w-full")

    def improvise() -> None:
        box.close()
        if quick_fight is not None:
            party = carry_over(gm.fight)
            quick_fight.open(page, gm.host, {id: party[id] for id in party if id not in (*staying(), *gm.fight.away)})

    with dialog(page, PLACES) as box:
        parts.close_when(gm, box, lambda: gm.fight.round or gm.fight.scene is not fight.scene)
        parts.hint(page, _CARRIED)
        comes = Text("{who} comes along", "{who} kommt mit")
        allies = (one for one in party_in(fight).values() if not one.hero)
        coming = {one.id: ui.checkbox(page.say(comes, who=one.name), value=True) for one in allies}
        if visited:
            ui.label(page.say(Text("Back to", "Zurück an einen Ort"))).classes("kr-eyebrow")
            offer(visited[:_LATEST])
            if visited[_LATEST:]:
                with ui.expansion(page.say(Text("Earlier places", "Frühere Orte"))):
                    offer(visited[_LATEST:])
            ui.label(page.say(Text("Somewhere new", "An einen neuen Ort"))).classes("kr-eyebrow")
        if quick_fight is not None:
            parts.pick("⚡", page.say(QUICK_FIGHT), improvise)
        prepared, known = _prepared(gm), {place.title for place in gm.table.places if place.title}
        for sign, title, scene in prepared:
            if scene.title not in known:
                parts.pick(sign, title, partial(go, scene))
        anew = page.say(Text("Prepare a new one", "Eine neue vorbereiten"))
        parts.pick("✏️", anew, partial(ui.navigate.to, f"/prepare?new={rules}&party=1"))
        if again := [one for one in prepared if one[2].title in known]:
            with ui.expansion(page.say(Text("A known place, as new", "Ein bekannter Ort, wie neu"))):
                for sign, title, scene in again:
                    parts.pick(sign, title, partial(go, scene)).classes("w-full")


def _prepared(gm: GmContext) -> list[tuple[str, str, Scene]]:
    """Returns the sign, the title and the scene of the draft, the library's encounters and the examples."""
    language, rules, draft = gm.page.language, gm.fight.scene.rules, gm.host.draft.scene
    found = [("🗺️", it.name, it.content) for it in gm.host.library.encounters.search(language, rules=rules)]
    found += [(it.emoji, it.title, open_example(it.id, language)) for it in examples(language) if it.rules == rules]
    is_new = draft.rules == rules and draft.creatures and all(draft != scene for _, _, scene in found)
    if is_new and not any(problem.is_error for problem in problems_of(draft)):
        found.insert(0, ("📝", ": ".join(filter(None, (gm.page.say(_DRAFT), draft.title))), draft))
    return found


NEXT_ITEM = GameMenuItem("arrow_forward", ONWARDS, choose_place, 40, lambda gm: not gm.fight.round)
