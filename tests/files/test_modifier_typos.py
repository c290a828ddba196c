import pytest

from krallen import api


def load(rules, to, sheet=(), **keys):
    feat = {"when": "always", "modifiers": [{"to": to, "by": 1}]}
    hero = {"side": "party", "hp": 5, "abilities": {"feat": feat}, **dict(sheet)}
    return api.load({"format": 1, "rules": rules, "creatures": {"hero": hero}, **keys})


@pytest.mark.parametrize(
    ("rules", "typo", "meant"),
    [("kuk", "atack", "attack"), ("kuk", "armor", "armour"), ("pf2e", "stealht", "stealth"), ("pf2e", "wil", "will")],
)
def test_a_near_miss_is_an_error_with_a_hint(rules, typo, meant):
    with pytest.raises(api.FileError, match=f"feat.modifiers.*to: “{typo}”.*Did you mean “{meant}”"):
        load(rules, ["damage", typo])


@pytest.mark.parametrize(("key", "more"), [("conditions", {}), ("properties", {"when": "always"})])
def test_conditions_and_properties_are_checked_too(key, more):
    with pytest.raises(api.FileError, match=f"{key}.keen.*“attack”"):
        load("kuk", "damage", **{key: {"keen": {"modifiers": [{"to": "atack", "by": 1}], **more}}})


@pytest.mark.parametrize(
    ("word", "keys"),
    [
        ("knots", {}),
        ("check", {}),
        ("blade", {"sheet": {"skills": {"blade": 5}}}),
        ("blade", {"initiative": {"party": {"skill": "blade"}}}),
    ],
)
def test_a_far_word_a_purpose_and_a_skill_of_the_scene_are_no_typos(word, keys):
    assert load("kuk", word, **keys).creatures["hero"].abilities["feat"].modifiers[0].to == (word,)
