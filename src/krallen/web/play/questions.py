"""The open question, for whoever may answer it: real dice, a decision, or bad news."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from krallen.dice import Marked
from krallen.engine.command import Answer
from krallen.rules.called_checks import CALLED_CHECK
from krallen.views import GM, Asked
from krallen.web.components import DicePad, DiceQuestion, Thrown
from krallen.web.errors import showing_errors
from krallen.web.play.game_screens import DecisionForm, screens_of
from krallen.web.play.sending import send
from krallen.web.session import PageSession
from krallen.web.shell import Page
from krallen.web.widgets import Stepper
from krallen.words import Text

_JUST_THE_DAMAGE = Text("Just the damage", "Nur den Schaden")
_SUCCESSES = Text("How many successes?", "Wie viele Erfolge?")
_RESULT = Text("What did you roll?", "Was hast du gewürfelt?")
_REMEMBER = Text("Always answer like this for {who}", "Für {who} immer so antworten")
_ONLY_YOU = Text("Only you see this so far", "Das siehst bisher nur du")
_ANOTHER_WAY = Text("Another attribute", "Anderes Attribut")
_MOST_DAMAGE = 24


class QuestionPanel(ui.element):
    """It takes no room while nothing is asked. Each answer names its question, so a late tap answers no other."""

    def __init__(
        self, page: Page, session: PageSession, *, keys: bool = True, source: Callable[[], Asked | None] | None = None
    ) -> None:
        """`source` picks one of several open questions, instead of the first."""
        super().__init__()
        self._source = source or (lambda: session.game.question)
        self._page, self._session = page, session
        self._asked: Asked | None = None
        self._remember: ui.checkbox | None = None
        self._amount: Stepper | None = None
        self._form: DecisionForm | None = None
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
        asked = self._source()
        if asked == self._asked:
            return
        self._asked, self.visible = asked, asked is not None
        self._pad.ask(self._dice_question(asked) if asked else None)
        self._decision.clear()
        self._rest.clear()
        self._remember = self._amount = self._form = None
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
        say, rules = self._page.say, self._session.game.rules
        decision, news = rules.decisions.get(asked.kind), asked.kind == "bad_news"
        self._form = form = screens_of(rules).decision_form(self._page, self._session, asked)
        self._decision.props["aria-label"] = asked.text
        with ui.element().classes("kr-decision-words"):
            eyebrow = say(_ONLY_YOU) if news else " · ".join(filter(None, (asked.title, form.odds() if form else None)))
            ui.label(eyebrow).classes("kr-eyebrow")
            ui.label(asked.text).classes("kr-pad-sentence")
        usual = decision.by_default if decision and decision.by_default in asked.options else asked.options[0]
        details = ui.element().classes("kr-decision-details")
        with ui.element().classes("kr-decision-answers"):
            answers = list(zip(asked.options, asked.labels, strict=True))
            at_hand = 1 if asked.kind == CALLED_CHECK.id else len(answers)
            for number, (option, label) in enumerate(answers[:at_hand], 1):
                button = ui.button(label, on_click=partial(self._decide, asked, option))
                button.props(f"data-key={number}" + " outline" * (option != usual))
            if answers[at_hand:]:
                with ui.button(say(_ANOTHER_WAY), icon="tune").props("flat"), ui.menu().props("role=menu"):
                    for option, label in answers[at_hand:]:
                        ui.menu_item(label, partial(self._decide, asked, option)).props("role=menuitem")
            if news and asked.amount and "spare" not in asked.options:
                self._amount = Stepper(self._page, Text("Damage", "Schaden"), asked.amount, high=max(99, asked.amount))
            elif asked.kind in screens_of(rules).decisions:
                self._remember = ui.checkbox(say(_REMEMBER, who=asked.title))
                self._remember.props(f"data-key={len(asked.options) + 1}")
            if form is not None:
                how = ui.button(say(form.label), icon="tune").props(f"flat data-key={len(asked.options) + 2}")
                how.on_click(lambda: form.unfold(details)).on_click(lambda: how.set_visibility(False))

    def _decide(self, asked: Asked, option: object) -> None:
        if asked is not self._asked:
            return
        value, remember = option, self._remember is not None and self._remember.value
        if option == "confirm" and self._amount is not None and self._amount.value != asked.amount:
            value = self._amount.value
        elif option is True and self._form is not None:
            value = self._form.answer()
        if remember:
            with showing_errors(self._page):
                self._session.game.set_standing_answer(asked.who, asked.kind, "always" if option else "never")
        self._answer(asked.id, value)

    def _answer(self, question: str, value: object) -> None:
        send(self._page, self._session, Answer(question=question, value=value))
        self.refresh()
