"""The open question, for whoever may answer it: real dice, an opportunity attack, going down, bad news."""

from functools import partial

from nicegui import ui

from krallen.dice import Marked
from krallen.engine.command import Answer
from krallen.games.kuk.actions.attack import Attack
from krallen.games.kuk.actions.opportunity import OpportunityAttack
from krallen.games.kuk.options import Reaction
from krallen.table.preferences import Decision
from krallen.views import GM, Asked
from krallen.views.offers import attack_options, offers_for
from krallen.views.previews import preview_of
from krallen.web.components import DicePad, DiceQuestion, Thrown
from krallen.web.faults import telling_faults
from krallen.web.play.preview import odds_in_brief
from krallen.web.play.sending import send
from krallen.web.session import Session
from krallen.web.shell import Page
from krallen.web.widgets import Stepper
from krallen.words import Text

_JUST_THE_DAMAGE = Text("Just the damage", "Nur den Schaden")
_SUCCESSES = Text("How many successes?", "Wie viele Erfolge?")
_RESULT = Text("What did you roll?", "Was hast du gewürfelt?")
_REMEMBER = Text("Always answer like this for {who}", "Für {who} immer so antworten")
_HOW = Text("Weapon and manoeuvres", "Waffe und Manöver")
_ONLY_YOU = Text("Only you see this so far", "Das siehst bisher nur du")
_MOST_DAMAGE = 24


class QuestionPanel(ui.element):
    """It takes no room while nothing is asked. Each answer names its question, so a late tap answers no other."""

    def __init__(self, page: Page, session: Session, *, keys: bool = True) -> None:
        super().__init__()
        self._page, self._session = page, session
        self._asked: Asked | None = None
        self._remember: ui.checkbox | None = None
        self._amount: Stepper | None = None
        self._weapon: str | None = None
        self._manoeuvres: dict[str, ui.checkbox] = {}
        self._shove: Stepper | None = None
        page.use_stylesheet("play.css")
        with self.classes("kr-question"):
            with DicePad(page, self._thrown, keys=keys) as self._pad:
                self._rest = ui.element().classes("kr-roll-rest")
            self._decision = ui.element().classes("kr-decision").props("role=group aria-live=polite")
        self.visible = False

    @property
    def open(self) -> bool:
        return self._asked is not None

    def refresh(self) -> None:
        asked = self._session.table.asked(self._session.viewer, self._page.language)
        if asked == self._asked:
            return
        self._asked, self.visible = asked, asked is not None
        self._pad.ask(self._dice_question(asked) if asked else None)
        self._decision.clear()
        self._rest.clear()
        self._remember = self._amount = self._shove = self._weapon = None
        self._manoeuvres = {}
        if asked is not None and asked.dice is None:
            with self._decision:
                self._ask(asked)
        elif asked is not None and self._session.viewer == GM:
            with self._rest:
                label = asked.labels[asked.options.index("roll_rest")]
                ui.button(label, on_click=partial(self._decide, asked, "roll_rest"), icon="fast_forward").props("flat")

    # Dice

    def _dice_question(self, asked: Asked) -> DiceQuestion | None:
        dice = asked.dice
        if dice is None:
            return None
        damage = dice.pool and dice.purpose == "damage"
        title = f"{asked.title} · {self._page.say(_SUCCESSES if dice.pool else _RESULT)}"
        return DiceQuestion(
            asked.id,
            asked.text,
            dice.high,
            dice.low,
            title,
            dice.needed or None,
            fumble=dice.pool and not damage,
            instead=self._page.say(_JUST_THE_DAMAGE) if damage else "",
            instead_sentence=asked.title if damage else "",
            instead_high=min(dice.high, _MOST_DAMAGE),
        )

    def _thrown(self, thrown: Thrown) -> None:
        value: object = "roll" if thrown.value is None else thrown.value
        if thrown.value is not None and thrown.instead:
            value = Marked(extras=thrown.value)
        elif thrown.value is not None and thrown.fumble:
            value = Marked(thrown.value, fumble=True)
        self._answer(thrown.question, value)

    # Decisions

    def _ask(self, asked: Asked) -> None:
        say = self._page.say
        self._decision.props["aria-label"] = asked.text
        with ui.element().classes("kr-decision-words"):
            ui.label(self._eyebrow(asked)).classes("kr-eyebrow")
            ui.label(asked.text).classes("kr-pad-sentence")
        usual = False if asked.kind == "go_down" else asked.options[0]
        details = ui.element().classes("kr-decision-details")
        with ui.element().classes("kr-decision-answers"):
            for number, (option, label) in enumerate(zip(asked.options, asked.labels, strict=True), 1):
                button = ui.button(label, on_click=partial(self._decide, asked, option))
                button.props(f"data-key={number}" + " outline" * (option != usual))
            if asked.kind == "bad_news" and "spare" not in asked.options:
                self._amount = Stepper(self._page, Text("Damage", "Schaden"), asked.amount, high=max(99, asked.amount))
            elif asked.kind != "bad_news":
                self._remember = ui.checkbox(say(_REMEMBER, who=asked.title))
                self._remember.props(f"data-key={len(asked.options) + 1}")
            if asked.kind == "opportunity":
                how = ui.button(say(_HOW), icon="tune").props(f"flat data-key={len(asked.options) + 2}")
                how.on_click(lambda: self._offer_ways(asked, details)).on_click(lambda: how.set_visibility(False))

    def _eyebrow(self, asked: Asked) -> str:
        if asked.kind == "bad_news":
            return self._page.say(_ONLY_YOU)
        odds = self._odds(asked, None) if asked.kind == "opportunity" else None
        return " · ".join(filter(None, (asked.title, odds)))

    def _odds(self, asked: Asked, weapon: str | None, *manoeuvres: str) -> str | None:
        """Those of an opportunity attack, or None if it cannot be made like this."""
        table, viewer = self._session.table, self._session.viewer
        blow = OpportunityAttack(who=asked.who, target=asked.target, weapon=weapon, manoeuvres=manoeuvres)
        shown = viewer == GM or table.preferences.players_see_odds
        preview = preview_of(table.known(viewer, asked.who), blow, self._page.language, shown)
        return None if preview.refused else odds_in_brief(self._page, preview)

    def _offer_ways(self, asked: Asked, details: ui.element, weapon: str | None = None) -> None:
        """The weapons and manoeuvres of an opportunity attack, each with its odds."""
        page, odds = self._page, partial(self._odds, asked)
        known = self._session.table.known(self._session.viewer, asked.who)
        weapons = {
            command.weapon: offer.label
            for offer in offers_for(known, page.language)
            if isinstance(command := offer.choice.command, Attack) and odds(command.weapon) is not None
        }
        self._weapon, self._manoeuvres = weapon or next(iter(weapons), None), {}
        with details.clear():
            if len(weapons) > 1:
                ui.toggle(weapons, value=self._weapon, on_change=lambda e: self._offer_ways(asked, details, e.value))
            for one in attack_options(known, self._weapon, page.language).manoeuvres:
                if (brief := odds(self._weapon, one.id)) is not None:
                    box = ui.checkbox(f"{one.name} ({brief})" if brief else one.name, value=one.forced)
                    self._manoeuvres[one.id] = box.tooltip(one.explains)
                    if one.shoves:
                        self._shove = Stepper(page, Text("Squares", "Felder"), 1, low=1, high=20)
                        self._shove.bind_visibility_from(box, "value")

    def _decide(self, asked: Asked, option: object) -> None:
        if asked is not self._asked:
            return
        value, remember = option, self._remember is not None and self._remember.value
        if option == "confirm" and self._amount is not None and self._amount.value != asked.amount:
            value = self._amount.value
        elif option is True and self._weapon is not None:
            ticked = tuple(id for id, box in self._manoeuvres.items() if box.value)
            value = Reaction(weapon=self._weapon, manoeuvres=ticked, shove=self._shove.value if self._shove else 1)
        if remember:
            self._keep_answer(asked.who, "opportunity" if asked.kind == "opportunity" else "go_down", bool(option))
        self._answer(asked.id, value)

    def _keep_answer(self, who: str, decision: Decision, yes: bool) -> None:
        with telling_faults(self._page):
            self._session.table.set_standing_answer(self._session.viewer, who, decision, "always" if yes else "never")

    def _answer(self, question: str, value: object) -> None:
        send(self._page, self._session, Answer(question=question, value=value))
        self.refresh()
