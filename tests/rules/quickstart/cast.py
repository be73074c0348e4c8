"""Two tiny teams. Ann has the higher Mental, so that she acts first when Physical is equal."""

RULES = "quickstart"


def _person(name, side, physical, mental, social=2, psychic=2, **sheet):
    traits = {"physical": physical, "mental": mental, "social": social, "psychic": psychic}
    disciplines = {
        key: sheet.pop(key) for key in ("celerity", "potence", "fortitude", "protean") if key in sheet
    }
    return {"name": name, "side": side, "traits": traits, "disciplines": disciplines, **sheet}


def ann(physical=3, mental=3, **sheet):
    return _person("Ann", "red", physical, mental, **sheet)


def bob(physical=2, mental=2, **sheet):
    return _person("Bob", "blue", physical, mental, **sheet)


def cal(physical=2, mental=1, side="red", **sheet):
    return _person("Cal", side, physical, mental, **sheet)


def mortal(physical=2, **sheet):
    return bob(physical, kind="mortal", **sheet)


def roll(successes, dice):
    """Faces that give so many successes at any difficulty."""
    return [6] * successes + [1] * (dice - successes)


def lost(who):
    return who.wounds + who.aggravated


def order(fight):
    return [who.profile.name for who in fight.scene.order]


def questions(fight, who, key):
    return [each for each in fight.questions if each.key == key and each.who is fight[who]]


def offered(fight, who, key="act"):
    """The kinds of answer on the last such menu."""
    return {offer.kind for offer in questions(fight, who, key)[-1].offers}


def advice(fight, who, key="act"):
    action = questions(fight, who, key)[-1].advice
    return action.kind, action.target.profile.name if action.target else action.item


def grabbed(fight):
    """A turn in which Ann takes hold of Bob."""
    fight.says("Ann", "act", "grab", "Bob")
    return fight.dice(roll(1, fight["Ann"].physical()), roll(0, fight["Bob"].physical())).turn()
