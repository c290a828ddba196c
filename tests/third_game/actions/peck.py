"""The owls' one attack."""

from krallen.engine.action import Action, Choice
from krallen.engine.rolling import roll
from krallen.rules.targeting import AnyAttack, need_within_touch, target_of
from krallen.words import Text


class Peck(AnyAttack, frozen=True, tag="peck"): ...


class PeckAction(Action):
    command = Peck
    name = Text("Peck", "Picken")
    explains = Text("Wits against 12, for 2 damage.", "Witz gegen 12, für 2 Schaden.")
    group = "attack"

    def prepare(self, known, plan):
        plan.targets = (target_of(known, plan.command, plan.command.target, plan.command.square),)
        need_within_touch(known, plan.command, plan.targets[0].at, plan.targets[0].size)

    def checks(self, known, plan):
        check = known.rules.secret_check(known.me, "perception", plan.command, 0)
        check.secret, check.difficulty, check.target = False, 12, plan.targets[0].id
        return [check]

    def resolve(self, fight, plan):
        if roll(fight, plan.actor, self.checks(fight.known_to(plan.actor), plan)[0]).total >= 12 and plan.targets[0].id:
            fight.rules.hurt(fight, fight.whole(plan.targets[0]), 2)

    def choices(self, known):
        yield Choice(Peck(who=known.me.id), self.name, "target")
