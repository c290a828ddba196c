"""What K&K asks in the middle of a command: opportunity attacks, going down, and bad news for the GM."""

from krallen.engine.answers import BadNews, Decision, Question
from krallen.engine.creature import Creature
from krallen.games.kuk.options import Reaction
from krallen.games.kuk.state import DYING, MAIMED, KukCreature
from krallen.games.kuk.wounds import STAGES, boxes_after, stage_of
from krallen.words import Text

PLAIN = Reaction()

_GO_DOWN = Text(
    "{who} would take {amount} damage, and has {hp} HP. {otherwise} "
    "Go down instead, safe but out for the rest of the fight?",
    "{who} würde {amount} Schaden erleiden und hat {hp} TP. {otherwise} "
    "Lieber zu Boden gehen, in Sicherheit sein und den Rest des Kampfes aussetzen?",
)
_NO_NEW_WOUND = Text("That would tick no further box.", "Es käme kein weiteres Kästchen dazu.")
_KNOCKED_OUT = Text("That would knock {who} unconscious.", "Danach wäre {who} bewusstlos.")
_WOUNDED = Text("That would be box {box}: {stage}.", "Das wäre Kästchen {box}: {stage}.")
_SCARRED = Text("That would be box {box}: {stage}, and a scar.", "Das wäre Kästchen {box}: {stage}, und eine Narbe.")
_DYING = Text("That would be box {box}: {who} would be dying.", "Das wäre Kästchen {box}: {who} läge im Sterben.")


class TakeOpportunity(Decision[Reaction | None]):
    """Whether and how an opportunity attack is made (K18). None lets it pass."""

    id = "opportunity"
    labels = Text("Attack", "Angreifen"), Text("Let it pass", "Vorbeilassen")
    by_default = True
    answer_type = bool | Reaction

    def meaning(self, answer: object) -> Reaction | None:
        return answer if isinstance(answer, Reaction) else PLAIN if answer else None

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        phrase = Text(
            "Does {who} take an opportunity attack on {whom}?", "Nutzt {who} den Gelegenheitsangriff auf {whom}?"
        )
        return phrase.fill(who=creature.name, whom=target)


class GoDown(Decision[bool]):
    """Whether a wounded creature goes down rather than take some damage (K32)."""

    id = "go_down"
    labels = Text("Go down", "Zu Boden gehen"), Text("Fight on", "Weiterkämpfen")
    by_default = False

    def meaning(self, answer: object) -> bool:
        return bool(answer)

    def wording(self, question: Question, creature: Creature, target: str | None) -> Text:
        assert isinstance(creature, KukCreature)
        otherwise = _otherwise(creature, question)
        return _GO_DOWN.fill(who=creature.name, amount=question.amount, hp=creature.hp, otherwise=otherwise)


def _otherwise(creature: KukCreature, question: Question) -> Text:
    """Returns what the damage does to one who fights on."""
    if question.nonlethal and question.amount >= creature.hp:
        return _KNOCKED_OUT.fill(who=creature.name)
    box = boxes_after(creature, question.amount)
    if box == creature.wounds:
        return _NO_NEW_WOUND
    phrase = _DYING if box == DYING else _SCARRED if box >= MAIMED else _WOUNDED
    return phrase.fill(who=creature.name, box=box, stage=STAGES[stage_of(box) - 1])


OPPORTUNITY, GO_DOWN = TakeOpportunity(), GoDown()

_OFFER_GOING_DOWN = "offer_going_down", Text("Offer going down", "Zu Boden gehen anbieten")
SCAR_NEWS = BadNews(
    "scar",
    Text("{amount} damage would leave {who} with a scar.", "Von {amount} Schaden behielte {who} eine Narbe."),
    *_OFFER_GOING_DOWN,
)
DYING_NEWS = BadNews(
    "dying",
    Text("{amount} damage would leave {who} dying.", "Nach {amount} Schaden wäre {who} sterbend."),
    *_OFFER_GOING_DOWN,
)
