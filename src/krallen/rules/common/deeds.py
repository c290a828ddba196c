"""Small deeds, most of them free (K8)."""

from collections.abc import Iterable

from krallen.engine import commands, turns, watch
from krallen.engine.action import Action, Choice, Plan
from krallen.engine.afflictions import set_status
from krallen.engine.events import Did, Phrase, openly
from krallen.engine.fight import Fight
from krallen.engine.known import Known
from krallen.engine.refusal import forbid, impossible
from krallen.engine.terms import HEADINGS
from krallen.words import Text, verbatim

_ACTS = Phrase(Text("{who} does something else.", "{who} tut etwas anderes."))
_ACTS_AS_NOTED = Phrase(Text("{who}: {what}", "{who}: {what}"))
_SPEAKS = openly("{who} speaks.", "{who} spricht.")
_SAYS = openly("{who}: “{what}”", "{who}: „{what}“")
_TURNS = Phrase(
    Text("{who} turns to face {what}.", "{who} dreht sich nach {what}."), Text("{who} turns.", "{who} dreht sich.")
)
_NOT_AT_THE_EDGE = Text("One flees from the edge of the map.", "Fliehen kann man nur vom Rand der Karte aus.")


class EndTurn(Action[commands.EndTurn]):
    command = commands.EndTurn
    name = Text("End turn", "Zug beenden")
    explains = Text(
        "Your conditions run and count down, and the next one is up.",
        "Deine Zustände wirken und zählen herunter, dann geht es weiter.",
    )
    cost = 0

    def prepare(self, known: Known, plan: Plan[commands.EndTurn]) -> None:
        if known.fight.turn is None:
            raise impossible("There are no turns outside a fight.", "Außerhalb eines Kampfes gibt es keine Züge.")

    def resolve(self, fight: Fight, plan: Plan[commands.EndTurn]) -> None:
        turns.end_turn(fight, fight.creatures[fight.turn or plan.actor.id])

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if known.fight.round else ()


class Other(Action[commands.Other]):
    command = commands.Other
    name = Text("Something else", "Etwas anderes")
    explains = Text(
        "Any deed that the rules do not list. It costs an action, and the GM says what it does.",
        "Alles, was die Regeln nicht nennen. Es kostet eine Aktion, und die Spielleitung sagt, was geschieht.",
    )
    tells_note = True

    def least_cost(self, command: commands.Other) -> int:
        return command.actions

    def resolve(self, fight: Fight, plan: Plan[commands.Other]) -> None:
        note = plan.command.note
        fight.tell(Did(plan.actor.id, _ACTS_AS_NOTED, verbatim(note)) if note else Did(plan.actor.id, _ACTS))


class Speak(Action[commands.Speak]):
    command = commands.Speak
    name = Text("Speak", "Sprechen")
    explains = Text(
        "A few words are free, at any time. Whoever hears them knows where you are.",
        "Ein paar Worte kosten nichts und gehen jederzeit. Wer sie hört, weiß, wo du bist.",
    )
    cost = 0
    any_time = True
    tells_note = True

    def resolve(self, fight: Fight, plan: Plan[commands.Speak]) -> None:
        speaker, words = plan.actor, plan.command.note
        for id, secret in list(speaker.secrets.items()):
            if (fight.house.stealth or secret.ambush) and watch.look(fight, speaker, fight.creatures[id]).heard:
                watch.give_away(fight, speaker, fight.creatures[id])
        fight.tell(Did(speaker.id, _SAYS, verbatim(words)) if words else Did(speaker.id, _SPEAKS))


class Face(Action[commands.Face]):
    command = commands.Face
    name = Text("Turn", "Drehen")
    explains = Text(
        "Turning on the spot is free in your own turn. It matters for weapons that reach only ahead or behind.",
        "Drehen kostet im eigenen Zug nichts. Wichtig ist es für Waffen, die nur nach vorn oder hinten reichen.",
    )
    group = "move"
    cost = 0

    def resolve(self, fight: Fight, plan: Plan[commands.Face]) -> None:
        plan.actor.facing = plan.command.direction
        fight.tell(Did(plan.actor.id, _TURNS, HEADINGS[plan.command.direction]))

    def choices(self, known: Known) -> Iterable[Choice]:
        me = known.me
        if known.board and any(weapon.arc for weapon in me.sheet.weapons.values()):
            for heading in ("north", "east", "south", "west"):
                if heading != me.facing:
                    label = Text("Face {heading}", "Nach {heading} drehen").fill(heading=HEADINGS[heading])
                    yield Choice(commands.Face(who=me.id, direction=heading), label)


class Flee(Action[commands.Flee]):
    command = commands.Flee
    name = Text("Flee", "Fliehen")
    explains = Text(
        "Leave the fight from the edge of the map. It costs no action, but it provokes.",
        "Verlass den Kampf vom Kartenrand aus. Das kostet keine Aktion, löst aber Gelegenheitsangriffe aus.",
    )
    cost = 0
    exerts = True
    provokes = True

    def prepare(self, known: Known, plan: Plan[commands.Flee]) -> None:
        me = known.me
        if known.board is not None and not known.board.at_edge(me.at, me.size):
            forbid(plan.command, "not_possible", _NOT_AT_THE_EDGE)

    def resolve(self, fight: Fight, plan: Plan[commands.Flee]) -> None:
        set_status(fight, plan.actor, "fled")


class Surrender(Action[commands.Surrender]):
    command = commands.Surrender
    name = Text("Give up", "Aufgeben")
    explains = Text(
        "Stop fighting. Nobody can attack you after that.",
        "Hör auf zu kämpfen. Danach kann dich niemand mehr angreifen.",
    )
    cost = 0

    def resolve(self, fight: Fight, plan: Plan[commands.Surrender]) -> None:
        set_status(fight, plan.actor, "surrendered")

    def choices(self, known: Known) -> Iterable[Choice]:
        return super().choices(known) if known.fight.round else ()
