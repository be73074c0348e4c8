"""Two tiny teams for either d10 edition. Every fighting pool is 3 dice, and other Attributes are 2."""

from fracas.rules.d10.traits import ABILITIES, ATTRIBUTES, DISCIPLINES, VIRTUES

TRAITS = {*ATTRIBUTES, *ABILITIES, *VIRTUES, "dodge"}
USUAL = {"wits": 5, "alertness": 3, "brawl": 1, "melee": 1, "firearms": 1, "athletics": 1}
PENALTIES = [0, 0, 1, 1, 2, 2, 5]
GIFTED = {"powers": ["Gift"]}
GUN = {"name": "gun", "type": "firearm", "damage": 2, "range": 20, "rounds": 30, "modes": ["burst", "auto"]}


def person(rules, name, side, **given):
    """Traits and Disciplines are given among the sheet's other keys."""
    traits = USUAL | ({"dodge": 1} if rules == "classic" else {})
    traits |= {key: given.pop(key) for key in list(given) if key in TRAITS}
    disciplines = {key: given.pop(key) for key in list(given) if key in DISCIPLINES}
    return {"name": name, "side": side, "traits": traits, "disciplines": disciplines, **given}


def encounter(rules, ann=None, bob=None, cal=None, powers=(), **options):
    """Ann against Bob, and against Cal too if he is given."""
    cast = [person(rules, "Ann", "red", **ann or {}), person(rules, "Bob", "blue", **bob or {})]
    if cal is not None:
        cast.append(person(rules, "Cal", **{"side": "blue"} | cal))
    return {"rules": rules, "combatants": cast, "options": options, "powers": list(powers)}


def duels(scripted, rules):
    def duel(*people, **given):
        document = encounter(rules, *people, **given)
        return scripted(
            rules, *document["combatants"], options=document["options"], powers=document["powers"]
        )

    return duel


def gift(use="always", *modifiers, **parts):
    """The keys that give a duel one power, which a sheet takes with `GIFTED`."""
    return {
        "powers": [
            {"name": "Gift", "use": use, **parts} | ({"modifiers": list(modifiers)} if modifiers else {})
        ]
    }


def in_force(fight, who):
    return [each.power.name for each in fight[who].in_force]


def roll(successes, dice):
    """Faces that give so many successes at any difficulty above 2."""
    return [10] * successes + [2] * (dice - successes)


def miss(dice):
    return roll(0, dice)


def is_classic(fight):
    return fight.ruleset.name == "classic"


def initiative(fight, *fastest_first):
    """Script the rolls that give this order, or else the order of the file."""
    people = fight.scene.standing()
    names = list(fastest_first) or [who.profile.name for who in people]
    for who in people:
        place = names.index(who.profile.name)
        dice = 8 - (0 if who.frenzied else PENALTIES[who.damage()])
        fight.dice(roll(3 - place, dice) if is_classic(fight) else [[10, 5, 1][place]])
    return fight


def play(fight, *rolls):
    """One turn in the order of the file, with these rolls after initiative."""
    return initiative(fight).dice(*rolls).turn()


def does(fight, action, *targets, rolls=(), **extras):
    """A turn in which Ann does this, and the others do as they have been told or wait."""
    return play(fight.says("Ann", "declare", action, *targets, **extras), *rolls)


def soaked(fight, dice=2):
    """The rolls by which a one-success hit of base damage 2 comes to nothing."""
    return [roll(dice, dice)] if is_classic(fight) else [miss(2)]


def hurt(fight, who, levels, harm="lethal", soak=None):
    """Damage from the Storyteller, against so many soak dice, which all fail."""
    if soak:
        fight.dice(miss(soak))
    return fight.call(who, "damage", harm=harm, levels=levels)


def rolls(fight, purpose):
    return [event for event in fight.told("rolled") if event["purpose"] == purpose]


def rolled(fight, purpose="attack"):
    """The dice and the difficulty of the last such roll."""
    event = rolls(fight, purpose)[-1]
    return len(event["faces"]), event["difficulty"]


def order(fight):
    return [who.profile.name for who in fight.scene.order]


def deeds(fight):
    return [(event["who"], event["action"]) for event in fight.told("acted")]


def questions(fight, who, key="declare"):
    return [each for each in fight.questions if each.key == key and each.who is fight[who]]


def offered(fight, who, key="declare"):
    """The kinds of answer on the last such menu."""
    return {offer.kind for offer in questions(fight, who, key)[-1].offers}


def advice(fight, who="Ann", key="declare"):
    action = questions(fight, who, key)[-1].advice
    return action.kind, *(target.profile.name for target in action.targets())


def calls(fight, who):
    return {offer.kind: offer.extras for offer in fight.scene.calls(fight[who], True)}
