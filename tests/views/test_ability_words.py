"""What people read of abilities: their sentences, offers, previews and errors, and what stays secret."""

import json

import pytest
from msgspec import convert

from krallen.engine.ability import Ability
from krallen.files.errors import FileError
from krallen.files.reader import parse_encounter
from krallen.rules import ruleset
from krallen.rules.abilities.aiming import UseAbility
from krallen.rules.abilities.sentences import Describer
from krallen.rules.actions.moving import Move
from krallen.views.offers import offers_for, reach_of
from krallen.views.previews import preview_of
from tests.rules.scenes import at, kuk

BREATH = {
    "name": "Flame",
    "actions": 2,
    "cost": {"fire": 1},
    "area": {"cone": 3},
    "save": {"skill": "athletics", "difficulty": 2},
    "failure": {"damage": 6, "gives": {"burning": 2}},
}
FIRE = {"fire": {"name": "Glut", "max": 1}}


def offer_of(game, language="en"):
    return next(one for one in offers_for(game.known("fox"), language) if isinstance(one.choice.command, UseAbility))


def test_a_pathfinder_ability_is_told_in_feet():
    fireball = convert({"name": "Fireball", "range": 100, "area": {"burst": 4}, "effect": {"harm": 3}}, Ability)
    sentence = Describer(ruleset("pf2e")).ability(fireball)
    assert "in a burst of 20 feet within 500 feet" in sentence.en
    assert "in einem Kreis mit Radius 20 Fuß in Reichweite 500 Fuß" in sentence.de


def test_a_save_is_named_by_its_skill():
    game = kuk(fox=at("C3", abilities={"breath": BREATH}, resources=FIRE), rat="C2")
    game.fox.use(ability="breath", direction="north")
    assert any(line.startswith("rat, Athletics: ") for line in game.log)


def test_an_offer_explains_itself_from_its_data_and_is_greyed_with_the_reason():
    game = kuk(fox=at("C3", abilities={"breath": BREATH}, resources=FIRE), rat="H8")
    assert offer_of(game).explains == (
        "2 actions, 1 Glut: works on everyone in a cone of 3. The target rolls Athletics against 2. "
        "On a failure: 6 dice of damage, Burning for 2 rounds."
    )
    assert offer_of(game, "de").explains == (
        "2 Aktionen, 1 Glut: Ziel ist jedes Wesen in einem Kegel der Länge 3. Das Ziel würfelt Athletik gegen 2. "
        "Bei Fehlschlag: 6 Würfel Schaden, Brennt für 2 Runden."
    )
    assert len(reach_of(game.known("fox"), offer_of(game).choice).aims) == 8
    game.fox.use(ability="breath", direction="north")
    assert offer_of(game).refused[:2] == ("used_up", "That costs 1 Glut; left: 0.")


def test_an_own_condition_and_a_trap_have_sentences_too():
    tangled = {"modifiers": [{"to": "attack", "by": -1}], "implies": ["hampered"], "harm": 1, "notes": "Vines."}
    snare = {"at": ["A1"], "notice": 3, "effect": {"gives": {"tangled": "fight"}}}
    scene = kuk(conditions={"tangled": tangled | {"name": "Tangled"}}, hazards={"snare": snare}).encounter
    describer = Describer(ruleset("kuk"), scene)
    assert describer.condition(scene.conditions["tangled"]).en == (
        "−1 die to attacks. Also counts as: Hampered. At the end of each turn: 1 damage that no armour stops. Vines."
    )
    assert describer.hazard(scene.hazards["snare"]).en == (
        "Springs on whoever enters it. Effect: Tangled for the fight. It springs once. A search finds it with 3."
    )


def test_a_preview_has_the_area_the_rolls_and_the_odds_but_no_save_from_a_closed_sheet():
    game = kuk(fox=at("C3", abilities={"breath": BREATH | {"area": {"line": 2}}}, resources=FIRE), rat="D3")
    command = UseAbility(who="fox", ability="breath", direction="east")
    for_gm, for_player = (preview_of(game.known("fox", seat), command, "en") for seat in (False, True))
    assert for_gm.area == for_player.area == ("D3", "E3")
    assert [(roll.purpose, roll.chance) for roll in for_gm.rolls] == [("save", 11 / 16), ("damage", None)]
    assert dict(for_gm.damage)[4] == pytest.approx(5 / 16 / 64)
    assert sum(chance for _, chance in for_gm.damage) == pytest.approx(1)
    assert ([roll.purpose for roll in for_player.rolls], for_player.damage) == (["damage"], ())


def test_a_path_into_a_known_trap_is_warned_of():
    game = kuk(fox="C3", hazards={"coals": {"at": ["D3"]}, "pit": {"at": ["C4"], "notice": 1}})
    into = (preview_of(game.known("fox"), Move(who="fox", to=square), "en").warnings for square in ("D3", "C4"))
    assert list(into) == [("This way runs into: coals.",), ()]


def test_a_heros_roll_does_not_name_the_foes_ability_that_makes_it_harder():
    scales = {"scales": {"name": "Iron scales", "when": "always", "modifiers": [{"to": "armour", "by": 1}]}}
    known = kuk(fox="C3", rat=at("D3", abilities=scales)).known("fox", seat=False)
    damage = preview_of(known, known.rules.commands["attack"](who="fox", target="rat"), "en").rolls[1]
    assert damage.reasons == (("armour", "2"), ("something unseen", "+1"))


def test_a_lurker_in_an_area_changes_no_byte_for_the_player():
    def told(square):
        lurker = at(square, conditions={"invisible": None}, detection={"all": "unnoticed"})
        game = kuk(
            fox=at("C3", abilities={"breath": BREATH}, resources=FIRE), rat=lurker, toad="E3", karma={"party": 2}
        )
        dice = [0, 6] * (square == "D3") + [0, 3]
        game.fox.use(ability="breath", direction="east", karma={"damage": 2}, dice=dice)
        return json.dumps(game.replay("fox"))

    assert told("D3") == told("H8")


def test_a_player_may_try_what_needs_a_condition_that_they_cannot_see():
    finish = {"finish": {"needs": {"target_has": "poisoned"}, "effect": {"harm": 1}}}
    command = UseAbility(who="fox", ability="finish", target="rat")
    games = (kuk(fox=at("C3", abilities=finish), rat=at("D3", conditions=held)) for held in ([], ["poisoned"]))
    healthy, poisoned = (preview_of(game.known("fox"), command, "en") for game in games)
    assert healthy == poisoned
    assert healthy.refused is None


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("abilities: {a: {cost: {fier: 1}}}", "Did you mean “fire”?"),
        ("abilities: {a: {area: {square: 100}}}", "from 1 to 40"),
        ("abilities: {a: {area: {cone: 2, line: 2}}}", "exactly one of"),
        ("abilities: {a: {check: {skill: x}, save: {skill: x}}}", "not both"),
        ("abilities: {a: {success: {harm: 1}}}", "needs a roll"),
        ("abilities: {a: {extras: {b: {}}}}", "needs a `check`"),
        ("abilities: {a: {modifiers: [{to: attack, by: 1}]}}", "does nothing with `when: use`"),
        ("abilities: {a: {when: hit, area: {cone: 2}}}", "only be `around`"),
        ("abilities: {a: {effect: {damage: 2d6}}}", "is a number"),
        ("abilities: {a: {save: {skill: x, basic: true}}}", "has no `basic`"),
        ("abilities: {a: {needs: {weapon: axe}}}", "no weapon “axe”"),
        ("abilities: {a: {effect: {self: {gives: [burnin]}}}}", "no condition “burnin”"),
        ("  luck: {left: 1}", "needs `max` or `start`"),
        ("\rconditions: {a: {implies: [b]}, b: {implies: [a]}}", "would imply itself"),
        ("\rhazards: {a: {at: [Z9]}}", "not on the map"),
        ("\rhazards: {a: {at: [A1], effect: {push: 1}}}", "no `push`"),
    ],
)
def test_nonsense_is_refused_with_its_line_and_its_cause(lines, cause):
    sheet = "  fox:\n    side: party\n    at: A1\n    hp: 1\n    resources:\n      fire: {max: 1}\n"
    last = lines[1:] if lines.startswith("\r") else f"    {lines}"
    with pytest.raises(FileError) as caught:
        parse_encounter(f"format: 1\nrules: kuk\nmap: ..\ncreatures:\n{sheet}{last}\n", "scene.yaml")
    assert caught.value.line == 11
    assert cause in str(caught.value)
