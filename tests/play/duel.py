"""Two vampires who each answer for themselves."""

import fracas

ANN = {"name": "Ann", "side": "red", "player": True, "traits": {"strength": 3, "brawl": 2}, "hunger": 0}
BOB = {"name": "Bob", "side": "blue", "player": True, "traits": {"dexterity": 2, "athletics": 1}, "hunger": 0}
CY = {"name": "Cy", "side": "blue", "pilot": "manual", "hunger": 0}


def start(*cast, seed=1, **top):
    return fracas.start({"rules": "v5", "combatants": list(cast or (ANN, BOB)), **top}, seed=seed)


def prompt(fight, who):
    return next(each for each in fight.prompts if each["who"] == who)


def say(fight, who, *answer, **details):
    fight.answer(prompt(fight, who)["id"], *answer, **details)


def up_to_the_roll(fight, target="Bob"):
    """Ann strikes, everyone else waits, and the target dodges."""
    say(fight, "Ann", "strike", targets=target)
    while fight.prompts[0]["question"] == "declare":
        fight.answer(fight.prompts[0]["id"], "wait")
    say(fight, target, "dodge")
    return fight


def rolls(fight):
    return [event["faces"] for event in fight.events if event["type"] == "rolled"]


def marked(fight, who):
    health = next(each for each in fight.view()["combatants"] if each["name"] == who)["trackers"][0]
    return [mark for mark in health["boxes"] if mark]
