"""Random entries, made from nothing but the words that a ruleset allows."""

from functools import cache
from random import Random

import fracas
from fracas.engine.entries.fields import ENDINGS, TRIGGERS
from fracas.rules import find_ruleset


def amount(rules, rng, low=1):
    rating = rng.choice(["margin", *rules.traits, *rules.disciplines, *rules.ratings])
    scaled = {"of": rating, "halved": "up", "times": rng.choice([1, 2, -1 if low < 0 else 1]), "most": 3}
    return rng.choice([rng.choice([n for n in range(low, 4) if n]), "margin", scaled])


def pool(rules, rng):
    return rng.sample([*rules.traits, *rules.disciplines[:2], 3], rng.randint(1, 2))


def modifier(rules, rng):
    flagged = {"ignores": rules.ignores, "grants": rules.grants, "forbids": rules.flags("forbids")}
    key = rng.choice(
        [key for key in (*rules.modifiers, *flagged) if key != "needs_test" and flagged.get(key, True)]
    )
    if key in flagged:
        made = {key: [rng.choice(list(flagged[key]))]}
    elif key == "trait":
        made = {key: rng.sample(list(rules.traits), 2), "by": amount(rules, rng, -2)}
    else:
        harm = rng.choice(rules.harms)
        given = {"harm": harm, "harm_taken": harm, "immune": True, "halves": True, "pool": pool(rules, rng)}
        made = {key: given.get(key) or amount(rules, rng, -2)}
    details = {
        "when": [rng.choice(list(rules.tags))],
        "unless": [rng.choice(list(rules.tags))],
        "once_a_turn": True,
        "stock": 2,
        "needs_test": True,
    }
    return made | {key: value for key, value in details.items() if rng.random() < 0.2}


@cache
def conditions_of(ruleset):
    return [each.key for each in ruleset.power_book([]).conditions()]


def outcome(ruleset, rng):
    rules, conditions = ruleset.power_rules, conditions_of(ruleset)
    kinds = [
        *[{"damage": amount(rules, rng), "harm": rng.choice(rules.harms)}] * 3,
        {"damage": amount(rules, rng), "ignores": list(rules.protections)},
        {"heal": amount(rules, rng)},
        {"heal": 1, "harm": rng.choice(rules.harms)},
        {"condition": rng.choice(conditions)},
        {"condition": rng.choice(conditions), "turns": amount(rules, rng)},
        {"ends": rng.choice(conditions)},
        {"fate": rng.choice(["dead", "fled", *rules.fates])},
        {"summon": next(iter(ruleset.data["foes"]))},
        {"ask": "Does it work?"},
        {"stop": True},
        {"damage": amount(rules, rng), "rolled": True, "soak_at": 7},
        {"damage": rng.choice(["spent", "distance"]), "up_to": 3},
        {
            "summon": next(iter(ruleset.data["foes"])),
            "traits": {rules.traits[0]: pool(rules, rng)},
            "under": "bound",
        },
        {"may_pay": 1},
        *([{"move": amount(rules, rng, -3)}] if rules.distance else []),
        *([{"frenzy": rng.choice(rules.provocations)}] if rules.provocations else []),
        *({name: amount(rules, rng, -2)} for name in rules.supplies),
        *({"handler": name} for name in rules.handlers),
    ]
    details = [
        (0.2, {"to": rng.choice(["self", "self", "friends", "others", "opponent"])}),
        (0.05, {rng.choice(["from_margin", "below_margin"]): rng.randint(1, 3)}),
        (0.05, {"once": True}),
    ]
    return rng.choice(kinds) | some_of(details, rng)


def some_of(parts, rng):
    return {key: value for chance, part in parts if rng.random() < chance for key, value in part.items()}


def entry(ruleset, rng):
    rules = ruleset.power_rules
    made = {"use": rng.choice(["always", "free", "attack", "action", "action", "reaction"])}

    def outcomes():
        return [outcome(ruleset, rng) for _ in range(rng.randint(1, 2))]

    resisted = {"against": pool(rules, rng)} if rng.random() < 0.7 else {}
    resisted |= some_of(
        [
            (0.1, {"adds_up": True}),
            (0.1, {"whole_margin": True}),
            *((0.1, {key: pool(rules, rng)}) for key in ("at", "their_at")),
        ],
        rng,
    )
    weapon = rng.choice(list(ruleset.data["weapons"].values()))
    parts = [
        (0.5, {"modifiers": [modifier(rules, rng) for _ in range(rng.randint(1, 2))]}),
        (0.4, {"roll": {"pool": pool(rules, rng), **resisted}, "win": outcomes()}),
        (0.1, {"critical": outcomes()}),
        (0.1, {"loss": outcomes()}),
        (0.3, {"outcomes": outcomes()}),
        (0.3, {"trigger": rng.choice([*TRIGGERS, *TRIGGERS, *rules.triggers, *rules.moments])}),
        (0.5, {"cost": {rng.choice(list(rules.costs)): 1}}),
        (0.2, {"uses": 1}),
        (0.2, {"targets": rng.choice([2, "ally", "self"])}),
        (0.1, {"range": "touch"}),
        (0.3, {"lasts": rng.choice(["action", "turn", 2])}),
        (0.1, {"until": [rng.choice([*ENDINGS, *rules.endings])]}),
        *((0.05, {key: outcomes()}) for key in ("before", "expiry", "on_fall")),
        *((0.05, {key: True}) for key in ("once_each", "retest", "upkeep")),
        *((0.05, {key: rng.randint(1, 3)}) for key in ("takes", "charges", "within")),
        (0.1, {"spends": {rng.choice(list(rules.costs)): 1, "up_to": 3}}),
        (0.1, {"exclusive": "shape"}),
        (0.03, {"until": ["user_falls"], "on_break": outcomes()}),
        (0.1, {"weapon": {"name": "talon", **weapon, "on_hit": outcomes()}}),
    ]
    return made | some_of(parts, rng)


@cache
def power(rules, seed):
    """The first sound entry that this seed gives, of a use that depends on the seed alone."""
    ruleset, rng = find_ruleset(rules), Random(seed)
    use = entry(ruleset, rng)["use"]
    while True:
        made = entry(ruleset, rng) | {"name": f"Gift {seed}", "use": use}
        try:
            ruleset.power_book([]).read([made], ())
        except fracas.FracasError:
            continue
        return made


def some(rules, rng):
    if find_ruleset(rules).power_rules is None:
        return []
    return [power(rules, seed) for seed in rng.sample(range(600), rng.choice([0, 1, 3, 5]))]
