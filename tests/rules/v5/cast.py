"""Ann against Bob. Unless a test says otherwise every pool is 5, each track 6, and Ann is the quicker."""

from fracas.rules.v5.traits import ALCHEMY, DISCIPLINES

ATTRIBUTES = ["strength", "dexterity", "stamina", "charisma", "manipulation", "composure", "resolve"]
SKILLS = ["athletics", "brawl", "melee", "firearms", "stealth", "awareness", "insight", "persuasion"]
WITS = {"Ann": 4, "Bob": 3, "Cy": 2, "Di": 1}
MORTAL = {"kind": "mortal"}
PASS, FAIL = [6], [5]


def person(name, traits=None, **sheet):
    dots = (
        dict.fromkeys(ATTRIBUTES, 3)
        | dict.fromkeys(SKILLS, 2)
        | {"wits": WITS[name], "intelligence": 2, "occult": 3}
    )
    return {"name": name, "side": "us" if name == "Ann" else "them", "traits": dots | (traits or {})} | sheet


def fight(scripted, *sheets, **options):
    """The sheets are Ann's, Bob's, Cy's and Di's. The first two are always there."""
    sheets = [*sheets, {}, {}][: max(2, len(sheets))]
    cast = [person(name, **sheet) for name, sheet in zip(WITS, sheets, strict=False)]
    return scripted("v5", *cast, options=options)


def gifted(discipline, dots, *powers, **sheet):
    """At Blood Potency 0, a Rouse check is always one die."""
    return {"disciplines": {discipline: dots}, "powers": list(powers), "blood_potency": 0} | sheet


def adept(way, **sheet):
    """5 dots in all but Alchemy, and one power. Its name may have that of one of its ways in brackets."""
    dots = {name: 5 for name in DISCIPLINES if name != ALCHEMY}
    return {"disciplines": dots, "powers": [way.partition(" (")[0]], "blood_potency": 0} | sheet


def armed(*weapons, **sheet):
    return {"weapons": list(weapons)} | sheet


def hits(successes, of=5):
    """A roll with no 10 and no 1."""
    return [7] * successes + [3] * (of - successes)


MISS = [hits(0), hits(0)]


def health(who):
    return who.superficial, who.aggravated


def willpower(who):
    return who.willpower_superficial, who.willpower_aggravated


def actors(table):
    return [event["who"] for event in table.told("acted")]


def traits_rolled(table, at=0):
    return [part["source"] for part in table.told("rolled")[at]["parts"] if part["base"]]


def offered(table, key, who):
    """The offers of the last such question."""
    asked = [each for each in table.questions if each.key == key and each.who is table[who]]
    return {offer.kind: offer for offer in asked[-1].offers}


def calls(table, who):
    return {offer.kind: offer for offer in table.scene.calls(table[who], True)}


def targets(table, who, kind):
    """The names that the last declaration offered for this action."""
    offer = offered(table, "declare", who).get(kind)
    return [each.profile.name for each in offer.targets] if offer else []


def use(table, power, *aimed_at):
    """A turn in which Ann declares this."""
    return table.says("Ann", "declare", power, *aimed_at).turn()
