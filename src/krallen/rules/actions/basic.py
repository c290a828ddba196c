"""Small actions, most of them free (K8)."""

from collections.abc import Iterable

from krallen.engine import perception, turns
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.command import Command
from krallen.engine.condition_changes import set_status
from krallen.engine.events import Did, Phrase, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.sheet import Count
from krallen.words import Text, verbatim

_ACTS = Phrase(Text("{who} does something else.", "{who} tut etwas anderes."))
_ACTS_AS_NOTED = Phrase(Text("{who}: {what}", "{who}: {what}"))
_SPEAKS = openly("{who} speaks.", "{who} spricht.")
_SAYS = openly("{who}: “{what}”", "{who}: „{what}“")
_NOT_FIGHTING = Text("{who} cannot act just now.", "{who} kann gerade nicht handeln.")
_NOT_AT_THE_EDGE = Text("One flees from the edge of the map.", "Fliehen kann man nur vom Rand der Karte aus.")


class EndTurn(Command, frozen=True, tag="end_turn"): ...


class EndTurnAction(Action[EndTurn]):
    command = EndTurn
    name = Text("End turn", "Zug beenden")
    explains = Text(
        "Your conditions run and count down, and the next one is up.",
        "Deine Zustände wirken und zählen herunter, dann geht es weiter.",
    )
    cost = 0

    def prepare(self, known: Known, plan: Plan[EndTurn]) -> None:
        if not known.turn_under_way:
            raise impossible("There are no turns outside a fight.", "Außerhalb eines Kampfes gibt es keine Züge.")

    def resolve(self, fight: Fight, plan: Plan[EndTurn]) -> None:
        turns.end_turn(fight, fight.creatures[fight.turn or plan.actor.id])

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if known.round else ()


class Other(Command, frozen=True, kw_only=True, tag="other"):
    actions: Count = 1


class OtherAction(Action[Other]):
    command = Other
    name = Text("Something else", "Etwas anderes")
    explains = Text(
        "Any action that the rules do not list. It costs an action, and the GM says what it does.",
        "Alles, was die Regeln nicht nennen. Es kostet eine Aktion, und die Spielleitung sagt, was geschieht.",
    )
    tells_note = True

    def cost_for(self, known: Known, command: Other) -> int:
        return command.actions

    def resolve(self, fight: Fight, plan: Plan[Other]) -> None:
        note = plan.command.note
        fight.tell(Did(plan.actor.id, _ACTS_AS_NOTED, verbatim(note)) if note else Did(plan.actor.id, _ACTS))


class Speak(Command, frozen=True, tag="speak"): ...


class SpeakAction(Action[Speak]):
    command = Speak
    name = Text("Speak", "Sprechen")
    explains = Text(
        "A few words are free, at any time. Whoever hears them knows where you are.",
        "Ein paar Worte kosten nichts und gehen jederzeit. Wer sie hört, weiß, wo du bist.",
    )
    cost = 0
    any_time = True
    tells_note = True
    needs_approval = False

    def resolve(self, fight: Fight, plan: Plan[Speak]) -> None:
        speaker, words = plan.actor, plan.command.note
        for id, secret in list(speaker.secrets.items()):
            if (fight.house.stealth or secret.ambush) and perception.look(fight, speaker, fight.creatures[id]).heard:
                perception.give_away(fight, speaker, fight.creatures[id])
        fight.tell(Did(speaker.id, _SAYS, verbatim(words)) if words else Did(speaker.id, _SPEAKS))


class Flee(Command, frozen=True, tag="flee"): ...


class FleeAction(Action[Flee]):
    command = Flee
    name = Text("Flee", "Fliehen")
    explains = Text(
        "Leave the fight from the edge of the map. It costs no action, but it provokes.",
        "Verlass den Kampf vom Kartenrand aus. Das kostet keine Aktion, löst aber Gelegenheitsangriffe aus.",
    )
    cost = 0
    exerts = True
    provokes = True

    def prepare(self, known: Known, plan: Plan[Flee]) -> None:
        me = known.me
        if known.board is not None and not known.board.at_edge(me.at, me.size):
            forbid(plan.command, "not_possible", _NOT_AT_THE_EDGE)

    def resolve(self, fight: Fight, plan: Plan[Flee]) -> None:
        set_status(fight, plan.actor, "fled")


class Surrender(Command, frozen=True, tag="surrender"): ...


class SurrenderAction(Action[Surrender]):
    command = Surrender
    name = Text("Give up", "Aufgeben")
    explains = Text(
        "Stop fighting. Nobody can attack you after that.",
        "Hör auf zu kämpfen. Danach kann dich niemand mehr angreifen.",
    )
    cost = 0

    def prepare(self, known: Known, plan: Plan[Surrender]) -> None:
        if not known.me.fighting:
            forbid(plan.command, "no_actions", _NOT_FIGHTING, who=known.me.name)

    def resolve(self, fight: Fight, plan: Plan[Surrender]) -> None:
        set_status(fight, plan.actor, "surrendered")

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if known.round else ()
