"""Hypothesis strategies for abilities, own conditions and hazards. Each shrinks towards none."""

from hypothesis import strategies as st

RESOURCES = {"grit": {"max": 3, "reset": "fight"}, "spark": {"max": 1, "reset": "turn"}}

_DAMAGE = {"kuk": {"damage": 4}, "pf2e": {"damage": "1d6", "type": "fire"}}
_IMPLIED = {
    "kuk": ["hampered", "burning", "panic", "confused", "terror", "taunted", "bleeding", "frozen", "sleep_poisoned"],
    "pf2e": ["immobilised", "frightened", "prone", "stunned", "persistent", "grabbed"],
}
_TO = {
    "kuk": ["checks", "attack", "damage", "melee", "defence", "armour", "move", "actions", "perception"],
    "pf2e": ["checks", "attack", "damage", "ac", "saves", "speed", "actions", "perception"],
}
_CLOCKS = st.sampled_from(
    [1, 2, "rest", "fight", {"rounds": 1, "clock": "source_start"}, {"rounds": 2, "clock": "source_end"}]
)
_AREAS = [{"square": 3}, {"burst": 2}, {"around": 2}, {"cone": 3}, {"line": 4}]


def _some(**keys):
    return st.fixed_dictionaries({}, optional=keys)


def _needs(rules):
    weapon = "sword" if rules == "kuk" else "knife"
    return st.sampled_from([{}, {}, {"weapon": weapon}, {"lacks": "hexed"}, {"target_has": "hexed"}, {"has": "prone"}])


def _modifiers(rules):
    one = {"to": st.sampled_from(_TO[rules]), "by": st.sampled_from([1, -1, 2, -3]), "needs": _needs(rules)}
    return st.lists(st.fixed_dictionaries(one), min_size=1, max_size=2)


def _effects(rules, pushes=True):
    gives = st.dictionaries(
        st.sampled_from(["hexed", "prone", "blinded", "frightened"]), _CLOCKS, min_size=1, max_size=1
    )
    parts = [_DAMAGE[rules], {"harm": 2}, {"heal": 3}, {"cures": ["hexed"]}, {"gain": {"grit": -1}}]
    part = st.sampled_from(parts + [{"push": 2}] * pushes) | st.fixed_dictionaries({"gives": gives})
    return st.builds(dict.__or__, part, part)


def _roll(rules):
    if rules == "kuk":
        return {"skill": "athletics", "difficulty": 2}
    return {"skill": "reflex", "difficulty": 13}


@st.composite
def _abilities(draw, rules):
    when = draw(st.sampled_from(["use"] * 5 + ["attack", "always", "hit", "hurt", "spell", "turn_start", "turn_end"]))
    ability = {"when": when, "needs": draw(_needs(rules))}
    if when in ("always", "attack"):
        ability["modifiers"] = draw(_modifiers(rules))
    if when == "always":
        return ability
    ability |= draw(_some(cost=st.sampled_from([{"grit": 1}, {"spark": 1}]), cooldown=st.integers(0, 1)))
    ability["effect"] = draw(_effects(rules)) | draw(_some(self=_effects(rules)))
    roll = "check" if when == "attack" else draw(st.sampled_from([None, "check", "save"]))
    if roll:
        ability |= draw(_some(success=_effects(rules), failure=_effects(rules), critical_success=_effects(rules)))
    if roll == "check" and rules == "kuk":
        ability["extras"] = {"more": {"most": 2, "effect": {"harm": 1}}}
    if when == "attack":
        return ability
    ability |= {"target": draw(st.sampled_from(["any", "enemy", "ally", "self"])), "range": 4} | (
        {roll: _roll(rules)} if roll else {}
    )
    if when != "use":
        return ability | draw(_some(area=st.just({"around": 1}), ask=st.booleans()))
    return ability | draw(
        _some(
            area=st.sampled_from(_AREAS),
            actions=st.sampled_from([0, 2, 3]),
            provokes=st.booleans(),
            counts_as=st.sampled_from(["attack", "spell"]),
        )
    )


def abilities(rules):
    """A sheet's `abilities`, for one that has the `RESOURCES`."""
    return st.lists(_abilities(rules), max_size=3).map(lambda drawn: {f"feat{n}": it for n, it in enumerate(drawn)})


def own_conditions(rules):
    implies = st.lists(st.sampled_from(_IMPLIED[rules]), max_size=2)
    return st.fixed_dictionaries({"hexed": _some(modifiers=_modifiers(rules), implies=implies, harm=st.just(1))})


def hazards(rules, squares):
    hazard = st.fixed_dictionaries(
        {"at": st.lists(st.sampled_from(squares), min_size=1, max_size=6), "effect": _effects(rules, pushes=False)},
        optional={
            "notice": st.just(2),
            "once": st.just(False),
            "side": st.just("foes"),
            "disarm": st.just(_roll(rules)),
        },
    )
    return st.lists(hazard, max_size=2).map(lambda drawn: {f"trap{n}": it for n, it in enumerate(drawn)})
