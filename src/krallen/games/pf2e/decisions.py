"""What Pathfinder asks in the middle of a command: reactions, hero points, and bad news for the GM."""

from krallen.engine.answers import BadNews, Decision, Question
from krallen.engine.creature import Creature
from krallen.games.pf2e.sheet import ReactiveStrike
from krallen.words import Text


class TakeReactiveStrike(Decision[ReactiveStrike | None]):
    """Whether and how a Reactive Strike is made (P10). None lets it pass."""

    id = "opportunity"
    labels = Text("Strike", "Zuschlagen"), Text("Let it pass", "Vorbeilassen")
    by_default = True
    answer_type = bool | ReactiveStrike

    def meaning(self, answer: object) -> ReactiveStrike | None:
        return answer if isinstance(answer, ReactiveStrike) else ReactiveStrike() if answer else None

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        phrase = Text(
            "Does {who} make a Reactive Strike on {whom}?", "Führt {who} einen Reaktiven Schlag gegen {whom}?"
        )
        return phrase.fill(who=creature.name, whom=target)


class _YesOrNo(Decision[bool]):
    def __init__(self, id: str, phrase: Text, labels: tuple[Text, Text], by_default: bool) -> None:
        self.id, self._phrase, self.labels, self.by_default = id, phrase, labels, by_default

    def meaning(self, answer: object) -> bool:
        return bool(answer)

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        return self._phrase.fill(who=creature.name, amount=question.amount)


REACTIVE_STRIKE = TakeReactiveStrike()
SHIELD_BLOCK = _YesOrNo(
    "shield_block",
    Text(
        "{who} is about to take {amount} damage that a shield can block. Shield Block?",
        "{who} drohen {amount} Schaden, die ein Schild abfangen kann. Schildblock?",
    ),
    (Text("Block", "Blocken"), Text("Take the hit", "Einstecken")),
    by_default=True,
)
REROLL = _YesOrNo(
    "reroll",
    Text(
        "{who} has rolled {amount}. Spend a hero point to roll again, and keep the second result?",
        "{who} hat {amount} gewürfelt. Für einen Heldenpunkt neu würfeln und das zweite Ergebnis behalten?",
    ),
    (Text("Roll again", "Neu würfeln"), Text("Keep it", "Behalten")),
    by_default=False,
)
HEROIC_RECOVERY = _YesOrNo(
    "heroic_recovery",
    Text(
        "{who} would be dying {amount}. Spend all hero points to be unconscious and stable instead?",
        "{who} wäre sterbend {amount}. Alle Heldenpunkte ausgeben, um stattdessen bewusstlos und stabil zu sein?",
    ),
    (Text("Spend them", "Ausgeben"), Text("Keep them", "Behalten")),
    by_default=False,
)

_KNOCK_OUT = "knock_out", Text("Unconscious instead", "Stattdessen bewusstlos")
DYING_NEWS = BadNews(
    "dying",
    Text("{amount} damage would leave {who} dying.", "Nach {amount} Schaden wäre {who} sterbend."),
    *_KNOCK_OUT,
)
DEATH_NEWS = BadNews("dead", Text("{who} would die.", "{who} würde sterben."), *_KNOCK_OUT)
