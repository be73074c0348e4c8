"""Short ways to have Ann use a power, and to see what it has left behind."""

from tests.rules.larp.cast import TIE, WIN


def path(name, level, **more):
    return {"paths": {name: level}, **more}


def on(table, power, *targets, signs=WIN, **extras):
    """Out of turn and unpaid, on Bob unless others are named."""
    return table.dice(*signs).rehearse("Ann", power, *(targets or ["Bob"]), **extras)


def pays(table, power, value=True, who="Ann"):
    return table.says(who, "spend", "spend", **{power: value})


def takes(table, power, paying=False, **extras):
    """A whole round in which she uses a power on herself."""
    if paying:
        pays(table, power, paying)
    return table.says("Ann", "declare", power, **extras).turn()


def hit(table, who="Ann", target="Bob", signs=WIN, action="strike", **extras):
    return table.dice(*signs).rehearse(who, action, target, **extras)


def tied(table, who="Ann", target="Bob", action="grapple", **extras):
    """The two counts of a tie between them, attacker first."""
    hit(table, who, target, TIE, action, **extras)
    return counts(table)


def counts(table):
    return [event["amount"] for event in table.told("counts")][-2:]


def in_force(who):
    return [each.power.key for each in who.in_force if not each.power.quiet]


def menu(table, who, step):
    """What they are offered in that step of the next round, in which all wait: the targets of each action or weapon."""
    table.until(lambda: table.scene.phase != f"step_{step}")
    earlier = len(table.questions)
    table.until(lambda: table.scene.phase == f"step_{step}")
    put = [each for each in table.questions[earlier:] if each.key == "declare" and each.who is table[who]]
    expected = {3: "mental_challenge", 4: "social_challenge"}.get(step)
    offers = put[-1].offers if put else []
    if expected and not any(offer.kind == expected for offer in offers):
        offers = [offer for offer in offers if offer.kind not in ("mental_challenge", "social_challenge")]
    table.turn()
    return {offer.item or offer.kind: [each.profile.name for each in offer.targets or []] for offer in offers}


def can_be_called(table, word, who="Bob", by="Ann", kind="physical"):
    """Whether naming this Negative Trait is right."""
    table.dice(*WIN).call(by, f"{kind}_challenge", who, negative=word)
    return [each for each in table.events if each.get("what", "").startswith("negative_")][-1][
        "what"
    ] == "negative_right"


def virtue(table, who, cause, signs=TIE):
    """Whether a test that is called for now is passed, with no retest. By default it turns on the count."""
    table.dice(*signs).call(who, "virtue_test", cause=cause)
    if table[who].virtue_tests_due:
        table.turn()
    return table[who].frenzy == "none"
