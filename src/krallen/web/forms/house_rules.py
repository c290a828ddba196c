"""The house rules as a form: each switch as a question in plain words."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

import msgspec
from msgspec import structs
from nicegui import ui

from krallen.engine.scene import HouseRules
from krallen.web.shell import Page
from krallen.web.widgets import Stepper, heading
from krallen.words import Text

ROLLERS = {False: Text("Krallen rolls", "Krallen würfelt"), True: Text("Real dice", "Echte Würfel")}


class Switch(NamedTuple):
    """One key of `house_rules`. Without `answers` it is a number; with a `ruling`, its default is our assumption."""

    question: Text
    answers: dict[str | bool, Text]
    ruling: str = ""


SWITCHES = {
    "advantage": Switch(
        Text("How do you roll with advantage or disadvantage?", "Wie würfelt ihr mit Vorteil oder Nachteil?"),
        {
            "threshold": Text(
                "A die succeeds from 3 with advantage, and from 5 with disadvantage.",
                "Mit Vorteil zählt ein Würfel schon ab 3, mit Nachteil erst ab 5.",
            ),
            "reroll": Text(
                "We roll the failed dice again once; with disadvantage, the successes.",
                "Wir würfeln die Misserfolge einmal neu, mit Nachteil die Erfolge.",
            ),
            "best_of_two": Text(
                "We roll all dice twice and take the better roll, or the worse.",
                "Wir würfeln alles zweimal und nehmen den besseren oder schlechteren Wurf.",
            ),
        },
        "K2",
    ),
    "fumble": Switch(
        Text("When is a roll a fumble?", "Wann ist ein Wurf ein Patzer?"),
        {
            "more_than_half": Text("More than half the dice show a 1.", "Mehr als die Hälfte der Würfel zeigt eine 1."),
            "half": Text("At least half the dice show a 1.", "Mindestens die Hälfte der Würfel zeigt eine 1."),
            "more_ones_than_successes": Text(
                "There are more ones than successes.", "Es fallen mehr Einsen als Erfolge."
            ),
        },
        "K3",
    ),
    "range_is": Switch(
        Text("A bow has “range 10”. What does that mean?", "Ein Bogen hat „Reichweite 10“. Was heißt das?"),
        {
            "short": Text(
                "Up to 10 squares are easy. It shoots up to 50, harder with every 10.",
                "Bis 10 Felder ist es leicht. Er schießt bis 50, alle 10 Felder wird es schwerer.",
            ),
            "maximum": Text(
                "It shoots 10 squares at most, harder with every 2.",
                "Er schießt höchstens 10 Felder weit, alle 2 Felder wird es schwerer.",
            ),
        },
        "K28",
    ),
    "off_balance_rounds": Switch(
        Text(
            "How long does the manoeuvre leave a target off balance?",
            "Wie lange bringt das Manöver ein Ziel aus dem Gleichgewicht?",
        ),
        {},
        "K23",
    ),
    "weapon_properties": Switch(
        Text("Do the properties of weapons count?", "Gelten die Eigenschaften der Waffen?"),
        {
            True: Text(
                "Yes: shield, piercing, reload, two-handed and long.",
                "Ja: Schild, Panzerbrechend, Nachladen, Zweihändig und Lang.",
            ),
            False: Text("No, only damage and range.", "Nein, nur Schaden und Reichweite."),
        },
        "K30",
    ),
    "wounds_stack": Switch(
        Text("What does the sixth wound box do?", "Was bewirkt das sechste Verletzungskästchen?"),
        {
            False: Text("Stunned instead of dazed: one action is left.", "Betäubt statt benommen: Eine Aktion bleibt."),
            True: Text("Stunned as well as dazed: no action is left.", "Betäubt und benommen: Keine Aktion bleibt."),
        },
        "K31",
    ),
    "stealth": Switch(
        Text("Who keeps track of hiding and sneaking?", "Wer behält beim Verstecken und Schleichen den Überblick?"),
        {
            True: Text(
                "Krallen, for every pair of eyes, with secret rolls.",
                "Krallen, für jedes Augenpaar und mit verdeckten Würfen.",
            ),
            False: Text(
                "I do. Everyone sees everyone, unless I hide someone.",
                "Ich. Alle sehen alle, solange ich niemanden verstecke.",
            ),
        },
        "X1–X5",
    ),
    "compel_heroes": Switch(
        Text("What may a panicked or confused hero do?", "Was dürfen Helden in Panik oder Verwirrung tun?"),
        {
            True: Text("Only what the dice say.", "Nur, was die Würfel sagen."),
            False: Text("Whatever their player decides.", "Was die Person entscheidet, die sie spielt."),
        },
    ),
    "brawl": Switch(
        Text("Is this a brawl?", "Ist das eine Rauferei?"),
        {
            False: Text("No, damage can wound.", "Nein, Schaden kann verletzen."),
            True: Text(
                "Yes, all damage only subdues. Nobody is wounded or scarred.",
                "Ja, jeder Schaden überwältigt nur. Es gibt keine Verletzungen und keine Narben.",
            ),
        },
    ),
}
_OF_PATHFINDER = ("stealth",)
_ASSUMED = Text("our assumption", "unsere Annahme")


class HouseRulesForm(ui.element):
    """Asks for the switches that a game has, or `only` for some. The others keep the value that they came with."""

    def __init__(
        self,
        page: Page,
        value: HouseRules,
        rules: str = "kuk",
        *,
        only: Collection[str] = SWITCHES,
        on_change: Callable[[HouseRules], object] | None = None,
    ) -> None:
        super().__init__()
        self._given = value
        self._fields: dict[str, ui.radio | Stepper] = {}

        def changed() -> None:
            if on_change is not None:
                on_change(self.value)

        with self.classes("flex flex-col flex-nowrap gap-4"):
            for key, switch in SWITCHES.items():
                if key in only and (rules == "kuk" or key in _OF_PATHFINDER):
                    with ui.element():
                        self._fields[key] = _ask(page, key, switch, getattr(value, key), rules == "kuk", changed)

    @property
    def value(self) -> HouseRules:
        answers = {key: field.value for key, field in self._fields.items()}
        return msgspec.convert(structs.asdict(self._given) | answers, HouseRules)


def _ask(
    page: Page, key: str, switch: Switch, value: Any, marking: bool, changed: Callable[[], None]
) -> ui.radio | Stepper:
    question, usual = page.say(switch.question), getattr(HouseRules(), key)
    title = heading(question, 3)
    if marking and switch.ruling:
        title.props["title"] = page.say(Text("Ruling {id}", "Regelentscheid {id}"), id=switch.ruling)
    note = f" ({page.say(_ASSUMED)})" if marking and switch.ruling else ""
    if not switch.answers:
        label = page.say(
            Text("Rounds ({assumed}: {usual})", "Runden ({assumed}: {usual})"), assumed=_ASSUMED, usual=usual
        )
        return Stepper(page, label, value, low=1, high=max(value, 99), on_change=lambda _: changed())
    answers = {answer: page.say(words) + note * (answer == usual) for answer, words in switch.answers.items()}
    radio = ui.radio(answers, value=value, on_change=changed)
    radio.props["aria-label"] = question
    return radio
