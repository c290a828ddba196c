"""An action that brings its own question, event and view fields, all in this file."""

from krallen.engine.action import Action
from krallen.engine.answers import Decision
from krallen.engine.command import Command
from krallen.engine.events import Event
from krallen.engine.view_fields import CreatureField, SceneField
from krallen.words import Text

CALLS = {"soft": Text("softly", "leise"), "loud": Text("loudly", "laut")}


class Hoot(Command, frozen=True, tag="hoot"): ...


class Hooted(Event, tag="Hooted"):
    who: str
    call: str

    def in_words(self, telling):
        return Text("{who} hoots {how}.", "{who} ruft {how}.").fill(who=telling.who, how=CALLS[self.call])


class ChooseCall(Decision):
    id = "call"
    options, labels = tuple(CALLS), tuple(CALLS.values())
    by_default, answer_type, standing = "soft", str, False

    def meaning(self, answer):
        return answer

    def wording(self, question, creature, target):
        return Text("How does {who} hoot?", "Wie ruft {who}?").fill(who=creature.name)


CALL = ChooseCall()
WITS = CreatureField("wits", lambda owl: owl.sheet.wits)
FOG = SceneField("fog", for_gm=lambda fight: fight.scene.fog)


class HootAction(Action):
    command = Hoot
    name = Text("Hoot", "Rufen")
    explains = Text("Call into the night.", "Ruf in die Nacht.")

    def resolve(self, fight, plan):
        fight.tell(Hooted(plan.actor.id, CALL.ask(fight, plan.actor)))
